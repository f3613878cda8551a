#pragma once

#include <tacenda/search/word_scores.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <utility>
#include <vector>

namespace tacenda::detail {

TACENDA_BODY word_scores::word_scores(corpus all, std::span<const found_lists* const> classes,
                                      std::span<const double> emphasis, std::vector<bool> finds)
    : word_weight_(emphasis.size()), date_weight_(finds.size()), finds_(std::move(finds)) {
  const auto documents = static_cast<double>(all.documents);
  length_weight_ = bm25::k1 * bm25::b * documents / std::max(static_cast<double>(all.tokens), 1.0);
  for (const auto* in : classes) {
    for (const auto& run : in->words) {
      word_weight_[run.use.word] += std::copysign(static_cast<double>(run.size), run.use.weight);
    }
    for (std::size_t i = 0; i < in->dates.size(); ++i) {
      date_weight_[i] += static_cast<double>(in->dates[i].size());
    }
  }
  const auto rarity = [&](double count) {
    count = std::clamp(count, 0.0, documents);
    return std::log1p((documents - count + 0.5) / (count + 0.5));
  };
  for (std::size_t i = 0; i < emphasis.size(); ++i) {
    word_weight_[i] = emphasis[i] * (bm25::k1 + 1) * rarity(word_weight_[i]);
  }
  std::ranges::transform(date_weight_, date_weight_.begin(), rarity);
}

TACENDA_BODY bool word_scores::cursor::turn_page() {
  page = std::make_unique<posting_run>(unread->read_on(place));
  at = posting_cursor{page->bytes()};
  return !at.done();
}

TACENDA_BODY void word_scores::add_word(std::span<cursor> forms, std::int64_t start) {
  const auto weight = word_weight_[forms.front().use.word];
  if (forms.size() == 1) {
    const std::int64_t each_use = forms.front().use.weight;
    advance(forms.front(), start, [&](slot& sums, const posting& each) {
      add_uses(sums, weight, each_use * each.frequency, each.length);
    });
    return;
  }
  for (auto& form : forms) {
    advance(form, start, [&](slot& sums, const posting& each) {
      pending_.push_back(&sums);
      sums.uses += std::int64_t{form.use.weight} * each.frequency;
      sums.length = each.length;
    });
  }
  for (auto* sums : pending_) {
    add_uses(*sums, weight, std::exchange(sums->uses, 0), sums->length);
  }
  pending_.clear();
}

TACENDA_BODY void word_scores::score(const found_lists& in, const match_visitor& visit) {
  constexpr auto none = std::numeric_limits<std::int64_t>::max();
  std::vector<cursor> words;
  std::vector<cursor> dates;
  words.reserve(in.words.size());
  for (const auto& run : in.words) {
    words.push_back({run.use, posting_cursor{run.postings}, run.unread});
    if (run.unread != nullptr) {
      words.back().turn_page();
    }
  }
  std::ranges::sort(words, {}, [](const cursor& each) { return each.use.word; });
  dates.reserve(in.dates.size());
  for (const auto& run : in.dates) {
    dates.push_back({{dates.size()}, posting_cursor{run.bytes()}});
  }
  const auto earliest = [](const std::vector<cursor>& lists, std::int64_t first) {
    for (const auto& list : lists) {
      first = list.at.done() ? first : std::min(first, list.at.current().seq);
    }
    return first;
  };

  for (auto start = earliest(words, earliest(dates, none)); start != none;
       start = earliest(words, earliest(dates, none))) {
    for (auto first = words.begin(); first != words.end();) {
      const auto last = std::find_if(
          first, words.end(), [&](const cursor& each) { return each.use.word != first->use.word; });
      add_word({std::exchange(first, last), last}, start);
    }
    for (auto& date : dates) {
      advance(date.at, start, [&](slot& sums, const posting& /*each*/) {
        sums.by_dates += date_weight_[date.use.word];
        sums.is_match = sums.is_match || finds_[date.use.word];
      });
    }
    for (const auto place : touched_) {
      if (const auto sums = std::exchange(slots_[place], {}); sums.is_match) {
        matches_.push_back({start + place, sums.by_words + sums.by_dates,
                            static_cast<float>(sums.by_words), sums.voice});
      }
    }
    touched_.clear();
    visit(matches_);
    matches_.clear();
  }
}

TACENDA_BODY void word_scores::score_only(const found_lists& in, std::span<const std::int64_t> seqs,
                                          const match_visitor& visit) {
  std::vector<const long_run*> unread;
  for (const auto& run : in.words) {
    if (run.unread != nullptr) {
      unread.push_back(run.unread);
    }
  }
  auto runs = long_run::at(unread, seqs);
  runs.reserve(in.words.size());
  found_lists few;
  std::size_t next_unread = 0;
  for (const auto& run : in.words) {
    const auto& own = run.unread != nullptr ? runs[next_unread++]
                                            : runs.emplace_back(postings_at(run.postings, seqs));
    few.words.push_back({run.use, own.bytes()});
  }
  for (const auto& run : in.dates) {
    few.dates.push_back(postings_at(run.bytes(), seqs));
  }
  score(few, visit);
}

}  // namespace tacenda::detail
