#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/records/best_matches.hpp>
#include <tacenda/records/sieve.hpp>
#include <tacenda/search/word_scores.hpp>

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tacenda::detail {

/// The ranking by stems, dates, neighbours and names, over some indexes.
class full_ranking {
 public:
  /// The last source's language says which words to drop, and what the months are called.
  full_ranking(std::span<const searchable* const> sources, std::string_view query,
               std::span<const std::string_view> subjects, std::size_t most_bytes);

  /// A sealed document that no segment holds gets its postings here. Those of a class come in
  /// order.
  void add_opened(const known_document& of, std::string_view text);

  /// Call it once, when all are added. `opened` are in the order of their `seq`. The last two must
  /// outlast this.
  void finish(std::span<const known_document> opened, const timeline& times, const sieve& only);

  /// Best first. A larger `k` only adds to the end.
  [[nodiscard]] std::vector<hit> top(std::size_t k) const;

  /// The best matches that may have the same text as one of these, which `top` gave.
  [[nodiscard]] std::vector<hit> like(const std::set<std::int64_t>& seqs) const;

 private:
  static constexpr double name_emphasis = 0.1;

  /// The eligible part of one class.
  struct part {
    std::size_t source = 0;

    std::map<std::string, posting_run, std::less<>> opened{};
    class_findings found{};
  };

  void read_words(std::size_t source);
  void add_old_symbols(std::size_t source);
  void read_dates();

  /// Notes the authors whom the question names, and returns each word's emphasis.
  std::vector<double> read_names(std::span<const known_document> opened);

  void order_ties(std::vector<hit>& hits) const;

  std::vector<const searchable*> sources_;
  question asked_;
  std::vector<std::string> subjects_;
  std::vector<word_matcher> matchers_;  // for each source
  std::map<std::int64_t, part> parts_;
  std::deque<posting_run> old_symbols_;
  const timeline* times_ = nullptr;
  std::size_t most_bytes_;
  mutable std::optional<best_matches> matches_;
};

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/records/full_ranking.ipp>
#endif
