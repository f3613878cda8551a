#pragma once

#include <tacenda/operators/detail/echoes.hpp>
#include <tacenda/operators/detail/in_spaces.hpp>
#include <tacenda/turns/detail/erasure.hpp>
#include <tacenda/turns/detail/locating.hpp>
#include <tacenda/turns/detail/stamps.hpp>

#include <range/v3/action/sort.hpp>
#include <range/v3/action/unique.hpp>

#include <chrono>
#include <map>
#include <utility>
#include <vector>

/// Finding what forgetting a person would take.
namespace tacenda::detail {

/// Whom to forget, and where.
struct oblivion {
  identity them;
  agent_id agent;  ///< empty for the whole organisation
  forget_person_options options;
  std::optional<timestamp> as_of{};  ///< by default, now
  /// What a survey found about them, so that no writer waits for that search.
  const std::map<agent_id, memory_set>* about = nullptr;

  [[nodiscard]] person as_person() const { return {{them.accounts.begin(), them.accounts.end()}}; }

  template <std::invocable<agent_work&> Visit>
  void in_each_agent(org_work& unit, Visit visit) const {
    agent.empty() ? for_each_agent(unit, visit) : as_agent(unit, agent, visit);
  }
};

/// The texts of a person's, by who keeps them.
struct remains {
  std::map<agent_id, memory_set> memories{};
  std::map<space_id, memory_set> items{};

  void add(const text_ref& text) {
    (text.space.empty() ? memories[text.agent] : items[text.space]).insert(text.id);
  }

  /// Takes in what was derived or shared from them.
  void widen(org_work& unit) {
    for (auto& [agent, ids] : memories) {
      const agent_work work{unit, agent};
      ids = work.memories().with_descendants(std::move(ids));
      for (auto& copy : work.rows().all_with(&schema::copy_row::source, ids)) {
        items[copy.space].insert(std::move(copy.item));
      }
    }
    for (auto& [space, ids] : items) {
      ids = item_ledger{unit, space}.with_descendants(std::move(ids));
    }
  }

  void add_to(echo_sources& all) const {
    const auto add_owned = [&](const auto& by_owner) {
      for (const auto& [owner, ids] : by_owner) {
        for (const auto& id : ids) {
          all[id.str()] = timestamp::min();
        }
      }
    };
    add_owned(memories);
    add_owned(items);
  }
};

/// What a look at a person's texts finds.
struct person_survey {
  forgetting told{};
  std::map<agent_id, memory_set> about{};  ///< what others wrote of them, if that was asked for
  echo_sources repeatable{};
};

inline void survey_agent(agent_work& work, const oblivion& asked, person_survey& seen,
                         remains& found) {
  auto& told = seen.told;
  auto texts = texts_of(work, asked.as_person());
  if (asked.options.about && asked.about == nullptr) {
    for (auto& each : texts_about(work, asked.as_person())) {
      seen.about[work.id()].insert(texts.emplace_back(std::move(each)).memory);
    }
  }
  const auto& state = work.org().upkeep();
  std::map<conversation_id, room_count> rooms;
  auto& ids = found.memories[work.id()];
  for (auto& each : texts) {
    told.log_is_short = told.log_is_short || each.stored_at < state.reads_since;
    if (ids.insert(std::move(each.memory)).second) {
      auto& room = rooms.try_emplace(each.conversation, room_count{work.id(), each.conversation})
                       .first->second;
      ++(each.is_message ? room.messages : room.memories);
    }
  }
  for (auto& [id, room] : rooms) {
    told.rooms.push_back(std::move(room));
  }
  if (rooms.empty()) {
    told.agents_without.push_back(work.id());
  }
}

template <std::predicate<const holds&> Covers>
void note_holds(const org_work& unit, forgetting& told, Covers covers) {
  for (const auto& row : unit.rows().all<schema::hold_row>(under())) {
    if (covers(holds{unit, row})) {
      told.holds.push_back(row.name);
    }
  }
}

/// Counts what is there of `ids`, and notes the holds that cover any.
template <record_tables Tables>
void count_texts(const ledger<Tables>& records, const memory_set& ids, forgetting& told) {
  for (const auto& id : ids) {
    told.erased += records.last(id) ? 1 : 0;
  }
  note_holds(records.org(), told, [&](const holds& one) {
    return std::ranges::any_of(ids, [&](const auto& id) { return records.is_held(id, one); });
  });
}

/// For revisions that go while their item stays.
inline void count_revisions(const item_ledger& items,
                            const std::vector<schema::item_revision_row>& theirs,
                            forgetting& told) {
  told.erased += theirs.size();
  note_holds(items.org(), told, [&](const holds& one) {
    return std::ranges::any_of(
        theirs, [&](const auto& of) { return items.is_under(one, items.stored(of)); });
  });
}

inline void survey_space(const item_ledger& items, const oblivion& asked, person_survey& seen,
                         remains& found) {
  constexpr std::chrono::minutes between_clocks{1};
  auto& told = seen.told;
  const auto theirs = items_of(items, asked.them, asked.agent);
  told.items += theirs.own.size();
  for (const auto& id : theirs.own) {
    found.add({{}, items.name(), id});
    told.log_is_short = told.log_is_short || items.stored(items.revisions(id).front()).written_at <
                                                 items.org().upkeep().reads_since;
  }
  for (const auto& [id, revisions] : theirs.revised) {
    told.revised_items.push_back({{}, items.name(), id});
    seen.repeatable.emplace(id.str(), items.stored(revisions.front()).written_at - between_clocks);
    if (asked.options.only_their_revisions) {
      found.items[items.name()].merge(evolved_from(items, revisions));
      if (asked.options.dry_run) {
        count_revisions(items, revisions, told);
      }
    } else {
      found.items[items.name()].merge(items.derived_from(id));
    }
  }
}

/// What a dry run reports: how much would go, and the holds in its way.
inline void foresee(org_work& unit, const oblivion& asked, remains found, forgetting& told) {
  for (const auto& each : asked.options.echoes ? std::span{told.echoes} : std::span<text_ref>{}) {
    found.add(each);
  }
  for (const auto& each : told.revised_items) {
    if (!asked.options.only_their_revisions) {
      found.add(each);
    }
  }
  found.widen(unit);
  for (const auto& [agent, ids] : found.memories) {
    const agent_work work{unit, agent};
    count_texts(work.memories(), ids, told);
    const auto stamps = stamps_of(work, told.accounts);
    note_holds(unit, told, [&](const holds& one) { return is_any_held(work, stamps.live, one); });
  }
  for (const auto& [space, ids] : found.items) {
    count_texts(item_ledger{unit, space}, ids, told);
  }
  told.holds |= ranges::actions::sort | ranges::actions::unique;
}

/// It changes nothing, so however long it takes, no writer waits for it.
inline person_survey survey_of(org_work& unit, const oblivion& asked) {
  locate_first(unit);
  person_survey seen;
  auto& told = seen.told;
  told.accounts = asked.as_person().accounts;
  remains found{asked.about != nullptr ? *asked.about : decltype(seen.about){}};
  asked.in_each_agent(unit, [&](agent_work& work) { survey_agent(work, asked, seen, found); });
  for_each_space(unit, [&](item_ledger& items) { survey_space(items, asked, seen, found); });
  found.widen(unit);
  found.add_to(seen.repeatable);
  const auto echoes = echoes_of(unit, seen.repeatable, asked.agent);
  told.echoes.assign(echoes.begin(), echoes.end());
  if (asked.options.dry_run) {
    foresee(unit, asked, std::move(found), told);
  }
  return seen;
}

}  // namespace tacenda::detail
