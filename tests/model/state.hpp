#pragma once

#include "flow.hpp"
#include "outcome.hpp"
#include "steps.hpp"

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace tacenda::test::model {

/// A message, or one revision of a memory.
struct record {
  tag name;  ///< empty for an inbound message, whose id no call returns
  std::string text;
  origin from{};
  std::optional<account_id> subject{};
  bool reply = false;
  bool copy = false;
  std::set<tag> sources{};   ///< what it was derived or shared from
  account_pairs rests_on{};  ///< the links without which its audience could not hear a source
  std::int64_t revision = 1;
  serial number = 0;
  people vouchers{};  ///< `persons::chain` of its author, when it was written
  bool live = true;
  bool retired = false;   ///< a source of it was revised or disowned
  bool disowned = false;  ///< a compromised account wrote it
};

inline const record* live_in(const std::vector<record>& records, const tag& name) {
  const auto found = std::ranges::find_if(
      records, [&](const record& stored) { return stored.live && stored.name == name; });
  return found == records.end() ? nullptr : &*found;
}

struct agent_state {
  agent_settings settings;
  std::optional<account_id> principal;
  std::map<conversation_id, evidence> rooms;
  std::vector<record> memories;  ///< oldest write first
  std::vector<record> messages;
  admissions admitted;
  persons known;
  /// Who asked for each code, and when it expires.
  std::map<tag, std::pair<account_id, std::chrono::minutes>> codes;
  /// Until when a sponsor may confirm a newcomer.
  std::map<std::pair<account_id, account_id>, std::chrono::minutes> offers;

  [[nodiscard]] setting setting_of(const conversation_id& room, const evidence& facts,
                                   const std::optional<account_id>& author) const {
    people readers{facts.readers.begin(), facts.readers.end()};
    for (const auto& own : settings.self) {
      readers.erase(own);
    }
    auto theirs = admitted;
    std::erase_if(theirs, [&](const auto& one) { return !known.among(readers, one.first.first); });
    return {room, facts, readers, author, principal, known, settings.recall_unknown, theirs};
  }

  /// All that was derived or shared from these, however indirectly.
  [[nodiscard]] std::set<tag> derived_from(const std::set<tag>& names) const {
    std::set<tag> found;
    for (const auto& memory : memories) {
      if (std::ranges::any_of(memory.sources, [&](const tag& of) { return names.contains(of); })) {
        found.insert(memory.name);
      }
    }
    if (!found.empty()) {
      found.merge(derived_from(found));
    }
    return found;
  }
};

struct turn_state {
  agent_ref agent;
  agent_type type;
  setting here;
  bool downscope = false;
  std::optional<std::string> message{};
  exposure seen{};
  std::set<serial> read{};  ///< less what it took out of recall itself
  std::string ended_by{};   ///< why every call is now a conflict
  std::string excused{};    ///< how it last took out something that it had read

  /// Who will write next is not known, so the message counts as someone else's.
  [[nodiscard]] exposure taint_after() const {
    auto all = seen;
    if (here.author) {
      absorb(all, origin_in(here, false), here, std::nullopt);
    }
    return all;
  }
};

struct by_name {
  bool operator()(const agent_ref& a, const agent_ref& b) const {
    return std::tie(a.org, a.id) < std::tie(b.org, b.id);
  }
};

/// All that the model knows.
struct state {
  std::map<agent_ref, agent_state, by_name> agents;
  std::map<slot, turn_state> turns;
  std::map<serial, std::string> fates;  ///< what took each write out of recall
  serial writes = 0;
  std::chrono::minutes now{};
  std::map<std::string, int> reached;  ///< how often each rule and outcome came up

  /// Counts a condition only when it alone decides, since only then would its loss show.
  bool passes(const std::string& rule, const objections& failed) {
    if (failed.size() == 1) {
      ++reached[rule + ": " + failed.front()];
    }
    return failed.empty();
  }

  /// Abandons a step unless `holds`.
  void require(bool holds, errc otherwise, const std::string& why) {
    if (!holds) {
      ++reached[std::string{name_of(otherwise)} + ": " + why];
      throw failure{{otherwise, "model", why}};
    }
  }

  outcome add(agent_state& agent, record made) {
    made.number = ++writes;
    made.vouchers = agent.known.chain(made.from.author);
    auto& records = made.reply || made.name.empty() ? agent.messages : agent.memories;
    return written(made.from.band(), records.emplace_back(made).revision);
  }

  /// Takes a revision out of recall, by the turn `by` or by the host.
  void take_out(record& stored, turn_state* by, const std::string& how) {
    if (std::exchange(stored.live, false)) {
      ++reached[how];
      fates[stored.number] = how;
      if (by != nullptr && by->read.erase(stored.number) > 0) {
        by->excused = how;
      }
    }
  }

  /// Takes memories out of recall for good.
  void retire(agent_state& agent, const std::set<tag>& names, turn_state* by,
              const std::string& how) {
    for (auto& memory : agent.memories) {
      if (names.contains(memory.name)) {
        memory.retired = true;
        take_out(memory, by, how);
      }
    }
  }

  /// Removes memories, with all that came from them.
  void remove(agent_state& agent, std::set<tag> names, turn_state* by, const std::string& how) {
    auto derived = agent.derived_from(names);
    retire(agent, names, by, how);
    retire(agent, derived, by, how + " with its source");
    names.merge(derived);
    std::erase_if(agent.memories,
                  [&](const record& memory) { return names.contains(memory.name); });
  }

  template <class Affected>
  void end_turns(const agent_ref& agent, const std::string& why, Affected affected) {
    for (auto& [_, turn] : turns) {
      if (turn.agent == agent && turn.ended_by.empty() && affected(turn.here)) {
        turn.ended_by = why;
      }
    }
  }
};

}  // namespace tacenda::test::model
