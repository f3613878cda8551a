#pragma once

#include <tacenda/concepts/error.hpp>
#include <tacenda/concepts/secret.hpp>
#include <tacenda/http/options.hpp>

#include <botan/base64.h>
#include <botan/exceptn.h>

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <variant>

namespace tacenda::http::detail {

using tacenda::detail::guarded;
using tacenda::detail::raise;

template <class T>
struct wiping_allocator {
  using value_type = T;

  wiping_allocator() = default;
  template <class Other>
  wiping_allocator(const wiping_allocator<Other>& /*other*/) noexcept {}

  T* allocate(std::size_t count) { return std::allocator<T>{}.allocate(count); }

  void deallocate(T* first, std::size_t count) noexcept {
    std::span<T> all{first, count};
    wipe(all);
    std::allocator<T>{}.deallocate(first, count);
  }

  friend bool operator==(const wiping_allocator&, const wiping_allocator&) = default;
};

/// Wipes each buffer that it frees. A key is too long to be kept inside the string itself.
using text = std::basic_string<char, std::char_traits<char>, wiping_allocator<char>>;

[[nodiscard]] inline text to_base64(std::string_view bytes) {
  text encoded(Botan::base64_encode_max_output(bytes.size()), '\0');
  std::size_t consumed = 0;
  encoded.resize(
      Botan::base64_encode(encoded.data(), as_octets(bytes).data(), bytes.size(), consumed, true));
  return encoded;
}

/// Nothing, unless it is padded base64 throughout.
[[nodiscard]] inline std::optional<text> from_base64(std::string_view encoded) {
  text bytes(Botan::base64_decode_max_output(encoded.size()), '\0');
  try {
    bytes.resize(Botan::base64_decode(reinterpret_cast<std::uint8_t*>(bytes.data()), encoded));
  } catch (const Botan::Invalid_Argument&) {
    return std::nullopt;
  }
  return to_base64(bytes) == encoded ? std::optional{bytes} : std::nullopt;
}

[[nodiscard]] inline bool holds(std::string_view whole, std::string_view part) {
  return whole.find(part) != std::string_view::npos;
}

/// Without the white space that pasting leaves around it.
[[nodiscard]] inline std::string_view trimmed(std::string_view value) {
  constexpr std::string_view space = " \t\r\n";
  value.remove_prefix(std::min(value.find_first_not_of(space), value.size()));
  return value.substr(0, value.find_last_not_of(space) + 1);
}

[[nodiscard]] inline bool is_visible_ascii(std::string_view value) {
  return std::ranges::all_of(value, [](char each) { return each > ' ' && each <= '~'; });
}

/// Nothing, unless it is digits throughout, and fits.
[[nodiscard]] inline std::optional<unsigned> whole_number(std::string_view digits) {
  unsigned number = 0;
  const auto* end = std::to_address(digits.end());
  const auto read = std::from_chars(std::to_address(digits.begin()), end, number);
  return read.ec == std::errc{} && read.ptr == end ? std::optional{number} : std::nullopt;
}

/// What a callback says of its failure is dropped, since it may quote a credential.
[[nodiscard]] inline text current_token(const credential& source) {
  if (const auto* fixed = std::get_if<std::string>(&source)) {
    return text{trimmed(*fixed)};
  }
  auto given = guarded([&] { return std::get<token_callback>(source)().value(); });
  if (!given) {
    raise(errc::unavailable, "kms_denied", "the host's callback gave no token");
  }
  text token{trimmed(*given)};
  wipe(*given);
  return token;
}

/// `start`, then the token.
[[nodiscard]] inline text header_with(std::string_view start, std::string_view token) {
  if (token.empty() || !is_visible_ascii(token)) {
    raise(errc::unavailable, "kms_denied",
          "the token is empty, or holds a character that no token has");
  }
  return text{start}.append(token);
}

[[nodiscard]] inline text token_header(std::string_view start, const credential& source) {
  return header_with(start, current_token(source));
}

}  // namespace tacenda::http::detail
