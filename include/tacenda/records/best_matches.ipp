#pragma once

#include <algorithm>
#include <bitset>
#include <cmath>
#include <iterator>
#include <range/v3/action/sort.hpp>
#include <range/v3/action/unique.hpp>
#include <range/v3/range/conversion.hpp>
#include <range/v3/view/map.hpp>
#include <tacenda/records/best_matches.hpp>

namespace tacenda::detail {

/// A few documents, to be picked out of very many.
class seq_set {
 public:
  /// They rise.
  explicit seq_set(std::vector<std::int64_t> seqs) : seqs_(std::move(seqs)) {
    for (const auto seq : seqs_) {
      is_near_.set(static_cast<std::size_t>(seq) % is_near_.size());
    }
  }

  [[nodiscard]] bool contains(std::int64_t seq) const {
    return is_near_[static_cast<std::size_t>(seq) % is_near_.size()] &&
           std::ranges::binary_search(seqs_, seq);
  }

 private:
  std::vector<std::int64_t> seqs_;
  std::bitset<1U << 13U> is_near_;
};

inline seq_set seqs_of(const std::map<std::int64_t, scored>& matches) {
  return seq_set{matches | ranges::views::keys | ranges::to<std::vector>};
}

TACENDA_BODY double class_findings::score_of(const scored& match) const {
  const bool is_named =
      named_voices.contains(match.voice) || std::ranges::binary_search(named_opened, match.seq);
  return match.score * (is_named ? name_boost : 1.0) *
         (std::ranges::binary_search(about, match.seq) ? bm25::subject_boost : 1.0);
}

TACENDA_BODY double class_findings::most_boost() const {
  // A little more, against rounding.
  return (named_voices.empty() && named_opened.empty() ? 1.0 : name_boost) *
         (about.empty() ? 1.0 : bm25::subject_boost) * (1 + 1e-9);
}

TACENDA_BODY best_matches::best_matches(
    word_scores scores, const std::map<std::int64_t, const class_findings*>& classes,
    const sieve& only, std::size_t most_bytes)
    : scores_(std::move(scores)),
      only_(&only),
      depth_((most_bytes / sizeof(scored) / 8) + 1),
      room_(3 * depth_) {
  for (const auto& [class_no, found] : classes) {
    parts_.emplace_hint(parts_.end(), class_no, part{found});
  }
  best_hits best{most_seeds};
  best_hits passing{most_seeds};
  score_all([&](std::int64_t class_no, std::span<const scored> matches) {
    for (const auto& each : matches) {
      best.offer({each.score, each.seq, class_no});
      if (!only.passes_all() && each.score >= passing.bar() && only.passes(each.seq)) {
        passing.offer({each.score, each.seq, class_no});
      }
    }
    hold(parts_.at(class_no), matches);
  });
  seeds_ = std::move(best).sorted();
  std::ranges::move(std::move(passing).sorted(), std::back_inserter(seeds_));
}

TACENDA_BODY void best_matches::score_all(const visitor& visit) {
  std::vector<scored> others;
  for (const auto& in : parts_) {
    const auto& known = in.second.with_context;
    const auto passed_over = seqs_of(known);
    scores_.score(in.second.found->lists, [&](std::span<const scored> matches) {
      if (!known.empty()) {
        others.clear();
        std::ranges::copy_if(matches, std::back_inserter(others),
                             [&](const scored& each) { return !passed_over.contains(each.seq); });
      }
      visit(in.first, known.empty() ? matches : others);
    });
    for (const auto& [seq, each] : known) {
      visit(in.first, {&each, 1});
    }
  }
}

TACENDA_BODY void best_matches::hold(part& in, std::span<const scored> matches) {
  const auto before = in.held.size();
  const auto least = floor_ / in.found->most_boost();
  if (floor_ == no_floor) {
    in.held.insert(in.held.end(), matches.begin(), matches.end());
  } else {
    std::ranges::copy_if(matches, std::back_inserter(in.held), [&](const scored& each) {
      return each.score >= least && only_->passes(each.seq);
    });
  }
  room_ -= std::min(room_, in.held.size() - before);
  if (room_ == 0) {
    raise_floor();
  }
}

TACENDA_BODY void best_matches::raise_floor() {
  std::vector<double> passing;
  for (auto& [class_no, in] : parts_) {
    std::erase_if(in.held, [this](const scored& each) { return !only_->passes(each.seq); });
    for (const auto& each : in.held) {
      passing.push_back(in.found->score_of(each));
    }
  }
  // Every score is above zero, so that floor drops only what does not pass.
  floor_ = std::max(floor_, 0.0);
  if (passing.size() > depth_) {
    const auto last = passing.begin() + static_cast<std::ptrdiff_t>(depth_ - 1);
    std::ranges::nth_element(passing, last, std::greater<>{});
    floor_ = std::max(floor_, *last);
  }
  std::size_t left = 0;
  for (auto& entry : parts_) {
    auto& in = entry.second;
    std::erase_if(in.held, [&](const scored& each) { return in.found->score_of(each) < floor_; });
    in.held.shrink_to_fit();
    left += in.held.size();
  }
  room_ = std::max(2 * depth_, left);
}

TACENDA_BODY std::map<std::int64_t, scored> best_matches::own_scores(
    const std::map<std::int64_t, std::vector<std::int64_t>>& wanted) {
  std::map<std::int64_t, scored> own;
  for (const auto& entry : wanted) {
    const auto& in = parts_.at(entry.first);
    auto seqs = entry.second;
    const seq_set sought{seqs};
    const auto note = [&](std::span<const scored> matches) {
      for (const auto& each : matches) {
        if (sought.contains(each.seq)) {
          own.emplace(each.seq, each);
        }
      }
    };
    note(in.held);
    std::erase_if(seqs, [&](std::int64_t seq) { return own.contains(seq); });
    if (floor_ != no_floor && !seqs.empty()) {
      scores_.score_only(in.found->lists, seqs, note);
    }
  }
  return own;
}

TACENDA_BODY void best_matches::add_context(const std::map<std::int64_t, surroundings>& around) {
  std::map<std::int64_t, std::vector<std::int64_t>> wanted;
  for (const auto& [seq, each] : around) {
    for (const auto& near :
         {each.self, each.next[0], each.next[1], each.beyond[0], each.beyond[1]}) {
      if (near.seq != 0) {
        wanted[near.class_no].push_back(near.seq);
      }
    }
  }
  for (auto& [class_no, seqs] : wanted) {
    seqs |= ranges::actions::sort | ranges::actions::unique;
  }
  const auto own = own_scores(wanted);
  const auto score_of = [&](const moment& said) {
    const auto found = own.find(said.seq);
    return found != own.end() ? found->second
                              : scored{said.seq, 0, 0, static_cast<std::uint32_t>(said.voice)};
  };
  const auto better_of = [&](const std::array<moment, 2>& two) {
    return std::max(score_of(two[0]).score, score_of(two[1]).score);
  };
  for (const auto& [seq, each] : around) {
    auto match = score_of(each.self);
    match.score += better_of(each.next) / 2 + better_of(each.beyond) / 4;
    parts_.at(each.self.class_no).with_context.emplace(seq, match);
  }
  for (auto& [class_no, in] : parts_) {
    if (!in.with_context.empty()) {
      const auto known = seqs_of(in.with_context);
      std::erase_if(in.held, [&](const scored& each) { return known.contains(each.seq); });
      for (const auto& [seq, each] : in.with_context) {
        in.held.push_back(each);
      }
    }
  }
}

TACENDA_BODY std::vector<hit> best_matches::with_ties(std::size_t k) {
  if (k > depth_ && floor_ > 0) {
    depth_ = 8 * k;
    room_ = 3 * depth_;
    floor_ = 0;
    for (auto& [class_no, in] : parts_) {
      in.held.clear();
    }
    score_all([this](std::int64_t class_no, std::span<const scored> matches) {
      hold(parts_.at(class_no), matches);
    });
  }
  best_hits best{k};
  std::vector<std::pair<hit, float>> hopeful;
  for (const auto& [class_no, in] : parts_) {
    const auto most_boost = in.found->most_boost();
    auto bar = best.bar();
    for (const auto& each : in.held) {
      if (each.score * most_boost >= bar && in.found->score_of(each) >= bar &&
          only_->passes(each.seq)) {
        best.offer(
            hopeful.emplace_back(hit{in.found->score_of(each), each.seq, class_no}, each.by_words)
                .first);
        bar = best.bar();
      }
    }
  }
  std::vector<hit> hits;
  for (const auto& [each, by_words] : hopeful) {
    if (each.score >= best.bar()) {
      hits.push_back(each);
      given_.emplace_back(each.seq, by_words);
    }
  }
  std::ranges::sort(hits, std::greater<>{});
  return hits;
}

TACENDA_BODY std::vector<hit> best_matches::like(const std::set<std::int64_t>& seqs) {
  std::set<float> sought;
  for (const auto& [seq, by_words] : given_) {
    if (by_words > 0 && seqs.contains(seq)) {
      sought.insert(by_words);
    }
  }
  const auto least = sought.empty() ? std::numeric_limits<float>::max() : *sought.begin();
  best_hits best{most_copies};
  const auto offer = [&](std::int64_t class_no, std::span<const scored> matches) {
    for (const auto& each : matches) {
      if (each.by_words >= least && sought.contains(each.by_words) && only_->passes(each.seq)) {
        best.offer({parts_.at(class_no).found->score_of(each), each.seq, class_no});
      }
    }
  };
  // No score is under its part by words, but that was rounded.
  if (std::nextafter(least, 0.0F) < floor_) {
    score_all(offer);
  } else {
    for (const auto& [class_no, in] : parts_) {
      offer(class_no, in.held);
    }
  }
  return std::move(best).sorted();
}

}  // namespace tacenda::detail
