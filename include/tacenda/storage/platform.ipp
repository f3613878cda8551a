#pragma once

#include <tacenda/storage/platform.hpp>
#include <tacenda/text/framing.hpp>

#include <array>
#include <bit>
#include <vector>

namespace tacenda::detail {

/// Crockford's base 32, which leaves out the letters that are mistaken for digits.
inline constexpr std::string_view token_alphabet = "0123456789abcdefghjkmnpqrstvwxyz";

TACENDA_BODY std::string platform::random_text(std::size_t length) const {
  std::vector<std::uint8_t> bytes(length);
  fill_random(bytes);
  std::string text;
  for (const auto byte : bytes) {
    text.push_back(token_alphabet[byte % token_alphabet.size()]);
  }
  return text;
}

TACENDA_BODY std::int64_t platform::random_stamp() const {
  std::array<std::uint8_t, sizeof(std::int64_t)> bytes{};
  fill_random(bytes);
  return std::bit_cast<std::int64_t>(bytes);
}

TACENDA_BODY std::string platform::fingerprint(
    std::initializer_list<std::string_view> fields) const {
  return to_hex(sha256(framed(fields)));
}

}  // namespace tacenda::detail
