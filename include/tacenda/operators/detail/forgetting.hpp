#pragma once

#include <tacenda/operators/detail/surveying.hpp>
#include <tacenda/turns/detail/erasure.hpp>
#include <tacenda/turns/detail/forgotten.hpp>
#include <tacenda/turns/detail/locating.hpp>
#include <tacenda/turns/detail/noting.hpp>
#include <tacenda/turns/detail/veiling.hpp>

#include <range/v3/action/sort.hpp>

#include <string>
#include <utility>

/// Erasing a person, or one text.
namespace tacenda::detail {

/// `by` starts its record in the log.
inline forgetting forget(org_work& unit, const oblivion& asked, audit_fields by) {
  locate_first(unit);
  forgetting done;
  remains others;
  if (asked.options.about) {
    others.memories = asked.about != nullptr ? *asked.about : survey_of(unit, asked).about;
  }
  if (asked.options.echoes) {
    unit.link_records();
    done.echoes = survey_of(unit, asked).told.echoes;  // again, or the newest would be missed
    for (const auto& each : done.echoes) {
      others.add(each);
      by.emplace_back("memory", each.id.str());
    }
  }
  const auto them = asked.as_person();
  asked.in_each_agent(unit, [&](agent_work& work) {
    auto more = erase_person(work, them, others.memories[work.id()]);
    done.erased += more.erased;
    std::ranges::move(more.stamps, std::back_inserter(done.stamps));
  });
  for_each_space(unit, [&](item_ledger& items) {
    auto [doomed, revised] = items_of(items, asked.them, asked.agent);
    doomed.merge(others.items[items.name()]);
    for (const auto& [id, revisions] : revised) {
      if (!asked.options.only_their_revisions) {
        doomed.insert(id);
      } else if (items.last(id)) {
        done.erased += undo_revisions(items, id, revisions);
      }
    }
    done.erased += destroy_in_steps(items, std::move(doomed));
  });
  for (const auto& account : them.accounts) {
    unit.rows().put(schema::forgotten_row{forgotten_name(unit.host(), asked.agent, account),
                                          asked.as_of.value_or(unit.now())});
  }
  auto state = unit.upkeep();
  ++state.people_forgotten;
  unit.save(state);
  by.insert(by.end(), {{"about", asked.options.about ? "true" : "false"},
                       {"only_their_revisions", asked.options.only_their_revisions ? "true" : ""},
                       {"items", std::to_string(done.erased)}});
  unit.record("person.forgotten", by);
  done.stamps |= ranges::actions::sort;
  return done;
}

inline oblivion oblivion_for(const operator_call& call,
                             permit<operator_entry::forget_person> allowed, const person_ref& who,
                             const forget_person_options& options) {
  return call.enter(std::move(allowed), [&](const agent_work& work) {
    return oblivion{identity_in(work, who), work.id(), options};
  });
}

inline oblivion oblivion_for(const operator_call& call,
                             permit<operator_entry::forget_person_everywhere> allowed,
                             const person_ref& who, const forget_person_options& options) {
  return {identity_everywhere(call.enter(std::move(allowed)), who), {}, options};
}

template <class Entry>
person_survey survey_person(const operator_call& call, permit<Entry> allowed, const person_ref& who,
                            const forget_person_options& options) {
  return survey_of(call.org(), oblivion_for(call, std::move(allowed), who, options));
}

template <class Entry>
forgetting forget_person(const operator_call& call, permit<Entry> allowed, const person_ref& who,
                         const forget_person_options& options, const person_survey& seen) {
  auto asked = oblivion_for(call, std::move(allowed), who, options);
  asked.about = &seen.about;
  return forget(call.org(), asked, call.fields({{"agent", asked.agent.str()}, field_of(who)}));
}

inline memory_set imported_twins_of(const agent_work& work, const memory_id& id) {
  const auto entry = work.memories().stored(work.memories().last(id).value());
  return entry.kind == schema::entry_kind::message ? companions_of(work, id) : memory_set{};
}

inline std::size_t remove_memory(const operator_call& call,
                                 permit<operator_entry::remove_memory> allowed, const memory_id& id,
                                 std::string_view reason) {
  auto& unit = call.enter(std::move(allowed));
  check_id("id", id, unit.limits());
  check_note("reason", reason, unit.limits().title_bytes, "title_bytes");
  if (is_blank(reason)) {
    refuse_field("reason", "is empty");
  }
  std::size_t gone = 0;
  memory_set ids{id};
  auto fields = call.fields();
  for_each_agent(unit, [&](agent_work& work) {
    if (call.oversees(work.id()) && work.memories().last(id)) {
      ids.merge(imported_twins_of(work, id));
      gone += destroy_in_steps(work, ids);
      fields.emplace_back("agent", work.id().str());
    }
  });
  if (gone == 0 && call.oversees_all()) {
    for_each_space(unit, [&](item_ledger& items) {
      if (items.last(id)) {
        gone += destroy_in_steps(items, {id});
        fields.emplace_back("space", items.name().str());
      }
    });
  }
  if (gone == 0) {
    raise(errc::not_found, "memory", "there is no such memory");
  }
  add_each(fields, "memory", ids);
  fields.insert(fields.end(), {{"reason", std::string{reason}}, {"items", std::to_string(gone)}});
  unit.record("memory.removed", fields);
  return gone;
}

}  // namespace tacenda::detail
