#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/search/hits.hpp>
#include <tacenda/search/postings.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

/// Ranking, as a pure function of what is eligible: no other document can touch a score.
namespace tacenda::detail {

/// What a query found in the eligible part of one class. Every list rises.
struct class_matches {
  std::int64_t class_no = 0;
  std::int64_t documents = 0;
  std::int64_t tokens = 0;
  std::vector<posting_run> by_term{};
  std::vector<std::int64_t> boosted{};  ///< the documents whose subject is favoured
};

class bm25 {
 public:
  static constexpr double k1 = 1.2;
  static constexpr double b = 0.75;
  static constexpr double subject_boost = 1.5;

  bm25(std::span<const class_matches> classes, std::size_t terms);

  /// Scores a class a stretch of `seq` at a time, so that the work follows the number of postings
  /// however many terms there are. Each document adds up its terms in the same order.
  void score(const class_matches& in, best_hits& best);

 private:
  static constexpr std::int64_t none = std::numeric_limits<std::int64_t>::max();

  static std::int64_t earliest(std::span<const posting_cursor> lists);

  [[nodiscard]] double score_of(const posting& each, double weight) const;

  static void offer(const class_matches& in, std::int64_t seq, double sum, best_hits& best);

  /// With one term there is nothing to add up, and nearly every posting ends at one comparison.
  void score_alone(const class_matches& in, posting_cursor list, double weight,
                   best_hits& best) const;

  /// Adds the postings within the stretch from `start`, and returns the rest.
  posting_cursor accumulate(posting_cursor list, double weight, std::int64_t start);

  double length_weight_ = 0;
  std::vector<double> term_weight_;
  std::array<double, 2048> sums_{};
  std::vector<std::size_t> touched_;
};

/// The `k` best documents that hold any of a query's `terms`, best first.
std::vector<hit> top_hits(std::span<const class_matches> classes, std::size_t terms, std::size_t k);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/search/bm25.ipp>
#endif
