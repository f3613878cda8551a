#pragma once

#include "words.hpp"

#include <tacenda/turns/requests.hpp>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <functional>
#include <map>
#include <numeric>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

/// The ranking of docs/recall.md, written from that page: it scores every text, and prunes nothing.
namespace tacenda::test::ranked {

struct heard_text {
  std::string text;
  account_id author{};
  std::string author_name{};
  account_id subject{};
  timestamp at{};
  std::size_t written = 0;  ///< its place in the order of writing
  std::string strand{};     ///< its conversation and thread, or its document; empty for a note
  std::string source{};     ///< the name that `in` finds it by, if any does
  std::vector<std::string> tags{};
  tacenda::trust trust = trust::third_party;
  std::optional<conversation_id> conversation{};  ///< as a result shows it
};

/// A part that is zero is not given.
struct named_date {
  int year = 0;
  unsigned month = 0;
  unsigned day = 0;

  [[nodiscard]] bool covers(timestamp at) const {
    const std::chrono::year_month_day said{std::chrono::floor<std::chrono::days>(at)};
    return (year == 0 || year == static_cast<int>(said.year())) &&
           (month == 0 || month == static_cast<unsigned>(said.month())) &&
           (day == 0 || day == static_cast<unsigned>(said.day()));
  }
};

struct question {
  std::string text;
  std::optional<named_date> date{};  ///< what the text names, so that the reference parses none
  std::string date_words{};
  recall_options options{};
};

struct placed {
  const heard_text* shown;
  double score = 0;
  float by_words = 0;  ///< the part that the words of the question gave
};

class reference {
 public:
  /// `heard` is all that the reference knows: it cannot depend on anything hidden.
  explicit reference(std::vector<heard_text> heard, const std::string& language = "english")
      : texts_(std::move(heard)), words_(language) {
    std::ranges::sort(texts_, {}, [](const heard_text& one) {
      return std::tie(one.strand, one.at, one.written);
    });
    for (const auto& one : texts_) {
      words_.add(one.text);
      for (const auto& word : detail::document_terms(one.author_name)) {
        bearers_[word].insert(one.author);
      }
    }
  }

  /// `asker` is the subject that ranks higher, unless the question names another.
  [[nodiscard]] std::vector<placed> answer(const question& asked, const account_id& asker) const {
    const auto& options = asked.options;
    const bool full = options.ranking == ranking::full;
    const auto [by_words, scores] = scores_for(asked, options.about.value_or(asker));
    std::vector<placed> found;
    for (std::size_t at = 0; at < texts_.size(); ++at) {
      if ((asked.text.empty() || scores[at] > 0) && passes(texts_[at], options.only)) {
        found.push_back({&texts_[at], scores[at], static_cast<float>(by_words[at])});
      }
    }
    std::ranges::sort(found, std::greater{}, [&](const placed& one) {
      return std::tuple{on_paper(one.score), full ? one.shown->at : timestamp{},
                        one.shown->written};
    });
    if (full && !asked.text.empty()) {
      found = without_repeats(found, options.k);
    }
    found.resize(std::min(found.size(), options.k));
    return found;
  }

 private:
  using scoring = std::vector<double>;

  /// Rounding keeps scores that are equal on paper a tie.
  static double on_paper(double score) { return std::round(score * 1e11); }

  static bool passes(const heard_text& one, const recall_filter& only) {
    const auto allows = [](const auto& names, const auto& name) {
      return names.empty() || std::ranges::count(names, name) > 0;
    };
    return (!only.since || one.at >= *only.since) && (!only.until || one.at < *only.until) &&
           allows(only.from, one.author) && allows(only.in, one.source) &&
           (only.tags.empty() || std::ranges::find_first_of(one.tags, only.tags) != one.tags.end());
  }

  /// By words alone, and in all.
  [[nodiscard]] std::pair<scoring, scoring> scores_for(const question& asked,
                                                       const account_id& about) const {
    scoring scores(texts_.size());
    scoring by_words(texts_.size());
    std::set<account_id> named;
    if (asked.options.ranking == ranking::words) {
      for (const auto& word : words_.as_written(asked.text)) {
        words_.score(word, 1, scores);
      }
    } else {
      const auto sought = words_.sought(asked.text);
      const bool has_topic = add_words(sought, asked.date_words, scores);
      by_words = scores;
      named = authors_named(sought);
      if (asked.date) {
        add_date(*asked.date, !has_topic, scores);
      }
      scores = with_context(scores, asked.options.only);
    }
    for (std::size_t at = 0; at < texts_.size(); ++at) {
      const bool is_about = !about.empty() && texts_[at].subject == about;
      scores[at] *= (named.contains(texts_[at].author) ? 1.5 : 1) * (is_about ? 1.5 : 1);
    }
    return {by_words, scores};
  }

  [[nodiscard]] std::set<account_id> authors_named(const std::vector<sought_word>& sought) const {
    std::set<account_id> named;
    for (const auto& word : sought) {
      if (const auto found = bearers_.find(word.asked); found != bearers_.end()) {
        named.insert(found->second.begin(), found->second.end());
      }
    }
    return named;
  }

