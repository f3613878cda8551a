#pragma once

#include <tacenda/keys/detail/enrolling.hpp>
#include <tacenda/operators/detail/in_spaces.hpp>
#include <tacenda/operators/detail/roles.hpp>
#include <tacenda/operators/types.hpp>
#include <tacenda/turns/detail/agents.hpp>
#include <tacenda/turns/detail/conversations.hpp>
#include <tacenda/turns/detail/erasure.hpp>
#include <tacenda/turns/detail/link_codes.hpp>

#include <range/v3/action/sort.hpp>
#include <range/v3/action/unique.hpp>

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

inline erasure record_forgetting(const operator_call& call, const agent_id& agent,
                                 const person_ref& who, const forget_person_options& options,
                                 erasure gone) {
  call.org().record("person.forgotten", call.fields({{"agent", agent.str()},
                                                     field_of(who),
                                                     {"about", options.about ? "true" : "false"},
                                                     {"items", std::to_string(gone.erased)}}));
  gone.stamps |= ranges::actions::sort | ranges::actions::unique;
  gone.accounts |= ranges::actions::sort | ranges::actions::unique;
  return gone;
}

/// Erases from one agent's memories, and learns whom it knew them as.
inline void forget_in(agent_work& work, const person_ref& who, const forget_person_options& options,
                      identity& them, erasure& gone) {
  for (const auto& account : accounts_of(work, who)) {
    them.learn(work, account);
    const auto more = erase_person(work, account, options.about);
    gone.erased += more.erased;
    gone.stamps.insert(gone.stamps.end(), more.stamps.begin(), more.stamps.end());
    gone.accounts.insert(gone.accounts.end(), more.accounts.begin(), more.accounts.end());
  }
}

inline erasure forget_person(const operator_call& call,
                             permit<operator_entry::forget_person> allowed, const person_ref& who,
                             const forget_person_options& options) {
  return call.enter(std::move(allowed), [&](agent_work& work) {
    auto them = identity_of(who, work.limits());
    erasure gone;
    forget_in(work, who, options, them, gone);
    gone.erased += erase_items_of(work.org(), them, work.id());
    return record_forgetting(call, work.id(), who, options, std::move(gone));
  });
}

inline erasure forget_person_everywhere(const operator_call& call,
                                        permit<operator_entry::forget_person_everywhere> allowed,
                                        const person_ref& who,
                                        const forget_person_options& options) {
  auto& unit = call.enter(std::move(allowed));
  auto them = identity_of(who, unit.limits());
  erasure gone;
  for_each_agent(unit, [&](agent_work& work) { forget_in(work, who, options, them, gone); });
  gone.erased += erase_items_of(unit, them, {});
  return record_forgetting(call, {}, who, options, std::move(gone));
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

}  // namespace tacenda::detail
