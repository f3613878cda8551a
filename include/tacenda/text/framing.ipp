#pragma once

#include <tacenda/text/framing.hpp>

#include <boost/algorithm/hex.hpp>

#include <iterator>

namespace tacenda::detail {

TACENDA_BODY std::string framed(std::initializer_list<std::string_view> fields) {
  std::string joined;
  for (const auto field : fields) {
    joined.append(std::to_string(field.size())).append(":").append(field);
  }
  return joined;
}

TACENDA_BODY std::string to_hex(std::span<const std::uint8_t> bytes) {
  std::string hex;
  boost::algorithm::hex_lower(bytes.begin(), bytes.end(), std::back_inserter(hex));
  return hex;
}

}  // namespace tacenda::detail
