#pragma once

#include <tacenda/operators/types.hpp>
#include <tacenda/records/item_tables.hpp>
#include <tacenda/spaces/detail/access_rows.hpp>
#include <tacenda/spaces/rules/guards.hpp>
#include <tacenda/text/validate.hpp>
#include <tacenda/turns/detail/people.hpp>

#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <utility>
#include <variant>

/// What forgetting and offboarding do to spaces.
namespace tacenda::detail {

/// Everything that one person is known as.
struct identity {
  std::set<account_id> accounts{};
  std::set<user_id> users{};

  /// Adds whom this agent knows the account to be.
  void learn(const agent_work& work, const account_id& account) {
    const auto them = person_of(work, account);
    accounts.insert(them.accounts.begin(), them.accounts.end());
    for (const auto& mapped : rows_of<schema::user_row>(work, them.accounts)) {
      users.insert(mapped.user);
    }
  }

  [[nodiscard]] bool wrote(const schema::item_row& item) const {
    const auto is = [&](const user_id& user) {
      const auto spelt = party{user}.str();
      return item.author == spelt || item.editor == spelt;
    };
    return accounts.contains(item.account) || std::ranges::any_of(users, is);
  }
};

inline identity identity_of(const person_ref& who, const limits& most) {
  if (const auto* user = std::get_if<user_id>(&who)) {
    check_id("user", *user, most);
    return {.users = {*user}};
  }
  check_id("account", std::get<account_id>(who), most);
  return {.accounts = {std::get<account_id>(who)}};
}

inline audit_fields::value_type field_of(const person_ref& who) {
  return {std::holds_alternative<user_id>(who) ? "user" : "account",
          std::visit([](const auto& name) { return name.str(); }, who)};
}

/// The account itself, or those that this agent maps to the user.
inline account_set accounts_of(const agent_work& work, const person_ref& who) {
  if (const auto* account = std::get_if<account_id>(&who)) {
    return {*account};
  }
  account_set accounts;
  work.rows().scan<schema::user_row>(under(), {}, [&](schema::user_row&& row) {
    if (row.user == std::get<user_id>(who)) {
      accounts.push_back(std::move(row.account));
    }
  });
  return accounts;
}

/// Erases each item that has a revision of theirs; only through `agent`, unless that is empty.
inline std::size_t erase_items_of(org_work& unit, const identity& them, const agent_id& agent) {
  std::size_t gone = 0;
  for (const auto& listed : unit.rows().all<schema::registry_row>(under())) {
    gone += in_space(unit, listed.space, [&](item_ledger& items) {
      memory_set doomed;
      items.rows().scan<schema::item_row>(under(), {}, [&](schema::item_row&& item) {
        if (them.wrote(item) && (agent.empty() || item.through == agent)) {
          doomed.insert(std::move(item.item));
        }
      });
      return items.destroy(std::move(doomed)).size();
    });
  }
  return gone;
}

/// Where the wildcard would give them more than their own record does, that record stays, emptied.
inline access_list without_user(access_list space, const user_id& user) {
  const party who{user};
  if (space.seats.roles_of(view_of(who))) {
    const bool would_rise = is_held_below_wildcard(space, who);
    space.seats.set_roles(who, would_rise ? std::optional{member_roles{}} : std::nullopt);
    drop_owners_if_emptied(space);
  }
  drop_grants_of(space, who);
  return space;
}

/// Ends a user's memberships, grants and delegations. Even a last owner goes: an admin can name
/// another.
inline void remove_from_spaces(org_work& unit, const user_id& user, const audit_fields& by) {
  for (const auto& listed : unit.rows().all<schema::registry_row>(under())) {
    const auto before = load_access(unit, listed.space);
    auto after = without_user(before, user);
    if (after.seats != before.seats) {
      save_access(unit, listed.space, before, after);
      auto fields = by;
      fields.insert(fields.end(), {{"space", listed.space.str()}, {"member", party{user}.str()}});
      unit.record("member.removed", fields);
    }
  }
  for (const auto& given : unit.rows().all<schema::delegation_row>(under())) {
    if (given.user == user) {
      unit.rows().erase<schema::delegation_row>(under(given.name));
    }
  }
}

}  // namespace tacenda::detail
