#pragma once

#include <tacenda/keys/detail/bip39.hpp>
#include <tacenda/keys/phrase.hpp>

#include <utf8proc.h>

#include <array>
#include <cstdint>
#include <string>

namespace tacenda {

TACENDA_BODY secret_text phrase::words() const {
  std::array<std::string_view, length> all;
  for (std::size_t i = 0; i < length; ++i) {
    all.at(i) = word(i);
  }
  return {all, " "};
}

TACENDA_BODY std::string_view phrase::word(std::size_t index) const {
  std::size_t number = 0;
  for (auto bit = index * word_bits; bit < (index + 1) * word_bits; ++bit) {
    const auto byte = static_cast<std::uint8_t>(bits_.view().at(bit / 8));
    number = (number << 1U) | ((byte >> (7 - (bit % 8))) & 1U);
  }
  return detail::bip39::word_list()[number];
}

TACENDA_BODY result<phrase> phrase::parse_with(
    const std::function<digest(std::string_view)>& sha256, std::string_view typed) {
  return detail::guarded([&] {
    const auto folded =
        detail::bip39::normalised("words", typed, UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
    const auto words = detail::bip39::words_in(folded.view());
    phrase read;
    for (std::size_t i = 0; i < std::min(words.size(), length); ++i) {
      read.set(i, detail::bip39::number_of(words[i], i + 1));
    }
    if (words.size() != length) {
      detail::raise(errc::invalid, "words",
                    "there are " + std::to_string(words.size()) + " words, and must be 24");
    }
    if (sha256(read.bits_.view().substr(0, secret_key::size)).front() !=
        read.bits_.bytes().back()) {
      detail::raise(errc::invalid, "words",
                    "the words do not belong together: one is wrong, or they are out of order");
    }
    return read;
  });
}

TACENDA_BODY void phrase::set(std::size_t index, std::size_t number) {
  for (auto bit = (index + 1) * word_bits; bit-- > index * word_bits; number >>= 1U) {
    bits_.bytes()[bit / 8] |= static_cast<std::uint8_t>((number & 1U) << (7 - (bit % 8)));
  }
}

}  // namespace tacenda
