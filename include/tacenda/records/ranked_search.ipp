#pragma once

#include <tacenda/records/ranked_search.hpp>
#include <tacenda/search/tokenizer.hpp>
#include <tacenda/text/validate.hpp>

#include <range/v3/action/push_back.hpp>
#include <range/v3/action/sort.hpp>
#include <range/v3/action/take.hpp>

#include <algorithm>
#include <functional>
#include <iterator>
#include <set>
#include <utility>

namespace tacenda::detail {

TACENDA_BODY void check_k(std::size_t k, const limits& most) {
  if (k == 0) {
    refuse_field("k", "must be at least 1");
  }
  check_limit("k", k, most.results, "results");
}

TACENDA_BODY void check_dimensions(std::span<const searchable* const> sources, std::size_t size,
                                   const limits& most) {
  const auto has_any = [](const searchable* each) { return each->index().embedded() > 0; };
  const auto has_alike = [&](const searchable* each) {
    return each->index().holds(embedding_term(size));
  };
  if (size != 0 && most.embedding_size == 0 && std::ranges::any_of(sources, has_any) &&
      std::ranges::none_of(sources, has_alike)) {
    refuse_dimensions(size, "those that are stored have another number");
  }
}

TACENDA_BODY ranked_search::ranked_search(const org_work& unit,
                                          std::vector<const searchable*> sources,
                                          const search_request& asked)
    : sources_(std::move(sources)), before_(asked.before) {
  const auto& most = unit.limits();
  check_utf8("query", asked.query, most.text_bytes, "text_bytes");
  by_words_ = !is_blank(asked.query);
  const auto terms = query_terms(asked.query);
  terms_ = terms.size();
  check_limit("the number of query terms", terms_, most.query_terms, "query_terms");
  if (!asked.embedding.empty()) {
    check_embedding(asked.embedding, most);
    check_dimensions(sources_, asked.embedding.size(), most);
    by_cosine_.emplace(unit.org(), *unit.host().vectors, most, asked.embedding);
  }
  if (by_words_ || by_cosine_) {
    rank_sealed(unit.keys(), rank_plain(terms, asked), terms, asked);
  }
}

TACENDA_BODY std::vector<hit> ranked_search::top(std::size_t k) const {
  if (by_words_ && by_cosine_) {
    const auto depth = std::max(k, fusion_depth);
    return fused(top_hits(matches_, terms_, depth), by_cosine_->top(depth), k);
  }
  if (by_words_ || by_cosine_) {
    return by_cosine_ ? by_cosine_->top(k) : top_hits(matches_, terms_, k);
  }
  std::vector<hit> hits;
  for (const auto* source : sources_) {
    ranges::actions::push_back(hits, source->index().newest(k, before_));
  }
  return std::move(hits) | ranges::actions::sort(std::greater<>{}) | ranges::actions::take(k);
}

TACENDA_BODY std::vector<sealed_document> ranked_search::rank_plain(
    std::span<const std::string> terms, const search_request& asked) {
  std::vector<sealed_document> sealed;
  for (const auto* source : sources_) {
    const auto& index = source->index();
    if (by_words_) {
      std::ranges::move(index.match(terms, asked.subjects), std::back_inserter(matches_));
    }
    auto own = index.has_sealed() ? source->sealed_among(index.unposted())
                                  : std::vector<sealed_document>{};
    if (by_cosine_) {
      std::set<std::int64_t> unopened;
      for (const auto& each : own) {
        unopened.insert(each.seq);
      }
      by_cosine_->add_plain(*source, unopened);
    }
    if (sealed.empty()) {
      sealed = std::move(own);
    } else {
      std::ranges::move(own, std::back_inserter(sealed));
    }
  }
  return sealed;
}

TACENDA_BODY void ranked_search::rank_sealed(key_work& keys, std::vector<sealed_document> sealed,
                                             std::span<const std::string> terms,
                                             const search_request& asked) {
  const auto comparable = [&](const sealed_document& each) {
    return by_cosine_ && each.dimensions == std::ssize(asked.embedding);
  };
  std::erase_if(sealed, [&](const auto& each) { return !by_words_ && !comparable(each); });
  locked_ = drop_locked(keys, sealed);
  std::vector<class_matches> found;
  for (const auto& each : sealed) {
    const auto opened = keys.open(each.identity, each.record);
    if (by_words_) {
      match_sealed(found, each, opened, terms, asked.subjects);
    }
    if (by_cosine_ && comparable(each)) {
      by_cosine_->add({.seq = each.seq, .class_no = each.class_no}, opened.embedding);
    }
  }
  std::ranges::move(found, std::back_inserter(matches_));
}

}  // namespace tacenda::detail
