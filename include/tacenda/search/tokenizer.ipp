#pragma once

#include <tacenda/search/tokenizer.hpp>

#include <utf8proc.h>

namespace tacenda::detail {

/// Scripts in which spaces do not mark off words: Thai, Lao, Myanmar, Khmer, kana, Han and Hangul.
constexpr bool is_unspaced(code_point point) {
  return (point >= 0x0E00 && point <= 0x0EFF) || (point >= 0x1000 && point <= 0x109F) ||
         (point >= 0x1780 && point <= 0x17FF) || (point >= 0x3005 && point <= 0x9FFF) ||
         (point >= 0xAC00 && point <= 0xD7AF) || (point >= 0xF900 && point <= 0xFAFF) ||
         (point >= 0x20000 && point <= 0x3FFFF);
}

TACENDA_BODY letter_kind kind_of(code_point point) {
  const auto category = utf8proc_category(point);
  if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO) {
    return is_unspaced(point) ? letter_kind::unspaced : letter_kind::spaced;
  }
  return category == UTF8PROC_CATEGORY_SO ? letter_kind::symbol : letter_kind::separator;
}

inline std::vector<std::string> terms_of(std::string_view text, split_for use) {
  std::vector<std::string> terms;
  term_splitter{use, [&](std::string_view term) { terms.emplace_back(term); }}.split(text);
  return terms;
}

TACENDA_BODY std::vector<std::string> document_terms(std::string_view text) {
  return terms_of(text, split_for::document);
}

TACENDA_BODY std::vector<std::string> query_terms(std::string_view query) {
  auto terms = terms_of(query, split_for::query);
  std::ranges::sort(terms);
  terms.erase(std::unique(terms.begin(), terms.end()), terms.end());
  return terms;
}

}  // namespace tacenda::detail
