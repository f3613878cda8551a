#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/search/fold.hpp>
#include <tacenda/text/utf8.hpp>

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tacenda::detail {

enum class letter_kind { separator, spaced, unspaced, symbol };

letter_kind kind_of(code_point point);

/// A query takes lone characters of an unspaced script only where it has no pair, or any text that
/// shared one character with it would match.
enum class split_for { document, query };

/// Gives each term of a text to `Visit`, in order.
template <std::invocable<std::string_view> Visit>
class term_splitter {
 public:
  term_splitter(split_for use, Visit visit) : use_(use), visit_(std::move(visit)) {}

  void split(std::string_view text) {
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) {
      split_ascii(text);
      return;
    }
    std::ranges::for_each(fold(text), [this](code_point point) { take(point); });
    end_word();
    end_run();
  }

 private:
  static constexpr std::size_t longest_term = 64;  // bytes; the rest of a word is ignored

  void split_ascii(std::string_view text) {
    std::array<char, longest_term> word{};
    std::size_t size = 0;
    for (const char byte : text) {
      const char lower = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
      if ((lower >= 'a' && lower <= 'z') || (lower >= '0' && lower <= '9')) {
        if (size < longest_term) {
          word[size++] = lower;
        }
      } else if (size > 0) {
        visit_(std::string_view{word.data(), std::exchange(size, 0)});
      }
    }
    if (size > 0) {
      visit_(std::string_view{word.data(), size});
    }
  }

  void take(code_point point) {
    const auto kind = kind_of(point);
    if (kind != letter_kind::spaced) {
      end_word();
    }
    if (kind != letter_kind::unspaced) {
      end_run();
    }
    if (kind == letter_kind::unspaced) {
      append_code_point(run_.emplace_back(), point);
    } else if (kind == letter_kind::symbol) {
      append_code_point(word_, point);
      end_word();
    } else if (kind == letter_kind::spaced && word_.size() < longest_term) {
      append_code_point(word_, point);
    }
  }

  void end_word() {
    if (!word_.empty()) {
      visit_(word_);
      word_.clear();
    }
  }

  void end_run() {
    for (std::size_t i = 0; i < run_.size(); ++i) {
      if (use_ == split_for::document || run_.size() == 1) {
        visit_(run_[i]);
      }
      if (i + 1 < run_.size()) {
        visit_(run_[i] + run_[i + 1]);
      }
    }
    run_.clear();
  }

  split_for use_;
  Visit visit_;
  std::string word_;
  std::vector<std::string> run_;
};

/// The terms that a text is indexed under, in order: words without case or accents, symbols such as
/// emoji, and each character and pair of characters in scripts that are written without spaces.
[[nodiscard]] std::vector<std::string> document_terms(std::string_view text);

/// The distinct terms that a query looks for, sorted. No character of a query is syntax.
[[nodiscard]] std::vector<std::string> query_terms(std::string_view query);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/search/tokenizer.ipp>
#endif
