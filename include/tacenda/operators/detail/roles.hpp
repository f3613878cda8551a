#pragma once

#include <tacenda/operators/policy.hpp>
#include <tacenda/operators/types.hpp>
#include <tacenda/text/validate.hpp>
#include <tacenda/turns/detail/agent_work.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <string>
#include <utility>

/// Appointing operators, and asking the gate on their behalf.
namespace tacenda::detail {

template <std::invocable<agent_work&> Visit>
void for_each_agent(org_work& unit, Visit visit) {
  for (const auto& listed : unit.rows().all<schema::roster_row>(under())) {
    as_agent(unit, listed.agent, visit);
  }
}

/// Replaces the operator's role. Their link to a person ends wherever they no longer operate.
inline void appoint(org_work& unit, const operator_id& name, const appointment& given) {
  check_id("operator", name, unit.limits());
  if (given.agents.empty() == (given.role == operator_role::agent_operator)) {
    refuse_field("agents", "must be named for an agent_operator, and for no other role");
  }
  audit_fields fields{{"operator", name.str()}, {"role", std::string{name_of(given.role)}}};
  for (const auto& agent : given.agents) {
    as_agent(unit, agent, [](agent_work& work) { work.check_agent(); });
    fields.emplace_back("agent", agent.str());
  }
  unit.rows().put(schema::operator_row{name, given.role});
  for_each_agent(unit, [&](agent_work& work) {
    auto post = work.rows().find<schema::post_row>(name).value_or(schema::post_row{name});
    post.assigned = std::ranges::find(given.agents, work.id()) != given.agents.end();
    if (post.assigned || (given.role == operator_role::owner && !post.account.empty())) {
      work.rows().put(post);
    } else {
      work.rows().erase<schema::post_row>(under(name));
    }
  });
  if (given.role == operator_role::none) {
    unit.rows().erase<schema::operator_row>(under(name));
  }
  unit.record("operator.appointed", fields);
}

/// One operator's call. Roles are read, and the permit made and spent, in the call's transaction.
class operator_call {
 public:
  operator_call(org_work& unit, const policy_table& policy, const operator_ref& who)
      : unit_(&unit), policy_(&policy), name_(who.id), roles_(who.roles) {
    check_id("operator", name_, unit.limits());
    check_roles(policy, roles_);
  }

  [[nodiscard]] org_work& org() const { return *unit_; }
  [[nodiscard]] const operator_id& name() const { return name_; }

  /// Raises unless the policy's rule at `position` allows it, on an agent or on the organisation.
  template <class Target>
  void check(std::size_t position, const Target& target) const {
    policy_->check(
        position,
        bits_of<operator_policy>(role_towards(target)) | host_roles_access::bits_of(roles_), false);
  }

  template <class Entry>
  [[nodiscard]] permit<Entry> authorize(const target_of<Entry>& target) const {
    check(rule_for<operator_policy, Entry>.position, target);
    return permits_.issue<Entry>(target);
  }

  /// Spends a permit for an agent, and runs `act` on that agent's rows.
  template <std::derived_from<operator_entry::on_agent> Entry, std::invocable<agent_work&> Act>
  auto enter(permit<Entry> allowed, Act act) const {
    return as_agent(*unit_, permits_.redeem(std::move(allowed)).value(), [&](agent_work& work) {
      work.check_agent();
      return act(work);
    });
  }

  template <std::derived_from<operator_entry::on_org> Entry>
  [[nodiscard]] org_work& enter(permit<Entry> allowed) const {
    permits_.redeem(std::move(allowed)).value();
    return *unit_;
  }

  [[nodiscard]] bool runs(const agent_id& agent) const {
    return role_towards(agent) != operator_role::none;
  }

  [[nodiscard]] bool is_owner() const { return role_towards(unit_->org()) == operator_role::owner; }

  /// Who is acting, and then `more`, for an audit record.
  [[nodiscard]] audit_fields fields(audit_fields more = {}) const {
    more.insert(more.begin(), {{"operator", name_.str()}, {"roles", role_names(roles_)}});
    return more;
  }

 private:
  [[nodiscard]] operator_role role_towards(const org_id& /*org*/) const {
    return unit_->rows().find<schema::operator_row>(name_).value_or(schema::operator_row{}).role;
  }

  [[nodiscard]] operator_role role_towards(const agent_id& agent) const {
    check_id("agent", agent, unit_->limits());
    const auto role = role_towards(unit_->org());
    if (role != operator_role::agent_operator) {
      return role;
    }
    const auto post = unit_->rows().within(agent).find<schema::post_row>(name_);
    return post && post->assigned ? role : operator_role::none;
  }

  org_work* unit_;
  const policy_table* policy_;
  operator_id name_;
  host_roles<operator_policy> roles_;
  permit_desk permits_;
};

}  // namespace tacenda::detail
