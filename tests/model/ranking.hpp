#pragma once

#include "state.hpp"

#include <range/v3/algorithm/stable_sort.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tacenda::test::model {

/// An item, and the record that it shows.
struct hit : item {
  const record* stored;
  std::vector<double> basis{};  ///< all of its own that its score is worked out from

  [[nodiscard]] bool is_about(const people& person) const {
    return subject && person.contains(*subject);
  }
};

/// Texts here are lower-case words between single spaces, so that the model needs no tokenizer.
inline std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  while (!text.empty()) {
    words.push_back(text.substr(0, text.find(' ')));
    text.remove_prefix(std::min(text.size(), words.back().size() + 1));
  }
  return words;
}

/// Equal scores go newest first. But texts with different bases can also tie on paper, by chance,
/// and then rounding decides; only there does the model take the order from the scores `shown`.
inline void sort_by_score(std::vector<hit>& newest_first, const std::vector<item>& shown) {
  std::map<std::vector<double>, double> rounded;
  for (const auto& one : newest_first) {
    for (const auto& real : shown) {
      if (real.text == one.text && equal_but_for_rounding(real.score, one.score)) {
        rounded.try_emplace(one.basis, real.score);
      }
    }
  }
  ranges::stable_sort(newest_first, std::greater{}, [&](const hit& one) {
    return std::pair{std::round(one.score * 1e11), rounded[one.basis]};
  });
}

/// The items that match, by BM25 over `newest_first` alone.
inline std::vector<hit> scored(std::vector<hit> newest_first, const std::string& query,
                               const people& about) {
  constexpr double k1 = 1.2;
  constexpr double b = 0.75;
  const auto total = static_cast<double>(newest_first.size());
  std::vector<std::vector<std::string_view>> texts;
  double all_words = 0;
  for (const auto& one : newest_first) {
    all_words += static_cast<double>(texts.emplace_back(words_of(one.text)).size());
  }

  const auto asked = words_of(query);
  for (const auto term : std::set(asked.begin(), asked.end())) {
    std::vector<double> counts;
    double holders = 0;
    for (const auto& words : texts) {
      holders += counts.emplace_back(std::ranges::count(words, term)) > 0 ? 1 : 0;
    }
    const double idf = std::log(1 + (total - holders + 0.5) / (holders + 0.5));
    for (std::size_t at = 0; at < texts.size(); ++at) {
      const double length = static_cast<double>(texts[at].size()) / (all_words / total);
      newest_first[at].score +=
          idf * counts[at] * (k1 + 1) / (counts[at] + k1 * (1 - b + b * length));
      newest_first[at].basis.insert(newest_first[at].basis.end(), {counts[at], length});
    }
  }

  std::erase_if(newest_first, [](const item& one) { return one.score == 0; });
  for (auto& one : newest_first) {
    one.score *= one.basis.emplace_back(one.is_about(about) ? 1.5 : 1);
  }
  return newest_first;
}

}  // namespace tacenda::test::model
