#pragma once

#include <tacenda/policy/action.hpp>
#include <tacenda/policy/roles.hpp>
#include <tacenda/policy/rule.hpp>

// Facts about a policy, for `static_assert`. A role or action that is foreign to the policy is a
// compile error, so that no claim holds merely because of a slip.

namespace tacenda {
namespace detail {

template <class Policy, detail::scoped_enum Axis, detail::scoped_enum Action>
consteval bool role_holds(Axis role, Action action, bool owning) {
  static_assert(well_formed<Policy>);
  require_action_enum<Action, first_action<action_of<Policy, Axis>, Action>, Axis>();
  return role_rule_of<Policy>(role).allows(action_set{action}, owning);
}

}  // namespace detail

/// `Role` does not hold `Action`, not even on the caller's own items.
template <class Policy, auto Role, auto Action>
inline constexpr bool never = !detail::role_holds<Policy>(Role, Action, true);

/// `Role` holds `Action` on every item.
template <class Policy, auto Role, auto Action>
inline constexpr bool always = detail::role_holds<Policy>(Role, Action, false);

/// `Role` holds `Action` on the caller's own items, and on no others.
template <class Policy, auto Role, auto Action>
inline constexpr bool own_only = !never<Policy, Role, Action> && !always<Policy, Role, Action>;

/// `Role` opens `Entry`, at least for the caller's own items.
template <class Policy, auto Role, class Entry>
inline constexpr bool reaches = rule_for<Policy, Entry>.admits(Role, true);

/// A holder of `Role` is refused `Entry`, whatever other roles and rights they have.
template <class Policy, auto Role, class Entry>
inline constexpr bool barred = rule_for<Policy, Entry>.bars(Role);

}  // namespace tacenda
