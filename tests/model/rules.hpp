#pragma once

#include "persons.hpp"

#include <tacenda/concepts/agent_type.hpp>
#include <tacenda/concepts/evidence.hpp>
#include <tacenda/concepts/trust.hpp>

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

/// The rules of turns, restated as plainly as possible. They share only vocabulary with the
/// library: never call its rules from here.
namespace tacenda::test::model {

/// The names of the conditions that fail; none when a rule holds. Naming them lets a test show that
/// each has been the only one to decide.
using objections = std::vector<std::string>;

inline void demand(objections& failed, bool holds, const char* otherwise) {
  if (!holds) {
    failed.emplace_back(otherwise);
  }
}

/// When each account was last admitted to a conversation.
using admissions = std::map<std::pair<account_id, conversation_id>, serial>;

/// A conversation, as one turn finds it.
struct setting {
  conversation_id room;
  evidence facts;
  people readers;  ///< without the agent's own accounts
  std::optional<account_id> author;
  std::optional<account_id> principal;
  persons known;
  bool recall_unknown;
  admissions admitted;  ///< of its readers, to any conversation

  [[nodiscard]] bool by_principal() const { return known.same(author, principal); }
  [[nodiscard]] bool reads(const std::optional<account_id>& who) const {
    return known.among(readers, who);
  }
  [[nodiscard]] bool crowded() const {
    return !readers.empty() && !known.all_among({*readers.begin()}, readers);
  }
};

/// An open room is read by all, unless it is direct, or a workspace's whose readers are all listed.
inline bool principal_reads(const setting& here) {
  const auto& facts = here.facts;
  const people listed{facts.readers.begin(), facts.readers.end()};
  const bool all_listed = facts.complete && !listed.empty();
  const bool open = facts.visibility == visibility::public_ ||
                    (facts.visibility == visibility::workspace && !all_listed);
  return here.known.among(listed, here.principal) ||
         (here.principal && open && facts.shape != shape::direct);
}

inline bool engages(agent_type type, const setting& here) {
  return type != agent_type::personal ||
         (here.author ? here.by_principal() : principal_reads(here));
}

inline objections against_band(const setting& here) {
  objections failed;
  demand(failed, here.facts.visibility.has_value(), "no visibility");
  if (here.facts.visibility == visibility::workspace) {
    demand(failed, here.facts.workspace.has_value(), "no workspace id");
    demand(failed, !here.facts.external, "external");
  }
  if (here.facts.visibility == visibility::private_) {
    demand(failed, here.facts.complete, "incomplete");
    demand(failed, !here.readers.empty(), "no reader");
    demand(failed, !here.author || here.reads(here.author), "author is no reader");
    demand(failed, here.facts.shape != shape::direct || !here.crowded(), "crowded direct");
  }
  return failed;
}

inline band band_of(const setting& here) {
  if (!against_band(here).empty()) {
    return band::unknown;
  }
  if (here.facts.visibility == visibility::public_) {
    return band::public_;
  }
  return here.facts.visibility == visibility::workspace ? band::workspace : band::confidential;
}

/// Only a confidential room proves who is in it.
inline bool present(const setting& here, const std::optional<account_id>& who) {
  return band_of(here) == band::confidential && here.reads(who);
}

inline bool downscoped_by_default(const setting& here) {
  const bool may_be_theirs =
      here.principal && (band_of(here) != band::confidential || here.reads(here.principal));
  return here.facts.shape == shape::direct && (here.author ? here.by_principal() : may_be_theirs);
}

/// What a revision freezes, and who was admitted to it since.
struct origin {
  std::optional<account_id> author{};
  std::optional<conversation_id> room{};  ///< none for a summary
  bool from_channel = false;              ///< or shared
  bool unknown = false;
  std::optional<workspace_id> workspace{};
  std::optional<people> audience{};
  std::optional<conversation_id> only_in{};
  trust ceiling = trust::third_party;  ///< the most that it can be trusted anywhere
  bool unshareable = false;
  people admitted{};
  people echoes{};                  ///< the other participants whose words it may repeat
  std::set<workspace_id> fences{};  ///< those of other people's texts that it may repeat

  [[nodiscard]] tacenda::band band() const {
    if (unknown || audience) {
      return unknown ? band::unknown : band::confidential;
    }
    return workspace ? band::workspace : band::public_;
  }

  [[nodiscard]] people hearers() const {
    auto all = audience.value_or(people{});
    all.insert(admitted.begin(), admitted.end());
    return all;
  }
};

inline origin origin_in(const setting& here, bool room_only) {
  const auto room = band_of(here);
  origin made{here.author, here.room, here.facts.shape == shape::channel, room == band::unknown};
  if (room == band::workspace) {
    made.workspace = here.facts.workspace;
  }
  if (room == band::confidential) {
    made.audience = here.readers;
    made.ceiling = trust::principal;
  }
  if (room_only) {
    made.only_in = here.room;
  }
  return made;
}

inline objections against_hearing(const origin& from, const setting& here, bool downscope) {
  const auto room = band_of(here);
  const bool confidential = room == band::confidential;
  objections failed;
  if (from.unknown) {
    demand(failed, here.recall_unknown, "unknown");
    demand(failed, !here.recall_unknown || from.room == here.room, "unknown, from elsewhere");
  }
  if (from.workspace) {
    demand(failed, room == band::workspace || confidential, "workspace, in an open room");
    demand(failed, here.facts.workspace == from.workspace, "workspace, in another");
    demand(failed, !here.facts.external, "workspace, in an external room");
  }
  if (from.audience) {
    demand(failed, confidential, "audience, in an open room");
    demand(failed, here.known.all_among(from.hearers(), here.readers), "audience, with a stranger");
  }
  demand(failed, !from.only_in || from.only_in == here.room, "room only");
  if (downscope && from.from_channel) {
    const bool speaking = here.known.same(from.author, here.author);
    demand(failed, speaking || present(here, from.author), "down-scope");
  }
  return failed;
}

/// Whether an account is the author's or a reader's.
inline bool familiar(const setting& here, const std::optional<account_id>& who) {
  return here.known.same(who, here.author) || present(here, who);
}

/// Everyone whose words a text may hold must earn its trust.
inline trust trust_in(const origin& from, const setting& here) {
  const auto all_voices = [&](const auto& earns) {
    return earns(from.author) && std::ranges::all_of(from.echoes, earns);
  };
  const auto principal = [&](const auto& who) { return here.known.same(who, here.principal); };
  if (all_voices(principal)) {
    return from.ceiling;
  }
  return all_voices([&](const auto& who) { return principal(who) || present(here, who); })
             ? std::min(from.ceiling, trust::participant)
             : trust::third_party;
}

/// Whether fewer people can hear `after`, which was written in a room that could hear `before`.
inline bool narrows(const origin& before, const origin& after, const persons& known) {
  if (before.unknown) {
    return false;
  }
  return before.band() != after.band() || before.only_in != after.only_in ||
         (after.audience && !known.all_among(*after.audience, before.hearers()));
}

}  // namespace tacenda::test::model
