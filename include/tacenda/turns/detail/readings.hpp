#pragma once

#include <tacenda/turns/rules/room.hpp>
#include <tacenda/turns/taint.hpp>
#include <tacenda/turns/telling.hpp>
#include <tacenda/work/org_work.hpp>

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace tacenda::detail {

struct heard_text {
  space_id space{};
  std::int64_t class_no = 0;   ///< unless it is an item
  bool is_own_change = false;  ///< the turn itself has revised or removed it since
};

/// The author's yes to one text for one destination. It lapses if the readers there change.
struct vouched_text {
  std::string text;
  destination to;
  room readers;

  friend bool operator==(const vouched_text&, const vouched_text&) = default;
};

/// All that a turn answers for having read, at `confirm` and `may_tell`.
struct readings {
  taint carried{};      ///< from earlier turns
  memory_id inbound{};  ///< set if the turn's message was stored
  std::map<revision_set::value_type, heard_text> texts{};
  std::set<stamp_id> stamps{};
  bool has_a_source = false;
  bool has_others_words = false;
  bool has_untrusted_output = false;
  std::vector<vouched_text> vouched{};

  std::string turn{};  ///< a random name, which ties its records in the log together
  std::set<memory_id> unlogged{};
  std::set<stamp_id> unlogged_stamps{};

  [[nodiscard]] bool has_unlogged() const { return !unlogged.empty() || !unlogged_stamps.empty(); }
};

}  // namespace tacenda::detail
