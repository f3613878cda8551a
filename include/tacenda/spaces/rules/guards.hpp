#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/spaces/decision.hpp>
#include <tacenda/spaces/rules/access_list.hpp>

#include <span>

/// Changes of access, as pure functions from one access list to the next. Each is for a caller whom
/// the decision has already let in, and raises if a guard refuses.
namespace tacenda::detail {

struct changer {
  caller_view who;  ///< its organisation is taken to be the space's
  timestamp now;
};

/// The lower of the caller's ids' records. An admin, and the sole owner of an individual space,
/// count as owners.
governance_role rank_of(const changer& by, const access_list& space);

access_list with_members(const changer& by, access_list space, std::span<const member> added);

/// With no members a space is individual again, which would hand all that they wrote to an owner
/// who had been removed.
void drop_owners_if_emptied(access_list& space);

/// Those that a former member holds, and those that they gave.
void drop_grants_of(access_list& space, const party& who);

void check_open(const caller_view& who, const access_list& space);

/// Whether a user would have more by the wildcard than their own record gives them.
bool is_held_below_wildcard(const access_list& space, const party& who);

access_list without_member(const changer& by, const access_list& before, const party& who);

access_list with_grant(const changer& by, const access_list& before, const grant_info& grant);

access_list with_settings(const changer& by, const access_list& before,
                          const space_settings& settings);

/// Whether an archived or frozen space still serves this entry. `update_space` is asked again about
/// what it changes.
bool survives_closing(const space_entry& asked);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/spaces/rules/guards.ipp>
#endif