  /// Returns whether any word is neither a name nor a part of the date.
  bool add_words(const std::vector<sought_word>& sought, const std::string& date_words,
                 scoring& scores) const {
    const auto of_date = detail::document_terms(date_words);
    const auto is_name = [&](const sought_word& word) { return bearers_.contains(word.asked); };
    const bool only_names = std::ranges::all_of(sought, is_name);
    for (const auto& word : sought) {
      words_.score(word, is_name(word) && !only_names ? 0.1 : 1, scores);
    }
    return std::ranges::any_of(sought, [&](const sought_word& word) {
      return !is_name(word) && std::ranges::count(of_date, word.asked) == 0;
    });
  }

  void add_date(const named_date& date, bool is_all_asked, scoring& scores) const {
    const auto add = [&](const named_date& when, bool finds) {
      const auto then = [&](const heard_text& one) { return when.covers(one.at); };
      const auto worth = words_.rarity(static_cast<double>(std::ranges::count_if(texts_, then)));
      for (std::size_t at = 0; at < texts_.size(); ++at) {
        scores[at] += then(texts_[at]) && (finds || scores[at] > 0) ? worth : 0;
      }
    };
    add({date.year, date.month}, date.month != 0 || is_all_asked);
    if (date.day != 0) {
      add(date, true);
    }
  }

  /// The text that is `distance` places away, if an unbroken chain of neighbours leads to it.
  [[nodiscard]] std::optional<std::size_t> beside(std::size_t at, int distance) const {
    for (auto left = std::abs(distance); left > 0; --left) {
      const auto next = distance < 0 ? at - 1 : at + 1;
      if (next >= texts_.size() || texts_[at].strand.empty() ||
          texts_[next].strand != texts_[at].strand ||
          std::chrono::abs(texts_[next].at - texts_[at].at) > std::chrono::hours{1}) {
        return std::nullopt;
      }
      at = next;
    }
    return at;
  }

  [[nodiscard]] std::vector<std::size_t> best_fifty(const scoring& own,
                                                    const recall_filter& only) const {
    std::vector<std::size_t> best;
    for (std::size_t at = 0; at < texts_.size(); ++at) {
      if (own[at] > 0 && passes(texts_[at], only)) {
        best.push_back(at);
      }
    }
    std::ranges::sort(best, std::greater{}, [&](std::size_t at) {
      return std::pair{on_paper(own[at]), texts_[at].written};
    });
    best.resize(std::min<std::size_t>(best.size(), 50));
    return best;
  }

  [[nodiscard]] scoring with_context(const scoring& own, const recall_filter& only) const {
    const auto better = [&](std::size_t at, int distance) {
      const auto before = beside(at, -distance);
      const auto after = beside(at, distance);
      return std::max(before ? own[*before] : 0, after ? own[*after] : 0);
    };
    auto scores = own;
    for (const auto& seeds : {best_fifty(own, {}), best_fifty(own, only)}) {
      for (const auto seed : seeds) {
        for (int distance = -2; distance <= 2; ++distance) {
          if (const auto at = beside(seed, distance)) {
            scores[*at] = own[*at] + (better(*at, 1) / 2) + (better(*at, 2) / 4);
          }
        }
      }
    }
    return scores;
  }

  /// Past the last result, copies are looked for among the best 200 whose words score as a
  /// result's do.
  static std::vector<placed> without_repeats(std::vector<placed> best_first, std::size_t k) {
    const auto claim = [](const heard_text* one) {
      return std::tuple{one->trust, one->at, one->written};
    };
    std::vector<placed> distinct;
    std::map<std::string_view, std::size_t> places;
    const auto take = [&](const placed& one) {
      if (const auto place = places.find(one.shown->text); place != places.end()) {
        auto& shown = distinct[place->second].shown;
        shown = claim(one.shown) > claim(shown) ? one.shown : shown;
      } else if (distinct.size() < k) {
        places.emplace(one.shown->text, distinct.size());
        distinct.push_back(one);
      }
    };
    std::set<float> sought;
    for (auto one = best_first.begin(); one != best_first.end() && distinct.size() < k; ++one) {
      take(*one);
      sought.insert(one->by_words);
    }
    std::erase_if(best_first, [&](const placed& one) {
      return one.by_words == 0 || !sought.contains(one.by_words);
    });
    std::ranges::sort(best_first, std::greater{}, [](const placed& one) {
      return std::pair{on_paper(one.score), one.shown->written};
    });
    best_first.resize(std::min<std::size_t>(best_first.size(), 200));
    std::ranges::for_each(best_first, take);
    return distinct;
  }

  std::vector<heard_text> texts_;  // neighbours are side by side
  word_counts words_;
  std::map<std::string, std::set<account_id>> bearers_;  // of each word of a name
};

}  // namespace tacenda::test::ranked
