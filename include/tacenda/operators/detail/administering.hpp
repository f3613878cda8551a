#pragma once

#include <tacenda/concepts/empty_ids.hpp>
#include <tacenda/keys/detail/enrolling.hpp>
#include <tacenda/operators/detail/in_spaces.hpp>
#include <tacenda/operators/detail/roles.hpp>
#include <tacenda/operators/types.hpp>
#include <tacenda/turns/detail/agents.hpp>
#include <tacenda/turns/detail/conversations.hpp>
#include <tacenda/turns/detail/erasure.hpp>
#include <tacenda/turns/detail/link_codes.hpp>

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

/// What an operator can change. Each takes its permit.
namespace tacenda::detail {

inline token operator_code(const operator_call& call, permit<operator_entry::link_code> allowed) {
  return call.enter(std::move(allowed), [&](agent_work& work) {
    work.record("link.asked", call.fields());
    return mint_code(work, schema::token_purpose::operator_link, call.name().str());
  });
}

inline void configure_agent(const operator_call& call, permit<operator_entry::configure> allowed,
                            const agent_settings& settings) {
  call.enter(std::move(allowed),
             [&](agent_work& work) { reconfigure(work, settings, call.fields()); });
}

inline std::size_t record_forgetting(const operator_call& call, const agent_id& agent,
                                     const person_ref& who, const forget_person_options& options,
                                     std::size_t erased) {
  call.org().record("person.forgotten", call.fields({{"agent", agent.str()},
                                                     field_of(who),
                                                     {"about", options.about ? "true" : "false"},
                                                     {"items", std::to_string(erased)}}));
  return erased;
}

/// Erases from one agent's memories, and learns whom it knew them as.
inline std::size_t forget_in(agent_work& work, const person_ref& who,
                             const forget_person_options& options, identity& them) {
  std::size_t erased = 0;
  for (const auto& account : accounts_of(work, who)) {
    them.learn(work, account);
    erased += erase_person(work, account, options.about);
  }
  return erased;
}

inline std::size_t forget_person(const operator_call& call,
                                 permit<operator_entry::forget_person> allowed,
                                 const person_ref& who, const forget_person_options& options) {
  return call.enter(std::move(allowed), [&](agent_work& work) {
    auto them = identity_of(who, work.limits());
    auto erased = forget_in(work, who, options, them);
    erased += erase_items_of(work.org(), them, work.id());
    return record_forgetting(call, work.id(), who, options, erased);
  });
}

inline std::size_t forget_person_everywhere(
    const operator_call& call, permit<operator_entry::forget_person_everywhere> allowed,
    const person_ref& who, const forget_person_options& options) {
  auto& unit = call.enter(std::move(allowed));
  auto them = identity_of(who, unit.limits());
  std::size_t erased = 0;
  for_each_agent(unit, [&](agent_work& work) { erased += forget_in(work, who, options, them); });
  erased += erase_items_of(unit, them, {});
  return record_forgetting(call, {}, who, options, erased);
}

inline void set_active(agent_work& work, const operator_call& call, bool active) {
  auto agent = work.agent();
  if (std::exchange(agent.active, active) != active) {
    work.save(std::move(agent));
    work.record(active ? "agent.reactivated" : "agent.deactivated", call.fields());
  }
}

inline std::vector<agent_id> offboard(const operator_call& call,
                                      permit<operator_entry::offboard> allowed,
                                      const person_ref& who) {
  auto& unit = call.enter(std::move(allowed));
  auto them = identity_of(who, unit.limits());
  std::vector<agent_id> deactivated;
  for_each_agent(unit, [&](agent_work& work) {
    identity here;
    for (const auto& account : accounts_of(work, who)) {
      here.learn(work, account);
    }
    if (work.agent().type == agent_type::personal &&
        here.accounts.contains(work.agent().principal)) {
      set_active(work, call, false);
      deactivated.push_back(work.id());
    }
    them.users.merge(here.users);
    them.accounts.merge(here.accounts);
  });
  disenrol(unit, them.accounts);
  for (const auto& user : them.users) {
    remove_from_spaces(unit, user, call.fields());
  }
  unit.record("person.offboarded", call.fields({field_of(who)}));
  return deactivated;
}

inline void recover_key(const operator_call& call, permit<operator_entry::recover_key> allowed,
                        const account_id& account) {
  allow_recovery(call.enter(std::move(allowed)), account, call.fields());
}

inline void reactivate(const operator_call& call, permit<operator_entry::reactivate> allowed) {
  call.enter(std::move(allowed), [&](agent_work& work) { set_active(work, call, true); });
}

inline legal_hold hold_from(const schema::hold_row& row) {
  return {row.name, unless_empty(row.agent), unless_empty(row.conversation),
          unless_empty(row.account), unless_empty(row.space)};
}

inline void place_hold(const operator_call& call, permit<operator_entry::hold> allowed,
                       const legal_hold& hold) {
  auto& unit = call.enter(std::move(allowed));
  check_id("name", hold.name, unit.limits());
  check_id("conversation", hold.conversation, unit.limits());
  check_id("author", hold.author, unit.limits());
  // A hold on a misspelt name would keep nothing, and say nothing of it.
  if (hold.agent) {
    as_agent(unit, *hold.agent, [&](agent_work& work) {
      work.check_agent();
      if (hold.conversation && conversation_of(work, *hold.conversation).personal_only) {
        raise(errc::conflict, "personal_only",
              "that conversation is under personal keys only, so no hold can keep it");
      }
    });
  }
  check_id("space", hold.space, unit.limits());
  if (hold.space && !unit.rows().find<schema::registry_row>(*hold.space)) {
    raise(errc::not_found, "space", "there is no space " + hold.space->str());
  }
  const auto known = unit.rows().find<schema::hold_row>(hold.name);
  if (known && hold_from(*known) != hold) {
    raise(errc::conflict, "hold", "a hold of that name covers something else; lift it first");
  }
  const schema::hold_row row{hold.name, hold.agent.value_or(agent_id{}),
                             hold.conversation.value_or(conversation_id{}),
                             hold.author.value_or(account_id{}), hold.space.value_or(space_id{})};
  unit.rows().put(row);
  unit.record("hold.placed", call.fields({{"hold", row.name.str()},
                                          {"agent", row.agent.str()},
                                          {"conversation", row.conversation.str()},
                                          {"account", row.account.str()},
                                          {"space", row.space.str()}}));
}

inline void lift_hold(const operator_call& call, permit<operator_entry::lift_hold> allowed,
                      const hold_id& name) {
  auto& unit = call.enter(std::move(allowed));
  check_id("name", name, unit.limits());
  if (!unit.rows().find<schema::hold_row>(name)) {
    raise(errc::not_found, "hold", "there is no hold " + name.str());
  }
  unit.rows().erase<schema::hold_row>(under(name));
  unit.record("hold.lifted", call.fields({{"hold", name.str()}}));
}

inline std::vector<legal_hold> list_holds(const operator_call& call,
                                          permit<operator_entry::holds> allowed) {
  std::vector<legal_hold> all;
  call.enter(std::move(allowed))
      .rows()
      .scan<schema::hold_row>(under(), {},
                              [&](const schema::hold_row& row) { all.push_back(hold_from(row)); });
  return all;
}

}  // namespace tacenda::detail
