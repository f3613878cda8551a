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

template <class Entry, bool Holds>
constexpr void changed_entry_has_a_row() {
  static_assert(Holds, "tacenda: this entry point has no row to widen or narrow");
}

template <class Entry, bool Holds>
constexpr void sending_has_a_destination() {
  static_assert(Holds, "tacenda: this entry point sends, so it needs a turn and a destination");
}

template <class Policy, bool Holds>
constexpr void roles_fit_a_word() {
  static_assert(Holds, "tacenda: a service's policy has at most 63 roles");
}

template <class Axis, bool Holds>
constexpr void role_is_the_hosts() {
  static_assert(Holds, "tacenda: the service finds the role on this axis itself");
}

// `no_wider_than`

template <class Entry, class Roles, bool Holds>
constexpr void no_wider_for_roles() {
  static_assert(Holds, "tacenda: these roles gain this entry point");
}

template <class Entry, bool Holds>
constexpr void no_wider_for_rights() {
  static_assert(Holds, "tacenda: a right without a role gains this entry point");
}

template <class Entry, bool Holds>
constexpr void still_sends() {
  static_assert(Holds, "tacenda: this entry point no longer asks where it sends");
}

// The floor

template <class Axis, bool Holds>
constexpr void shipped_axis_is_kept() {
  static_assert(Holds, "tacenda: this shipped axis is changed, moved or missing; use extend");
}

template <class Entry, bool Holds>
constexpr void shipped_entry_is_kept() {
  static_assert(Holds,
                "tacenda: this shipped entry point is replaced, moved or missing; use extend");
}

template <class Entry, class Axis, bool Holds>
constexpr void widening_opens_something() {
  static_assert(Holds, "tacenda: no role on this axis holds this entry point's action");
}

template <class Entry, bool Holds>
constexpr void right_is_the_services() {
  static_assert(Holds, "tacenda: the service does not give this entry point by such a right");
}

template <class Entry, bool Holds>
constexpr void observed_does_nothing() {
  static_assert(Holds, "tacenda: an observed author may not use this entry point");
}

template <class Entry, class Roles, bool Holds>
constexpr void only_on_own_memory() {
  static_assert(Holds, "tacenda: these roles could share or revise another's memory");
}

template <class Entry, class Roles, bool Holds>
constexpr void hearing_is_kept() {
  static_assert(Holds, "tacenda: opening this entry point to these roles changes who hears what");
}

template <class Entry, bool Holds>
constexpr void content_is_closed_to_admins() {
  static_assert(Holds, "tacenda: this entry point would open content to an admin");
}

template <class Entry, class Roles, bool Holds>
constexpr void organisations_stay_apart() {
  static_assert(Holds, "tacenda: this entry point would let these roles cross organisations");
}

}  // namespace tacenda::detail::require
