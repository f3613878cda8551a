#pragma once

#include <tacenda/slack/detail/moment.hpp>

#include <algorithm>
#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace tacenda::slack::detail {

/// A trace of someone in a conversation. Of two at one moment, the later enumerator comes last.
struct sighting {
  enum class kind { joined, spoke, left };
  moment at;
  kind what = kind::spoke;
};

using sightings = std::map<std::string, std::vector<sighting>>;

/// Who is proven to have been in a conversation, and when: from creating it, joining it or
/// speaking in it, until leaving. Where a departure went unrecorded (they are missing from the
/// final roster, or they join again) they count only up to their last trace before it.
class roster {
 public:
  roster() = default;

  roster(sightings seen, const std::set<std::string>& final_members) {
    for (auto& [user, traces] : seen) {
      std::ranges::sort(traces, {},
                        [](const sighting& one) { return std::pair{one.at, one.what}; });
      follow(user, traces, final_members.contains(user));
      last_seen_[user] = traces.empty() ? moment::min() : traces.back().at;
    }
    for (const auto& member : final_members) {
      gone_by_[member] = moment::max();
    }
    for (const auto& one : stays_) {
      changes_.insert(changes_.end(), {one.from, one.until});
    }
    std::ranges::sort(changes_);
  }

  /// Those proven present for the whole of `[from, to]`, in order.
  [[nodiscard]] std::set<std::string> present(moment from, moment to) const {
    std::set<std::string> users;
    for (const auto& one : stays_) {
      if (one.from <= from && to < one.until) {
        users.insert(users.end(), one.user);
      }
    }
    return users;
  }

  /// Moments with the same number have the same people present.
  [[nodiscard]] std::ptrdiff_t period(moment at) const {
    return std::ranges::upper_bound(changes_, at) - changes_.begin();
  }

  /// Everyone ever seen or listed, with the moment from which they are proven gone for good, or
  /// `moment::max()`. Being absent needs proof as much as being present does.
  [[nodiscard]] const std::map<std::string, moment>& gone_by() const { return gone_by_; }

  /// The moment of someone's last trace, or `moment::min()`.
  [[nodiscard]] moment last_seen(const std::string& user) const {
    const auto found = last_seen_.find(user);
    return found == last_seen_.end() ? moment::min() : found->second;
  }

 private:
  struct stay {
    std::string user;
    moment from;
    moment until;  ///< the first moment outside it
  };

  void follow(const std::string& user, const std::vector<sighting>& traces, bool final_member) {
    bool inside = false;
    for (const auto& [at, what] : traces) {
      if (what == sighting::kind::left) {
        if (std::exchange(inside, false)) {
          stays_.back().until = at;
        }
        gone_by_[user] = at;
        continue;
      }
      if (!std::exchange(inside, true) || what == sighting::kind::joined) {
        stays_.push_back({user, at, at});
        gone_by_[user] = moment::max();
      }
      stays_.back().until = at + moment::duration{1};
    }
    if (inside && final_member) {
      stays_.back().until = moment::max();
    }
  }

  std::vector<stay> stays_;
  std::vector<moment> changes_;
  std::map<std::string, moment> gone_by_;
  std::map<std::string, moment> last_seen_;
};

}  // namespace tacenda::slack::detail
