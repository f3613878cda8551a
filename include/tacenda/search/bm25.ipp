#pragma once

#include <tacenda/search/bm25.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace tacenda::detail {

TACENDA_BODY bm25::bm25(std::span<const class_matches> classes, std::size_t terms) {
  double documents = 0;
  double tokens = 0;
  std::vector<double> holding(terms);
  for (const auto& in : classes) {
    documents += static_cast<double>(in.documents);
    tokens += static_cast<double>(in.tokens);
    for (std::size_t term = 0; term < terms; ++term) {
      holding[term] += static_cast<double>(in.by_term[term].size());
    }
  }
  length_weight_ = k1 * b * documents / std::max(tokens, 1.0);
  for (const double count : holding) {
    term_weight_.push_back((k1 + 1) * std::log1p((documents - count + 0.5) / (count + 0.5)));
  }
}

TACENDA_BODY void bm25::score(const class_matches& in, best_hits& best) {
  std::vector<posting_cursor> rest;
  std::vector<double> weights;
  for (std::size_t term = 0; term < in.by_term.size(); ++term) {
    if (in.by_term[term].size() > 0) {
      rest.emplace_back(in.by_term[term].bytes());
      weights.push_back(term_weight_[term]);
    }
  }
  if (rest.size() == 1) {
    score_alone(in, rest.front(), weights.front(), best);
    return;
  }
  for (auto start = earliest(rest); start != none; start = earliest(rest)) {
    for (std::size_t term = 0; term < rest.size(); ++term) {
      rest[term] = accumulate(rest[term], weights[term], start);
    }
    for (const auto slot : touched_) {
      offer(in, start + static_cast<std::int64_t>(slot), std::exchange(sums_[slot], 0.0), best);
    }
    touched_.clear();
  }
}

TACENDA_BODY std::int64_t bm25::earliest(std::span<const posting_cursor> lists) {
  auto first = none;
  for (const auto& list : lists) {
    first = list.done() ? first : std::min(first, list.current().seq);
  }
  return first;
}

TACENDA_BODY double bm25::score_of(const posting& each, double weight) const {
  const double frequency = each.frequency;
  return weight * frequency / (frequency + k1 * (1 - b) + length_weight_ * each.length);
}

TACENDA_BODY void bm25::offer(const class_matches& in, std::int64_t seq, double sum,
                              best_hits& best) {
  const double boost = std::ranges::binary_search(in.boosted, seq) ? subject_boost : 1.0;
  best.offer({sum * boost, seq, in.class_no});
}

TACENDA_BODY void bm25::score_alone(const class_matches& in, posting_cursor list, double weight,
                                    best_hits& best) const {
  const double most_boost = in.boosted.empty() ? 1.0 : subject_boost;
  for (double bar = best.bar(); !list.done(); list.advance()) {
    if (const double sum = score_of(list.current(), weight); sum * most_boost >= bar) {
      offer(in, list.current().seq, sum, best);
      bar = best.bar();
    }
  }
}

TACENDA_BODY posting_cursor bm25::accumulate(posting_cursor list, double weight,
                                             std::int64_t start) {
  for (; !list.done(); list.advance()) {
    const auto& each = list.current();
    const auto slot = static_cast<std::size_t>(each.seq) - static_cast<std::size_t>(start);
    if (slot >= sums_.size()) {
      break;
    }
    if (sums_[slot] == 0) {
      touched_.push_back(slot);
    }
    sums_[slot] += score_of(each, weight);
  }
  return list;
}

TACENDA_BODY std::vector<hit> top_hits(std::span<const class_matches> classes, std::size_t terms,
                                       std::size_t k) {
  bm25 ranking{classes, terms};
  best_hits best{k};
  for (const auto& in : classes) {
    ranking.score(in, best);
  }
  return std::move(best).sorted();
}

}  // namespace tacenda::detail
