#pragma once

#include <tacenda/search/fold.hpp>

#include <utf8proc.h>

#include <array>
#include <cstddef>
#include <iterator>
#include <span>

namespace tacenda::detail {

/// Marks that writers add or leave out at will. Others, such as Indic vowel signs and the kana
/// voicing marks, make a different word, and stay.
constexpr bool is_accent(code_point point) {
  return (point >= 0x0300 && point <= 0x036F) || (point >= 0x1AB0 && point <= 0x1AFF) ||
         (point >= 0x1DC0 && point <= 0x1DFF) || (point >= 0x20D0 && point <= 0x20FF) ||
         (point >= 0x0591 && point <= 0x05BD) || point == 0x05C1 || point == 0x05C2 ||
         (point >= 0x064B && point <= 0x065F) || point == 0x0640 || point == 0x0670;
}

/// Letters with a stroke, and the dotless i, have no decomposition.
constexpr code_point without_stroke(code_point point) {
  constexpr std::u32string_view struck = U"øłđħŧı";
  constexpr std::u32string_view plain = U"oldhti";
  const auto found = struck.find(static_cast<char32_t>(point));
  return found == std::u32string_view::npos ? point : static_cast<code_point>(plain[found]);
}

TACENDA_BODY std::vector<code_point> fold(std::string_view text) {
  constexpr auto apart = static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT |
                                                        UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
  constexpr auto together = static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_STABLE);
  std::vector<code_point> folded;
  folded.reserve(text.size());
  std::array<code_point, 32> parts{};  // the longest decomposition has 18
  while (!text.empty()) {
    const auto point = take_code_point(text);
    const auto count = utf8proc_decompose_char(point == malformed ? ' ' : point, parts.data(),
                                               parts.size(), apart, nullptr);
    for (const auto part : std::span{parts}.first(static_cast<std::size_t>(count))) {
      if (!is_accent(part)) {
        folded.push_back(without_stroke(part));
      }
    }
  }
  // Puts Hangul syllables and voiced kana back together.
  const auto size = utf8proc_normalize_utf32(folded.data(), std::ssize(folded), together);
  folded.resize(static_cast<std::size_t>(size));
  return folded;
}

}  // namespace tacenda::detail
