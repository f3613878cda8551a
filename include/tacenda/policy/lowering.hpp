#pragma once

#include <tacenda/policy/floor.hpp>
#include <tacenda/policy/refusal.hpp>
#include <tacenda/policy/table.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

// From a policy's types to its `policy_table`.

namespace tacenda {
namespace detail {

/// By `axis_index`, the bit of its weakest role; and last, how many roles there are.
template <class Policy>
inline constexpr auto first_bits = [] {
  std::array<std::size_t, axis_count<Policy> + 1> first{};
  for (std::size_t axis = 0; axis < axis_count<Policy>; ++axis) {
    first[axis + 1] = first[axis] + axes_of<Policy>[axis].roles.size();
  }
  return first;
}();

template <class Policy, class Axis>
inline constexpr role_bits axis_bits =
    bits_from(first_bits<Policy>[axis_index<Policy, Axis>], table_of<Policy, Axis>.rules.size());

/// Whether the roles' values are 0, 1, 2 and so on.
template <class Table>
consteval bool is_dense(const Table& table) {
  bool dense = true;
  for (std::size_t row = 0; row < table.roles.size(); ++row) {
    dense = dense && static_cast<std::size_t>(table.roles[row]) == table.rules[row].rank;
  }
  return dense;
}

/// A value without a row has none.
template <class Policy, scoped_enum Axis>
constexpr role_bits bits_of(Axis role) noexcept {
  constexpr auto& table = table_of<Policy, Axis>;
  constexpr std::size_t first = first_bits<Policy>[axis_index<Policy, Axis>];
  if constexpr (is_dense(table)) {
    // A search would branch on the role, which no processor can predict.
    const auto rank = static_cast<std::size_t>(role);
    return rank < table.roles.size() ? bits_from(first, rank + 1) : 0;
  } else {
    const role_rule held = role_rule_of<Policy>(role);
    return held.name.empty() ? 0 : bits_from(first, held.rank + 1);
  }
}

/// Its bit in `table_rule::rights`. It is no constant if `Shipped` has no such right.
template <class Shipped>
consteval std::uint64_t right_bit(std::string_view name) {
  std::size_t place = 0;
  while (rights_of<Shipped>.at(place).name != name) {
    ++place;
  }
  return std::uint64_t{1} << place;
}

template <class Policy>
constexpr table_rule lower(const entry_rule<Policy>& rule) {
  const auto bit = [](std::size_t axis, std::size_t rank) {
    return role_bits{1} << (first_bits<Policy>[axis] + rank);
  };
  table_rule made{rule.name, rule.action};
  for (const std::size_t axis : rule.axes) {
    for (const role_rule& role : axes_of<Policy>[axis].roles) {
      made.on_any |= role.allows(rule.action, false) ? bit(axis, role.rank) : 0;
      made.on_own |= role.allows(rule.action, rule.own_counts) ? bit(axis, role.rank) : 0;
    }
  }
  made.needed = rule.off ? role_bits{1} << most_roles : 0;
  for (std::size_t axis = 0; axis < rule.least.size(); ++axis) {
    made.needed |= rule.least[axis] == 0 ? 0 : bit(axis, rule.least[axis]);
  }
  // A right goes on opening an entry that is off, so that its holder is told why it is refused.
  auto as_if_on = rule;
  as_if_on.off = false;
  std::uint64_t place = 1;
  for (const auto& right : rights_of<typename Policy::shipped>) {
    made.rights |= right_opens(right.name, as_if_on) ? place : 0;
    place <<= 1U;
  }
  return made;
}

template <class Policy>
inline constexpr auto table_rules = [] {
  constexpr bool fits = first_bits<Policy>.back() <= most_roles;
  require::roles_fit_a_word<Policy, fits>();
  std::array<table_rule, rules_of<Policy>.size()> all{};
  for (std::size_t row = 0; fits && row < all.size(); ++row) {
    all[row] = lower(rules_of<Policy>[row]);
  }
  return all;
}();

/// FNV-1a of the names. An address would not do: each shared library may have its own table.
template <class Policy>
consteval std::uint64_t layout_of() {
  std::uint64_t hash = 0xcbf29ce484222325U;
  const auto add = [&](std::string_view name, char end) {
    for (const std::string_view part : {name, std::string_view{&end, 1}}) {
      for (const char each : part) {
        hash = (hash ^ static_cast<unsigned char>(each)) * 0x100000001b3U;
      }
    }
  };
  for (const axis_rule& axis : axes_of<Policy>) {
    add(axis.name, ':');
    for (std::size_t rank = 0; rank < axis.roles.size(); ++rank) {
      add(axis.ranked(rank).name, ' ');
    }
  }
  return hash;
}

template <class Policy>
error refusal_at(std::size_t position, role_bits held) {
  const policy_table names{{}, axes_of<Policy>};
  held_roles<Policy> roles{};
  for (std::size_t axis = 0; axis < roles.size(); ++axis) {
    roles[axis] = names.role_on(axis, held);
  }
  return refusal_of(rules_of<Policy>.at(position), roles);
}

/// There is none of a policy that breaks the floor.
template <class Policy>
  requires keeps_floor<Policy>
inline constexpr policy_table lowered{table_rules<Policy>, axes_of<Policy>, layout_of<Policy>(),
                                      &refusal_at<Policy>};

/// The policy that the roles were made for, or else the shipped one.
template <class Shipped>
constexpr const policy_table& policy_of(const host_roles<Shipped>& roles) noexcept {
  const auto* theirs = host_roles_access::policy_of(roles);
  return theirs != nullptr ? *theirs : lowered<Shipped>;
}

/// For the audit log. Empty if there are none.
template <class Shipped>
std::string role_names(const host_roles<Shipped>& roles) {
  return policy_of(roles).names_of(host_roles_access::bits_of(roles));
}

}  // namespace detail

/// A caller's roles on the axes that `Policy` adds: at most one each, in any order. An axis that is
/// left out gives no action, and bars as its weakest role does.
template <class Policy, detail::scoped_enum... Axis>
[[nodiscard]] constexpr host_roles<typename Policy::shipped> roles_in(Axis... roles) noexcept {
  using shipped = typename Policy::shipped;
  (detail::require::axis_is_given_once<Axis, detail::occurs_once<Axis, Axis...>>(), ...);
  (detail::require::role_is_the_hosts<
       Axis, !boost::mp11::mp_contains<detail::axis_types<shipped>, Axis>::value>(),
   ...);
  return detail::host_roles_access::make<shipped>(
      detail::lowered<Policy>, (detail::role_bits{0} | ... | detail::bits_of<Policy>(roles)));
}

}  // namespace tacenda
