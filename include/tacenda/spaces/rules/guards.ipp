#pragma once

#include <tacenda/concepts/error.hpp>
#include <tacenda/spaces/rules/guards.hpp>

#include <algorithm>
#include <bitset>
#include <cstddef>
#include <optional>
#include <string>

namespace tacenda::detail {

/// Each entry point that a caller can use: on another's item and on its own, with its grants and
/// without. A grant ends, so a role that is raised beneath one is still a rise.
using abilities = std::bitset<4 * rules_of<space_policy>.size()>;

inline abilities abilities_of(const caller_view& who, const access_list& space, timestamp now) {
  auto facts = space.facts_for(who, who.org, now);
  abilities can;
  std::size_t next = 0;
  for (const auto grants : {facts.seats.grants, action_set{}}) {
    facts.seats.grants = grants;
    for (const auto& item : {item_facts{}, item_facts{who.author()}}) {
      facts.item = item;
      for (const auto& asked : rules_of<space_policy>) {
        can[next++] = decide(who, asked, facts, now).allowed;
      }
    }
  }
  return can;
}

/// Compares what the decision gives, so no route is missed. Neither id may gain when used alone
/// either: a user could otherwise keep what their agent lent them, and an agent what its user did.
inline void check_no_rise(const changer& by, const access_list& before, const access_list& after) {
  auto user = by.who;
  auto agent = by.who;
  user.agent = agent.user = {};
  for (const auto& who : {by.who, user, agent}) {
    if ((abilities_of(who, after, by.now) & ~abilities_of(who, before, by.now)).any()) {
      raise(errc::denied, "self_promotion", "the change would raise the caller's own access");
    }
  }
}

TACENDA_BODY governance_role rank_of(const changer& by, const access_list& space) {
  const auto facts = space.facts_for(by.who, by.who.org, by.now);
  if (by.who.role != org_role::user || (space.individual() && is_sole_owner(by.who, facts))) {
    return governance_role::owner;
  }
  const auto found = records_for(by.who, facts.seats, facts.path);
  const member_roles top{.governance = governance_role::owner};
  return found.member
             ? std::min(found.user.value_or(top).governance, found.agent.value_or(top).governance)
             : governance_role::none;
}

/// A user with no record of their own has the wildcard's.
inline governance_role governance_of(const party& who, const access_list& space) {
  auto roles = space.seats.roles_of(view_of(who));
  if (!roles && who.kind() == party_kind::user) {
    roles = space.seats.roles_of({});
  }
  return roles.value_or(member_roles{}).governance;
}

inline bool has_governance_owner(const access_list& space) {
  bool found = false;
  space.seats.for_each([&](const party_view&, const seat& held) {
    found = found || (held.roles && held.roles->governance == governance_role::owner);
  });
  return found;
}

/// No roles removes the member.
inline void set_member(access_list& space, governance_role rank, const party& who,
                       std::optional<member_roles> roles) {
  const auto old = space.seats.roles_of(view_of(who)).value_or(member_roles{});
  const auto before = governance_of(who, space);
  space.seats.set_roles(who, roles);
  if (std::max(before, governance_of(who, space)) > rank) {
    raise(errc::denied, "above_own_role",
          "nobody gives, changes or removes a governance role above their own");
  }
  if (old.governance == governance_role::owner && !has_governance_owner(space)) {
    raise(errc::denied, "last_owner", "a space cannot lose its last owner");
  }
}

TACENDA_BODY access_list with_members(const changer& by, access_list space,
                                      std::span<const member> added) {
  std::optional<party> founder;
  if (space.individual() && !space.owners.parties().empty() && !added.empty()) {
    if (space.owners.parties().size() > 1) {
      raise(errc::denied, "several_owners", "a space with several owners cannot be given members");
    }
    if (by.who.role != org_role::root &&
        !is_sole_owner(by.who, space.facts_for(by.who, by.who.org, by.now))) {
      raise(errc::denied, "first_member", "only its owner gives a space its first member");
    }
    // The space stops being individual, so its owner keeps it by becoming a member.
    founder = space.owners.parties().front();
    space.seats.set_roles(*founder, member_roles{content_role::editor, governance_role::owner});
  }
  const auto before = space;
  const auto rank = rank_of(by, space);
  for (const auto& [who, roles] : added) {
    if (who != founder) {
      set_member(space, rank, who, roles);
    }
  }
  check_no_rise(by, before, space);
  return space;
}

TACENDA_BODY void drop_owners_if_emptied(access_list& space) {
  if (space.individual()) {
    space.owners = {};
  }
}

TACENDA_BODY void drop_grants_of(access_list& space, const party& who) {
  const auto gave = [&](const grant_info& grant) {
    if (who.kind() == party_kind::everyone) {
      return !grant.giving_user.empty() &&
             !space.seats.roles_of({party_kind::user, grant.giving_user.str()});
    }
    return who == party{grant.giving_user} || who == party{grant.giving_agent};
  };
  space.seats.revoke_if(
      [&](const auto& grant) { return grant.terms.holder == who || gave(grant); });
}

TACENDA_BODY void check_open(const caller_view& who, const access_list& space) {
  if (space.state != space_state::active && who.role != org_role::root) {
    const std::string state{name_of(space.state)};
    raise(errc::denied, state, "the space is " + state);
  }
}

TACENDA_BODY bool is_held_below_wildcard(const access_list& space, const party& who) {
  const auto theirs = space.seats.roles_of(view_of(who));
  const auto anyones = space.seats.roles_of({}).value_or(member_roles{});
  return who.kind() == party_kind::user && theirs &&
         (anyones.content > theirs->content || anyones.governance > theirs->governance);
}

TACENDA_BODY access_list without_member(const changer& by, const access_list& before,
                                        const party& who) {
  if (!before.seats.roles_of(view_of(who))) {
    raise(errc::not_found, "member", "there is no such member");
  }
  if (is_held_below_wildcard(before, who)) {
    check_open(by.who, before);  // this removal gives access
  }
  auto space = before;
  set_member(space, rank_of(by, before), who, std::nullopt);
  drop_owners_if_emptied(space);
  drop_grants_of(space, who);
  check_no_rise(by, before, space);
  return space;
}

/// By role alone: neither own-item actions nor the giver's own grants can be passed on.
inline bool may_grant(const changer& by, const access_list& space, action_set actions) {
  const auto found = records_for(by.who, space.seats.facts_for(by.who.user, by.who.agent, by.now),
                                 space.settings.path);
  const auto allows = [&](const std::optional<member_roles>& record) {
    return !record || role_rule_of<space_policy>(record->content).allows(actions, false);
  };
  return by.who.role == org_role::root ||
         (found.member && allows(found.user) && allows(found.agent));
}

TACENDA_BODY access_list with_grant(const changer& by, const access_list& before,
                                    const grant_info& grant) {
  if (!may_grant(by, before, set_of(grant.terms.actions))) {
    raise(errc::denied, "beyond_own_actions",
          "a grant lists only actions that its giver's role has");
  }
  auto space = before;
  space.seats.revoke_if([&](const auto& old) { return !is_live(old, by.now); });
  space.seats.add(grant);
  check_no_rise(by, before, space);
  return space;
}

TACENDA_BODY access_list with_settings(const changer& by, const access_list& before,
                                       const space_settings& settings) {
  if (settings.path != before.settings.path && rank_of(by, before) != governance_role::owner) {
    raise(errc::denied, "owner_only", "only an owner changes the principal path");
  }
  auto space = before;
  space.settings = settings;
  check_no_rise(by, before, space);
  return space;
}

TACENDA_BODY bool survives_closing(const space_entry& asked) {
  return asked.action == action_set{action::read} || asked.uses<org_role>() ||
         is_one_of<entry::remove_space_member, entry::revoke, entry::update_space,
                   entry::archive_space, entry::delete_space, entry::job_status, entry::job_cancel>(
             asked);
}

}  // namespace tacenda::detail
