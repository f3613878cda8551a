#pragma once

#include "flow.hpp"
#include "groups.hpp"
#include "outcome.hpp"
#include "steps.hpp"

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <support/manual_clock.hpp>
#include <tuple>
#include <utility>
#include <vector>

namespace tacenda::test::model {

/// Names a message by its conversation, author and request key.
using post_key = std::tuple<conversation_id, account_id, request_key>;

inline post_key key_of(const posted& which) {
  return {which.conversation, which.author, which.key};
}

/// What is known of a request key, also before its message and after it.
struct post {
  bool came_live = false;
  bool imported = false;
  bool retracted = false;
  std::optional<timestamp> edited_at{};
  std::string edited_text{};
  serial awaited = 0;  ///< the record that holds an edit until the message arrives

  [[nodiscard]] bool arrived() const { return came_live || imported; }
};

struct document_state {
  source_ptr source = std::make_shared<live_source>();
  document_ref shown{};
  std::optional<account_id> author{};
  std::vector<std::string> chunks{};
  std::set<tag> ever{};  ///< all the chunks that it has had
};

/// A message, or one revision of a memory.
struct record {
  tag name;  ///< empty for an inbound message, unless it has a key and `history` has shown its id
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
  bool retired = false;              ///< a source of it was revised or disowned
  bool disowned = false;             ///< a compromised account wrote it
  serial first = 0;                  ///< the number of its first revision
  std::optional<post_key> key{};     ///< that it was posted under
  std::optional<post_key> prompt{};  ///< of the message whose turn wrote it
  std::optional<document_id> chunk_of{};
  std::optional<timestamp> said{};
  std::optional<timestamp> expires{};
  bool lapsed = false;        ///< the next sweep takes this revision
  bool lapsed_whole = false;  ///< and all the others, with what came from them
  serial by_turn = 0;         ///< the turn that wrote it, or that it began
};

inline const record* live_in(const std::vector<record>& records, const tag& name) {
  const auto found = std::ranges::find_if(
      records, [&](const record& stored) { return stored.live && stored.name == name; });
  return found == records.end() ? nullptr : &*found;
}

/// Whether a report says who can read, whatever its groups hold.
inline bool proves_readers(const evidence& facts) {
  if (facts.visibility == visibility::private_) {
    return facts.complete && !(facts.readers.empty() && facts.groups.empty());
  }
  const bool outsiders_known = !facts.external || (facts.complete && !facts.guests.empty());
  return facts.visibility == visibility::public_ ||
         (facts.visibility && facts.workspace && outsiders_known);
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
  const directory* groups = nullptr;
  std::map<conversation_id, source_ptr> following;
  std::vector<source_ptr> stopped;
  std::map<document_id, document_state> documents;
  std::map<document_id, source_ptr> removed;  ///< a taint may name one that is put again
  std::map<post_key, post> posts;
  std::set<conversation_id> erased_rooms;
  bool held = false;  ///< a legal hold covers all of it

  [[nodiscard]] setting setting_of(const conversation_id& room, const evidence& reported,
                                   const std::optional<account_id>& author) const {
    const auto [facts, group_missing] = spell_out(reported, *groups);
    people readers{facts.readers.begin(), facts.readers.end()};
    for (const auto& own : settings.self) {
      readers.erase(own);
    }
    auto theirs = admitted;
    std::erase_if(theirs, [&](const auto& one) { return !known.among(readers, one.first.first); });
    return {room,
            facts,
            readers,
            author,
            principal,
            known,
            settings.recall_unknown,
            theirs,
            reported,
            group_missing,
            following.contains(room) ? following.at(room) : nullptr};
  }

  /// A private source whose groups are empty is known, and is read by no one.
  [[nodiscard]] circle readers_by(const evidence& facts) const {
    const auto there = setting_of({}, facts, std::nullopt);
    const bool deserted =
        facts.visibility == visibility::private_ && proves_readers(facts) && !there.group_missing;
    return deserted ? circle{band::confidential, {}, there.readers} : circle_of(there);
  }

  /// Brings each source's readers up to date with its evidence, the groups and the agent's
  /// accounts.
  void refresh_sources() {
    for (const auto& [_, source] : following) {
      source->now = source->suspended || source->presumed ? circle{} : readers_by(source->facts);
    }
    for (const auto& source : stopped) {
      source->now = readers_by(source->facts);
      if (source->facts.visibility == visibility::private_) {
        source->now.band = band::confidential;  // even if its groups were empty
      }
    }
    for (const auto& [_, document] : documents) {
      document.source->now = readers_by(document.source->facts);
    }
  }

  /// How many memories and messages it stores, whatever their revisions.
  [[nodiscard]] std::size_t stored_count() const {
    std::set<serial> firsts;
    for (const auto* records : {&messages, &memories}) {
      for (const auto& stored : *records) {
        firsts.insert(stored.first);
      }
    }
    return firsts.size();
  }

  /// Whether a revision is still stored, even if it is out of recall.
  [[nodiscard]] bool keeps(serial number) const {
    return std::ranges::count(messages, number, &record::number) > 0 ||
           std::ranges::count(memories, number, &record::number) > 0;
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

/// Only a server closes a handle. One that is dropped gave no taint.
enum class handle_state { open, confirmed, dropped };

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
  std::optional<post_key> key{};
  bool orphaned = false;  ///< its agent has been deleted
  serial number = 0;
  bool outlived_a_person = false;  ///< its organisation has forgotten someone since it began
  handle_state handle = handle_state::open;

  /// Who will write next is not known, so the message counts as someone else's.
  [[nodiscard]] exposure taint_after() const {
    auto all = seen;
    if (here.author) {
      absorb(all, frozen_in(here, false), here, std::nullopt);
      note_coverage(all, origin_in(here, false), here);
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
  std::map<org_id, directory> directories;
  std::map<slot, turn_state> turns;
  std::map<serial, std::string> fates;  ///< what took each write out of recall
  serial writes = 0;
  serial turns_begun = 0;
  std::chrono::minutes now{};
  /// These three outlast an agent.
  std::map<agent_ref, people, by_name> forgotten;
  std::map<agent_ref, std::set<conversation_id>, by_name> erased_before;
  std::map<org_id, std::map<std::tuple<agent_id, conversation_id, retained>, std::int64_t>>
      retention;
  std::map<std::string, int> reached;  ///< how often each rule and outcome came up
  std::vector<item> shown;             ///< by the library in this step, for `sort_by_score` alone

  [[nodiscard]] timestamp clock() const { return manual_clock{}.now() + now; }

  [[nodiscard]] std::string fate_of(const record& stored) const {
    return fates.contains(stored.number) ? fates.at(stored.number) : "";
  }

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
    made.said = made.said.value_or(clock());
    made.first = made.first == 0 ? made.number : made.first;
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
