#pragma once

#include <tacenda/concepts/error.hpp>
#include <tacenda/policy/rule.hpp>

#include <cstddef>
#include <string>
#include <string_view>

// The words in which a policy refuses.

namespace tacenda::detail {

inline std::string role_on(const role_rule& role, const axis_rule& axis) {
  return std::string{role.name.empty() ? "no role" : role.name}.append(" on ").append(axis.name);
}

/// For a caller whom the rule bars, whatever opens it to them.
template <class Policy>
error bar_of(const entry_rule<Policy>& rule, const held_roles<Policy>& held) {
  std::string sentence{rule.name};
  if (rule.off) {
    return {errc::denied, "turned_off", sentence + " is turned off by the policy"};
  }
  const std::size_t axis = barring_axis(rule, held);
  const axis_rule& on = axes_of<Policy>.at(axis);
  sentence.append(" needs at least ").append(role_on(on.ranked(rule.least.at(axis)), on));
  return {errc::denied, "role_limit",
          sentence.append(", and the caller has ").append(role_on(held.at(axis), on))};
}

template <class Policy>
error refusal_of(const entry_rule<Policy>& rule, const held_roles<Policy>& held) {
  if (is_barred(rule, held)) {
    return bar_of(rule, held);
  }
  std::string roles;
  for (const std::size_t axis : rule.axes) {
    roles.append(roles.empty() ? "" : " and ").append(role_on(held[axis], axes_of<Policy>[axis]));
  }
  std::string sentence{rule.name};
  sentence.append(" needs ").append(rule.action_name).append(", which the caller (").append(roles);

  entry_rule<Policy> on_own_item = rule;
  on_own_item.own_counts = true;
  if (is_allowed(on_own_item, held, true)) {
    return {errc::denied, "not_own", sentence + ") holds only on an item of their own"};
  }
  return {errc::denied, "role_too_low", sentence + ") does not hold"};
}

}  // namespace tacenda::detail
