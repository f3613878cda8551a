#pragma once

#include <functional>
#include <limits>
#include <map>
#include <set>
#include <span>
#include <tacenda/concepts/bodies.hpp>
#include <tacenda/records/neighbours.hpp>
#include <tacenda/records/sieve.hpp>
#include <tacenda/search/word_scores.hpp>
#include <vector>

namespace tacenda::detail {

/// What a question found in the eligible part of one class, and whom it favours there.
struct class_findings {
  static constexpr double name_boost = 1.5;

  found_lists lists{};
  std::vector<std::int64_t> about{};  ///< the documents whose subject is favoured, rising
  std::set<std::int64_t> named_voices{};
  std::vector<std::int64_t> named_opened{};  ///< rising

  [[nodiscard]] double score_of(const scored& match) const;
  [[nodiscard]] double most_boost() const;
};

/// A question's matches. It holds only the best, and scores again if more are asked for, so its
/// answers do not depend on how many it holds.
class best_matches {
 public:
  /// It refers to `classes` and `only`.
  best_matches(word_scores scores, const std::map<std::int64_t, const class_findings*>& classes,
               const sieve& only, std::size_t most_bytes);

  /// The best before any boost, and then the best of those that pass the filter.
  [[nodiscard]] const std::vector<hit>& seeds() const { return seeds_; }

  /// Lets each of these borrow from its neighbours. Call it once.
  void add_context(const std::map<std::int64_t, surroundings>& around);

  /// The `k` best that pass, and all that tie with the last of them, by falling score.
  [[nodiscard]] std::vector<hit> with_ties(std::size_t k);

  /// The best that may have the same text as one of these, which `with_ties` gave.
  [[nodiscard]] std::vector<hit> like(const std::set<std::int64_t>& seqs);

 private:
  static constexpr std::size_t most_seeds = 50;
  static constexpr std::size_t most_copies = 200;
  static constexpr double no_floor = std::numeric_limits<double>::lowest();

  struct part {
    const class_findings* found;
    std::vector<scored> held{};
    std::map<std::int64_t, scored> with_context{};
  };

  using visitor = std::function<void(std::int64_t class_no, std::span<const scored>)>;

  /// Scores every match, with its context if that is known by now.
  void score_all(const visitor& visit);
  void hold(part& in, std::span<const scored> matches);
  void raise_floor();

  /// The scores of those that match, before any context. They are given by class, rising.
  [[nodiscard]] std::map<std::int64_t, scored> own_scores(
      const std::map<std::int64_t, std::vector<std::int64_t>>& wanted);

  word_scores scores_;
  const sieve* only_;
  std::map<std::int64_t, part> parts_;
  std::vector<hit> seeds_;
  // Without a floor all matches are held. With one, all that pass and reach it: at least `depth_`.
  double floor_ = no_floor;
  std::size_t depth_;
  std::size_t room_;                                   // before the floor is next raised
  std::vector<std::pair<std::int64_t, float>> given_;  // the score by words of what was given
};

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/records/best_matches.ipp>
#endif
