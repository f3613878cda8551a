#pragma once

#include <tacenda/records/neighbours.hpp>
#include <tacenda/search/index_terms.hpp>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tacenda::detail {

inline constexpr std::chrono::hours longest_pause{1};
inline constexpr std::ptrdiff_t farthest_neighbour =
    4;  // from a seed, to the last neighbour of its neighbours

/// The messages of one thread of one line, on the days around its seeds.
struct strand {
  std::vector<moment> seeds{};
  std::vector<moment> messages{};

  /// A busy day would make the list long, and only what is near a seed counts.
  void add(const moment& next) {
    constexpr std::size_t slack = 256;
    messages.push_back(next);
    if (messages.size() >= slack + (seeds.size() * ((2 * farthest_neighbour) + 1))) {
      keep_near_seeds();
    }
  }

  /// Leaves them in order. Whatever else comes, nothing that it drops will be near a seed.
  void keep_near_seeds() {
    if (!std::ranges::is_sorted(messages)) {
      std::ranges::sort(messages);
    }
    std::ranges::sort(seeds);
    std::vector<moment> kept;
    kept.reserve(messages.capacity());
    std::ptrdiff_t done = 0;
    for (const auto& seed : seeds) {
      const auto place = std::ranges::lower_bound(messages, seed) - messages.begin();
      const auto first = std::max(done, place - farthest_neighbour);
      done = std::min(std::ssize(messages), place + farthest_neighbour + 1);
      kept.insert(kept.end(), messages.begin() + first, messages.begin() + done);
    }
    messages = std::move(kept);
  }
};

using strand_map = std::map<std::pair<std::string, std::uint32_t>, strand>;

inline strand_map::key_type strand_key_of(const known_document& of) {
  return {of.line, strand_of(of.notes.is_message, of.notes.thread)};
}

inline strand_map strands_of(const searchable& source, std::span<const hit> seeds,
                             std::span<const known_document> opened) {
  strand_map strands;
  const auto add = [&](const known_document& seed) {
    if (seed.notes.is_message) {
      strands[strand_key_of(seed)].seeds.push_back({seed.at, seed.place.seq, seed.place.class_no});
    }
  };
  const auto classes = source.index().classes();
  std::vector<hit> unknown;
  for (const auto& seed : seeds) {
    const auto found = std::ranges::lower_bound(opened, seed.seq, {},
                                                [](const auto& each) { return each.place.seq; });
    if (found == opened.end() || found->place.seq != seed.seq) {
      unknown.push_back(seed);
    } else if (std::ranges::binary_search(classes, seed.class_no)) {
      add(*found);
    }
  }
  std::ranges::for_each(source.opened_facts_of(unknown), add);
  return strands;
}

struct line_day {
  std::string_view line;
  std::int64_t day = 0;
};

inline std::map<class_term, line_day> days_around(const searchable& source,
                                                  const strand_map& strands) {
  std::map<class_term, line_day> wanted;
  for (const auto& [key, each] : strands) {
    const std::string_view line = key.first;
    std::set<std::int64_t> days;
    for (const auto& seed : each.seeds) {
      days.insert({split_by_day(seed.at - 4 * longest_pause).day,
                   split_by_day(seed.at + 4 * longest_pause).day});
    }
    // A document's chunks are all in one class.
    for (const auto class_no : line.starts_with('d') ? std::vector{each.seeds.front().class_no}
                                                     : source.holders_of(line)) {
      for (const auto day : days) {
        wanted.try_emplace({class_no, line_term(line, day)}, line_day{line, day});
      }
    }
  }
  return wanted;
}

inline void add_posted(strand_map& strands, const searchable& source) {
  const auto wanted = days_around(source, strands);
  std::vector<class_term> terms;
  std::ranges::transform(wanted, std::back_inserter(terms),
                         [](const auto& each) { return each.first; });
  for (const auto& list : source.index().postings_of(terms)) {
    const auto& of = wanted.at(list.first);
    strand_map::key_type key{of.line, 0};
    auto found = strands.end();
    read_postings(list.second.bytes(), [&](const posting& each) {
      if (std::exchange(key.second, each.frequency) != each.frequency) {
        found = strands.find(key);
      }
      if (found != strands.end()) {
        found->second.add({moment_of(of.day, each.length), each.seq, list.first.first, each.voice});
      }
    });
  }
}

inline void add_around(std::map<std::int64_t, surroundings>& all, std::span<const moment> messages,
                       std::ptrdiff_t seed) {
  const auto at = [&](std::ptrdiff_t place) -> const moment& {
    return messages[static_cast<std::size_t>(place)];
  };
  auto first = seed;
  auto last = seed;
  while (first > 0 && seed - first < farthest_neighbour &&
         at(first).at - at(first - 1).at <= longest_pause) {
    --first;
  }
  while (last + 1 < std::ssize(messages) && last - seed < farthest_neighbour &&
         at(last + 1).at - at(last).at <= longest_pause) {
    ++last;
  }
  const auto near = [&](std::ptrdiff_t place) {
    return place < first || place > last ? moment{.seq = 0} : at(place);
  };
  for (auto place = std::max(first, seed - 2); place <= std::min(last, seed + 2); ++place) {
    all.try_emplace(at(place).seq, surroundings{at(place),
                                                {near(place - 1), near(place + 1)},
                                                {near(place - 2), near(place + 2)}});
  }
}

TACENDA_BODY std::map<std::int64_t, surroundings> surroundings_of(
    const searchable& source, std::span<const hit> seeds, std::span<const known_document> opened) {
  auto strands = strands_of(source, seeds, opened);
  add_posted(strands, source);
  for (const auto& each : strands.empty() ? opened.first(0) : opened) {
    if (const auto found = strands.find(strand_key_of(each)); found != strands.end()) {
      found->second.add({each.at, each.place.seq, each.place.class_no});
    }
  }
  std::map<std::int64_t, surroundings> all;
  for (auto& [key, each] : strands) {
    each.keep_near_seeds();
    for (const auto& seed : each.seeds) {
      const auto found = std::ranges::lower_bound(each.messages, seed);
      if (found != each.messages.end() && found->seq == seed.seq) {
        add_around(all, each.messages, found - each.messages.begin());
      }
    }
  }
  return all;
}

}  // namespace tacenda::detail
