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

TACENDA_BODY void check_dimensions(std::span<const searchable* const> sources, vector_kind kind,
                                   const limits& most) {
  const auto size = model_of(kind) == 0 ? size_of(kind) : 0;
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
    : sources_(std::move(sources)),
      before_{asked.before_time, asked.before},
      by_time_(asked.ranking == ranking::full),
      keeps_facts_(asked.only.needs_sealed_opened()) {
  const auto& most = unit.limits();
  check_utf8("query", asked.query, most.text_bytes, "text_bytes");
  by_words_ = !is_blank(asked.query);
  const auto terms = query_terms(asked.query);
  terms_ = terms.size();
  check_limit("the number of query terms", terms_, most.query_terms, "query_terms");
  if (!asked.embedding.empty()) {
    check_embedding(asked.embedding, most);
    kind_ = kind_of(asked.embedding.size(), asked.model, most);
    check_dimensions(sources_, kind_, most);
    by_cosine_.emplace(unit.org(), *unit.host().vectors, most, asked.embedding, kind_);
  }
  keeps_facts_ = keeps_facts_ || (by_words_ && by_time_);
  if (by_words_ || by_cosine_ || keeps_facts_) {
    auto sealed = gather_sealed(unit.keys());
    rank_posted(terms, asked, most);
    rank_sealed(unit.keys(), sealed, terms, asked);
  }
  only_ = {sources_, times_, opened_, asked.only};
  if (full_) {
    full_->finish(opened_, times_, only_);
  }
}

TACENDA_BODY std::vector<hit> ranked_search::top(std::size_t k) const {
  const auto by_cosine = [this](std::size_t depth) { return by_cosine_->top(depth); };
  if (by_words_ && by_cosine_) {
    const auto depth = std::max(k, fusion_depth);
    return fused(top_by_words(depth), sifted(depth, by_cosine), k);
  }
  if (by_words_ || by_cosine_) {
    return by_cosine_ ? sifted(k, by_cosine) : top_by_words(k);
  }
  if (by_time_) {
    return times_.newest(k, before_, [this](std::int64_t seq) { return only_.passes(seq); });
  }
  return sifted(k, [this](std::size_t depth) { return last_written(depth); });
}

TACENDA_BODY std::vector<hit> ranked_search::like(const std::set<std::int64_t>& seqs) const {
  return full_ ? full_->like(seqs) : std::vector<hit>{};
}

TACENDA_BODY std::vector<hit> ranked_search::top_by_words(std::size_t k) const {
  return full_ ? full_->top(k)
               : sifted(k, [this](std::size_t depth) { return top_hits(matches_, terms_, depth); });
}

TACENDA_BODY std::vector<hit> ranked_search::last_written(std::size_t k) const {
  std::vector<hit> hits;
  for (const auto* source : sources_) {
    ranges::actions::push_back(hits, source->index().newest(k, before_.seq));
  }
  return std::move(hits) | ranges::actions::sort(std::greater<>{}) | ranges::actions::take(k);
}

TACENDA_BODY std::vector<hit> ranked_search::sifted(
    std::size_t k, const std::function<std::vector<hit>(std::size_t)>& ranking) const {
  for (auto depth = k;; depth *= 8) {
    auto hits = ranking(depth);
    const bool is_whole = hits.size() < depth;
    std::erase_if(hits, [this](const hit& each) { return !only_.passes(each.seq); });
    if (is_whole || hits.size() >= k) {
      return std::move(hits) | ranges::actions::take(k);
    }
  }
}

TACENDA_BODY std::vector<sealed_document> ranked_search::gather_sealed(key_work& keys) {
  std::vector<sealed_document> sealed;
  for (const auto* source : sources_) {
    // An embedding is only in its record, so to compare them all are opened anyway.
    auto own = source->index().has_sealed() ? source->sealed_apart(!by_cosine_, keeps_facts_)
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
  std::erase_if(sealed,
                [&](const auto& each) { return !by_words_ && by_cosine_ && !is_comparable(each); });
  locked_ = drop_locked(keys, sealed);
  for (const auto* source : sources_) {
    source->open_segments();
  }
  return sealed;
}

TACENDA_BODY bool ranked_search::is_comparable(const sealed_document& of) const {
  return by_cosine_ && vector_kind{of.dimensions} == kind_;
}

TACENDA_BODY void ranked_search::rank_posted(std::span<const std::string> terms,
                                             const search_request& asked, const limits& most) {
  if (by_words_ && by_time_) {
    full_.emplace(sources_, asked.query, asked.subjects, most.recall_bytes);
  } else if (by_words_) {
    for (const auto* source : sources_) {
      std::ranges::move(source->index().match(terms, asked.subjects), std::back_inserter(matches_));
    }
  }
}

TACENDA_BODY void ranked_search::rank_sealed(key_work& keys,
                                             std::span<const sealed_document> sealed,
                                             std::span<const std::string> terms,
                                             const search_request& asked) {
  std::vector<class_matches> found;
  for (const auto& each : sealed) {
    const auto opened = keys.open(each.identity, each.record);
    if (each.facts) {
      opened_.push_back(std::move(*each.facts));
      opened_.back().notes = unpacked(each.has_subject ? opened.notes : std::string_view{});
    }
    if (full_) {
      full_->add_opened(opened_.back(), opened.text);
    } else if (by_words_) {
      match_sealed(found, each, opened, terms, asked.subjects);
    }
    if (by_cosine_ && is_comparable(each)) {
      by_cosine_->add({.seq = each.seq, .class_no = each.class_no}, opened.embedding);
    }
  }
  std::ranges::move(found, std::back_inserter(matches_));
  std::ranges::sort(opened_, {}, [](const known_document& each) { return each.place.seq; });
}

}  // namespace tacenda::detail
