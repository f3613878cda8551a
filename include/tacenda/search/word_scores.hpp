#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/search/bm25.hpp>
#include <tacenda/search/long_run.hpp>
#include <tacenda/search/question.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace tacenda::detail {

struct weighted_run {
  word_use use;
  std::string_view postings;
  std::size_t size = 0;
  const long_run* unread = nullptr;  ///< in place of `postings`
};

/// What a question found in the eligible part of one class.
struct found_lists {
  std::vector<weighted_run> words{};
  std::vector<posting_run> dates{};  ///< for each of the question's periods
};

struct scored {
  std::int64_t seq = 0;
  double score = 0;
  float by_words = 0;  ///< equal for equal texts
  std::uint32_t voice = 0;
};

/// BM25 over the forms of a question's words, with its dates as further words. It is a pure
/// function of what is eligible.
class word_scores {
 public:
  struct corpus {
    std::int64_t documents = 0;
    std::int64_t tokens = 0;
  };

  /// `emphasis` has a factor for each word. `finds` says for each period whether it is a match by
  /// itself.
  word_scores(corpus all, std::span<const found_lists* const> classes,
              std::span<const double> emphasis, std::vector<bool> finds);

  using match_visitor = std::function<void(std::span<const scored>)>;

  /// Gives `visit` every match, in no order. It goes a stretch of `seq` at a time, as `bm25` does.
  void score(const found_lists& in, const match_visitor& visit);

  /// The same for a few eligible documents. `seqs` rise.
  void score_only(const found_lists& in, std::span<const std::int64_t> seqs,
                  const match_visitor& visit);

 private:
  static constexpr std::size_t stretch = 2048;

  struct slot {
    double by_words = 0;
    double by_dates = 0;
    std::int64_t uses = 0;
    std::uint32_t length = 0;
    std::uint32_t voice = 0;
    bool is_touched = false;
    bool is_match = false;
  };

  struct cursor {
    word_use use;
    posting_cursor at;
    const long_run* unread = nullptr;
    long_run::bookmark place{};
    std::unique_ptr<posting_run> page{};

    /// Call it when `at` is done. Returns whether there was another.
    bool turn_page();
  };

  template <std::invocable<slot&, const posting&> Visit>
  void advance(cursor& list, std::int64_t start, Visit visit) {
    advance(list.at, start, visit);
    while (list.at.done() && list.unread != nullptr && list.turn_page()) {
      advance(list.at, start, visit);
    }
  }

  template <std::invocable<slot&, const posting&> Visit>
  void advance(posting_cursor& rest, std::int64_t start, Visit visit) {
    auto list = rest;
    for (; !list.done(); list.advance()) {
      const auto place =
          static_cast<std::size_t>(list.current().seq) - static_cast<std::size_t>(start);
      if (place >= stretch) {
        break;
      }
      auto& sums = slots_[place];
      if (!std::exchange(sums.is_touched, true)) {
        touched_.push_back(static_cast<std::uint32_t>(place));
        sums.voice = list.current().voice;
      }
      visit(sums, list.current());
    }
    rest = list;
  }

  /// `forms` are all of one word.
  void add_word(std::span<cursor> forms, std::int64_t start);

  void add_uses(slot& sums, double weight, std::int64_t uses, std::uint32_t length) const {
    if (uses > 0) {
      const auto frequency = static_cast<double>(uses) * (1.0 / full_use);
      sums.by_words +=
          weight * frequency / (frequency + bm25::k1 * (1 - bm25::b) + length_weight_ * length);
      sums.is_match = true;
    }
  }

  double length_weight_ = 0;
  std::vector<double> word_weight_;
  std::vector<double> date_weight_;
  std::vector<bool> finds_;
  std::vector<slot> slots_{stretch};
  std::vector<std::uint32_t> touched_;
  std::vector<slot*> pending_;
  std::vector<scored> matches_;
};

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/search/word_scores.ipp>
#endif
