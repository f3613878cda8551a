#pragma once

// One function and one sentence for each way to get a policy wrong. The compiler prints the
// template arguments beside the sentence, and that is what names the offender.

namespace tacenda::detail::require {

template <class Entry, class Policy, bool Holds>
constexpr void entry_has_a_rule() {
  static_assert(Holds, "tacenda: this entry point has no rule in the policy");
}

template <class Entry, bool Holds>
constexpr void entry_is_mapped_once() {
  static_assert(Holds, "tacenda: this entry point is mapped twice");
}

template <class Entry, bool Holds>
constexpr void entry_is_reachable() {
  static_assert(Holds, "tacenda: no role can reach this entry point");
}

template <class Member, class Policy, bool Holds>
constexpr void api_member_has_a_rule() {
  static_assert(Holds, "tacenda: the policy does not cover this member of the API");
}

template <auto Role, bool Holds>
constexpr void role_has_a_row() {
  static_assert(Holds, "tacenda: this role has no row in its axis");
}

template <auto Role, bool Holds>
constexpr void role_has_one_row() {
  static_assert(Holds, "tacenda: this role has two rows");
}

template <auto Role, class Axis, bool Holds>
constexpr void role_is_of_axis() {
  static_assert(Holds, "tacenda: this role belongs to another axis");
}

template <auto Higher, auto Lower, bool Holds>
constexpr void role_includes_lower() {
  static_assert(Holds, "tacenda: this role lacks an action that a lower role has");
}

template <class Axis, class Policy, bool Holds>
constexpr void axis_is_in_policy() {
  static_assert(Holds, "tacenda: this enum is not an axis of the policy");
}

template <class Axis, bool Holds>
constexpr void axis_is_given_once() {
  static_assert(Holds, "tacenda: this axis is given twice");
}

template <class Action, class Axis, bool Holds>
constexpr void action_is_of_axis() {
  static_assert(Holds, "tacenda: this action is not of the enum that the axis uses");
}

}  // namespace tacenda::detail::require
