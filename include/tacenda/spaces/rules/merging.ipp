#pragma once

#include <tacenda/concepts/error.hpp>
#include <tacenda/spaces/rules/merging.hpp>

#include <range/v3/action/stable_sort.hpp>
#include <range/v3/action/take.hpp>

#include <cmath>
#include <functional>
#include <set>
#include <string>
#include <utility>

namespace tacenda::detail {

TACENDA_BODY std::vector<space_item> merge_in_turns(std::vector<std::vector<space_item>> lists,
                                                    std::size_t k) {
  std::vector<space_item> merged;
  std::set<std::string> texts;
  for (std::size_t rank = 0; !lists.empty(); ++rank) {
    std::erase_if(lists, [&](const auto& list) { return list.size() <= rank; });
    for (auto& list : lists) {
      if (merged.size() < k && texts.insert(list[rank].text.unsafe_str()).second) {
        merged.push_back(std::move(list[rank]));
      }
    }
  }
  return merged;
}

TACENDA_BODY std::vector<space_item> reranked(std::vector<space_item> items, std::string_view query,
                                              const reranker& rerank, std::size_t k) {
  const auto scores = items.empty() ? std::vector<double>{} : rerank(query, items);
  if (scores.size() != items.size() ||
      std::ranges::any_of(scores, [](double score) { return std::isnan(score); })) {
    raise(errc::unavailable, "reranker", "the reranker did not give one number for each item");
  }
  for (std::size_t i = 0; i < items.size(); ++i) {
    items[i].score = scores[i];
  }
  return std::move(items) | ranges::actions::stable_sort(std::greater<>{}, &space_item::score) |
         ranges::actions::take(k);
}

}  // namespace tacenda::detail
