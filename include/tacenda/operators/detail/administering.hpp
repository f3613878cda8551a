#pragma once

#include <tacenda/keys/detail/enrolling.hpp>
#include <tacenda/operators/detail/in_spaces.hpp>
#include <tacenda/operators/detail/roles.hpp>
#include <tacenda/operators/types.hpp>
#include <tacenda/turns/detail/agents.hpp>
#include <tacenda/turns/detail/conversations.hpp>
#include <tacenda/turns/detail/erasure.hpp>
#include <tacenda/turns/detail/link_codes.hpp>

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
