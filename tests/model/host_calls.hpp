#pragma once

#include <ranges>
#include "outcome.hpp"
#include "state.hpp"

#include <algorithm>
#include <set>
#include <string>

/// What the model predicts for the calls of the host.
namespace tacenda::test::model {

inline agent_state& agent_in(state& all, const agent_ref& agent) {
  all.require(all.agents.contains(agent), errc::not_found, "no such agent");
  return all.agents.at(agent);
}

inline const evidence& room_in(state& all, const agent_ref& agent, const conversation_id& room) {
  const auto& rooms = agent_in(all, agent).rooms;
  all.require(rooms.contains(room), errc::not_found, "no such room");
  return rooms.at(room);
}

inline outcome predict(state& all, const call::define& asked) {
  auto& agent = all.agents[asked.agent];
  all.require(!agent.principal || agent.settings == asked.settings, errc::denied, "bound agent");
  agent.settings = asked.settings;
  return {};
}

inline outcome predict(state& all, const call::report_self& asked) {
  agent_in(all, asked.agent).settings.self = asked.accounts;
  return {};
}

/// Only for an agent that can be bound, and is not yet.
inline outcome predict(state& all, const call::bind& asked) {
  agent_in(all, asked.agent).principal = asked.account;
  return {};
}

inline outcome predict(state& all, const call::delete_agent& asked) {
  agent_in(all, asked.agent);
  all.agents.erase(asked.agent);
  all.end_turns(asked.agent, "agent deleted", [](const setting&) { return true; });
  return {};
}

inline outcome predict(state& all, const call::report& asked) {
  auto facts = asked.facts;
  const people readers{facts.readers.begin(), facts.readers.end()};
  facts.readers.assign(readers.begin(), readers.end());
  agent_in(all, asked.agent).rooms[asked.room] = facts;
  all.end_turns(asked.agent, "room changed", [&](const setting& then) {
    return then.room == asked.room && then.facts != facts;
  });
  return {};
}

inline outcome predict(state& all, const call::erase& asked) {
  room_in(all, asked.agent, asked.room);
  auto& agent = all.agents.at(asked.agent);
  std::set<tag> names;
  for (const auto* records : {&agent.messages, &agent.memories}) {
    for (const auto& stored : *records) {
      if (stored.from.room == asked.room) {
        names.insert(stored.name);
      }
    }
  }
  for (const auto& memory : agent.memories) {
    all.reached["erased for an old revision"] +=
        memory.live && memory.from.room != asked.room && names.contains(memory.name) ? 1 : 0;
  }
  all.remove(agent, names, nullptr, "erased");
  std::erase_if(agent.messages, [&](const record& said) { return said.from.room == asked.room; });
  all.end_turns(asked.agent, "room erased",
                [&](const setting& then) { return then.room == asked.room; });
  return {};
}

inline outcome predict(state& all, const call::forget_person& asked) {
  auto& agent = agent_in(all, asked.agent);
  const auto theirs = [&](const record& stored) {
    return agent.known.same(stored.from.author, asked.person) ||
           (asked.about && agent.known.same(stored.subject, asked.person));
  };
  const auto count = [&] {
    std::set<tag> names;
    for (const auto& memory : agent.memories) {
      names.insert(memory.name);
    }
    return names.size() + agent.messages.size();
  };
  std::set<tag> names;
  for (const auto* records : {&agent.messages, &agent.memories}) {
    for (const auto& stored : *records | std::views::filter(theirs)) {
      names.insert(stored.name);
      all.end_turns(asked.agent, "person forgotten",
                    [&](const setting& then) { return then.room == stored.from.room; });
    }
  }
  const auto before = count();
  all.remove(agent, names, nullptr, "forgotten with its person");
  std::erase_if(agent.messages, theirs);
  return {std::to_string(before - count())};
}

inline outcome predict(state& all, const call::import_all& asked) {
  auto& agent = agent_in(all, asked.agent);
  outcome told;
  for (const auto& said : asked.messages) {
    auto then = agent.setting_of(said.conversation, said.evidence ? *said.evidence : evidence{},
                                 said.author);
    const bool kept = agent.settings.type != agent_type::personal || then.by_principal();
    if (std::ranges::count(agent.settings.self, said.author) > 0) {
      then.author.reset();  // the agent is no reader, so its own posts are labelled as if scheduled
    }
    if (kept) {
      auto from = origin_in(then, said.room_only);
      from.author = said.author;
      all.add(agent, {tag_of(said.text), said.text, from, said.subject});
    }
    ++all.reached[kept ? "imported: " + std::string{name_of(band_of(then))} : "import skipped"];
    told.summary += imported(kept, band_of(then));
  }
  return told;
}

inline outcome predict(state& all, const call::begin& asked) {
  const auto seen = asked.keeps_context ? all.turns.at(asked.turn).taint_after() : exposure{};
  all.turns.erase(asked.turn);
  const auto& facts = room_in(all, asked.agent, asked.room);
  auto& agent = all.agents.at(asked.agent);
  const auto here = agent.setting_of(asked.room, facts, asked.author);
  all.require(engages(agent.settings.type, here), errc::not_engaged,
              std::string{agent.principal ? "bound" : "unbound"} +
                  (asked.author ? ", prompted" : ", scheduled"));

  if (all.passes("unknown room", against_band(here))) {
    ++all.reached[(asked.author ? "room: " : "scheduled: ") + std::string{name_of(band_of(here))}];
  }
  const bool by_default = downscoped_by_default(here);
  all.reached["down-scoped by default"] += by_default && !asked.options.downscope ? 1 : 0;
  const bool downscope = asked.options.downscope.value_or(by_default);
  all.turns.emplace(
      asked.turn, turn_state{asked.agent, agent.settings.type, here, downscope, asked.text, seen});
  all.reached["taint passed on"] += asked.keeps_context && seen.lowest != trust::principal ? 1 : 0;
  if (asked.text) {
    all.add(agent, {{}, *asked.text, origin_in(here, false)});
  }
  return begun(band_of(here), downscope);
}

}  // namespace tacenda::test::model
