#pragma once

#include <tacenda/spaces/access.hpp>
#include <tacenda/spaces/detail/access_rows.hpp>
#include <tacenda/spaces/detail/governing.hpp>
#include <tacenda/spaces/detail/space_call.hpp>
#include <tacenda/text/validate.hpp>

#include <string>
#include <utility>
#include <vector>

/// Members, grants and delegations. Each call takes its permit.
namespace tacenda::detail {

inline space_members list_space_members(const space_call& call,
                                        permit<entry::list_space_members> allowed) {
  return call.enter(std::move(allowed)).list->seats.list(call.org().now());
}

inline void add_space_members(const space_call& call, permit<entry::add_space_member> allowed,
                              const std::vector<member>& added) {
  const auto space = call.enter(std::move(allowed));
  auto fields = checked_fields_of(added, call.org().limits());
  commit_change(call, space, with_members(call.as_changer(), *space.list, added), "member.set",
                std::move(fields));
}

inline void remove_space_member(const space_call& call, permit<entry::remove_space_member> allowed,
                                const party& who) {
  const auto space = call.enter(std::move(allowed));
  check_party("member", who, wildcard::allowed, call.org().limits());
  commit_change(call, space, without_member(call.as_changer(), *space.list, who), "member.removed",
                {{"member", who.str()}});
}

inline audit_fields checked_fields_of(const content_actions& actions,
                                      std::optional<timestamp> expires, timestamp now) {
  const action_set content{action::read, action::write, action::update, action::erase};
  if (actions.empty() || !content.includes(set_of(actions))) {
    refuse_field("actions", "must be some of read, write, update and delete");
  }
  if (expires && *expires <= now) {
    refuse_field("expires", "is in the past");
  }
  audit_fields fields{
      {"expires", expires ? std::to_string(expires->time_since_epoch().count()) : ""}};
  for (const auto each : actions) {
    fields.emplace_back("action", name_of(each));
  }
  return fields;
}

inline grant_id give_grant(const space_call& call, permit<entry::grant> allowed,
                           const grant_terms& terms) {
  const auto space = call.enter(std::move(allowed));
  const auto& unit = call.org();
  check_party("holder", terms.holder, wildcard::refused, unit.limits());
  auto fields = checked_fields_of(terms.actions, terms.expires, unit.now());
  check_limit("the number of grants", space.list->seats.list(unit.now()).grants.size() + 1,
              unit.limits().members, "members");
  const grant_info made{grant_id{unit.host().random_text(24)}, terms, call.who().user,
                        call.who().agent};
  fields.insert(fields.begin(), {{"grant", made.id.str()}, {"holder", terms.holder.str()}});
  commit_change(call, space, with_grant(call.as_changer(), *space.list, made), "grant.given",
                std::move(fields));
  return made.id;
}

inline void revoke_grant(const space_call& call, permit<entry::revoke> allowed,
                         const grant_id& id) {
  const auto space = call.enter(std::move(allowed));
  auto changed = *space.list;
  if (changed.seats.revoke_if([&](const grant_info& grant) { return grant.id == id; }) == 0) {
    raise(errc::not_found, "grant", "the space has no such grant");
  }
  commit_change(call, space, std::move(changed), "grant.revoked", {{"grant", id.str()}});
}

inline delegation_id delegate(const space_call& call, permit<entry::delegate> allowed,
                              const delegation_terms& terms) {
  const auto whose = call.redeem(std::move(allowed));
  auto& unit = call.org();
  check_id("caller.user", whose.user, unit.limits());
  check_id("agent", terms.agent, unit.limits());
  check_id("session", terms.session, unit.limits());
  check_limit("the number of spaces", terms.spaces.size(), unit.limits().results, "results");
  auto fields = checked_fields_of(terms.actions, terms.expires, unit.now());
  for (const auto& name : terms.spaces) {
    check_id("spaces", name, unit.limits());
    fields.emplace_back("space", name.str());
  }
  delegation_id made{unit.host().random_text(24)};
  unit.rows().put(schema::delegation_row{made, whose.user, terms.agent,
                                         terms.session.value_or(session_id{}),
                                         to_lines(terms.actions), terms.spaces, terms.expires});
  fields.insert(fields.begin(), {{"name", made.str()}, {"delegate", terms.agent.str()}});
  unit.record("delegation.given", call.fields(std::move(fields)));
  return made;
}

/// Another user's delegation and an unknown one look alike.
inline void revoke_delegation(const space_call& call, permit<entry::revoke_delegation> allowed,
                              const delegation_id& id) {
  const auto whose = call.redeem(std::move(allowed));
  auto& unit = call.org();
  check_id("delegation", id, unit.limits());
  const auto given = unit.rows().find<schema::delegation_row>(id);
  if (!given || (given->user != whose.user && call.who().role == org_role::user)) {
    raise(errc::not_found, "delegation", "the caller gave no such delegation");
  }
  unit.rows().erase<schema::delegation_row>(under(id));
  unit.record("delegation.revoked", call.fields({{"name", id.str()}}));
}

}  // namespace tacenda::detail
