#pragma once

#include <tacenda/http/detail/address.hpp>

#include <algorithm>
#include <string>
#include <string_view>

namespace tacenda::gcp_kms::detail {

using namespace http::detail;

[[nodiscard]] inline std::string checked_key_name(std::string_view name) {
  const auto parts = segments(name);
  // A project of a domain is spelled `example.com:name`.
  const auto plain = [](const std::string& part) { return is_plain_segment(part, ":"); };
  if (parts.size() != 8 || parts[0] != "projects" || parts[2] != "locations" ||
      parts[4] != "keyRings" || parts[6] != "cryptoKeys" || !std::ranges::all_of(parts, plain)) {
    refuse_url("must name projects/P/locations/L/keyRings/R/cryptoKeys/K, without a version");
  }
  return joined(parts);
}

}  // namespace tacenda::gcp_kms::detail
