#pragma once

#include <tacenda/policy/misuse.hpp>
#include <tacenda/policy/rights.hpp>
#include <tacenda/policy/rule.hpp>

#include <boost/mp11/algorithm.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <type_traits>
#include <utility>

// Comparing two policies. A higher role never loses what a lower one has, so it is enough to try
// the least that a caller can hold and still be let in.

namespace tacenda {

/// The entry points that `no_wider_than` leaves out.
template <class... Entry>
struct except {};

namespace detail {

/// Roles that are let in, if any were found: by `axis_index`, one more than the rank of each, or
/// zero for no role.
template <std::size_t Axes>
struct witness {
  bool found = false;
  std::array<std::size_t, Axes> held{};
};

template <class Policy>
using witness_in = witness<axis_count<Policy>>;

/// The same roles as `To` knows them. An axis that only one of the two has gives no role.
template <class To, class From, class... Axis>
constexpr held_roles<To> roles_of(const witness_in<From>& some,
                                  boost::mp11::mp_list<Axis...> /*axes of To*/) {
  [[maybe_unused]] const auto on = [&](std::size_t from, std::size_t to) {
    const bool holds = from < some.held.size() && some.held[from] != 0;
    return holds ? axes_of<To>[to].ranked(some.held[from] - 1) : role_rule{};
  };
  return {on(boost::mp11::mp_find<axis_types<From>, Axis>::value, axis_index<To, Axis>)...};
}

template <class Policy>
constexpr witness_in<Policy> least_not_barred(const entry_rule<Policy>& rule) {
  witness_in<Policy> least{true};
  for (std::size_t axis = 0; axis < least.held.size(); ++axis) {
    least.held[axis] = rule.least[axis] == 0 ? 0 : rule.least[axis] + 1;
  }
  return least;
}

/// The first roles that `rule` lets in and for which `refused` holds.
template <class Policy, std::predicate<const witness_in<Policy>&> Refused>
constexpr witness_in<Policy> first_let_in(const entry_rule<Policy>& rule, bool owning,
                                          Refused refused) {
  for (const std::size_t axis : rule.axes) {
    auto tried = least_not_barred(rule);
    for (std::size_t rank = rule.least[axis]; rank < axes_of<Policy>[axis].roles.size(); ++rank) {
      tried.held[axis] = rank + 1;
      if (is_allowed(rule, roles_of<Policy, Policy>(tried, axis_types<Policy>{}), owning) &&
          refused(tried)) {
        return tried;
      }
    }
  }
  return {};
}

/// The rule of `Entry`, or one that is off.
template <class Policy, class Entry>
consteval entry_rule<Policy> rule_or_off() {
  if constexpr (mapped<Policy, Entry>) {
    return rule_for<Policy, Entry>;
  } else {
    entry_rule<Policy> none{};
    none.off = true;
    return none;
  }
}

template <class New, class Old>
constexpr witness_in<New> roles_that_gain(const entry_rule<New>& now, const entry_rule<Old>& was) {
  for (const bool owning : {false, true}) {
    const auto gain = first_let_in(now, owning, [&](const witness_in<New>& some) {
      return !is_allowed(was, roles_of<Old, New>(some, axis_types<Old>{}), owning);
    });
    if (gain.found) {
      return gain;
    }
  }
  return {};
}

/// A right may depend on the action too, as a grant does.
template <class New, class Old>
constexpr bool a_right_gains(const entry_rule<New>& now, const entry_rule<Old>& was) {
  const bool as_before =
      now.action_name == was.action_name &&
      !is_barred(was, roles_of<Old, New>(least_not_barred(now), axis_types<Old>{}));
  bool gains = false;
  for (const right_rule<New>& right : rights_of<New>) {
    gains = gains || (right.opens(now) && !(as_before && right_opens(right.name, was)));
  }
  return gains;
}

template <class Policy, std::size_t Axis>
consteval auto role_ranked(std::size_t rank) {
  constexpr auto& table = table_of<Policy, boost::mp11::mp_at_c<axis_types<Policy>, Axis>>;
  std::size_t row = 0;
  while (table.rules[row].rank != rank) {
    ++row;
  }
  return table.roles[row];
}

template <class Policy, auto Found, std::size_t Axis = 0, auto... Role>
consteval auto list_roles() {
  if constexpr (Axis == Found.held.size()) {
    return role_list<Role...>{};
  } else if constexpr (Found.held[Axis] == 0) {
    return list_roles<Policy, Found, Axis + 1, Role...>();
  } else {
    return list_roles<Policy, Found, Axis + 1, Role...,
                      role_ranked<Policy, Axis>(Found.held[Axis] - 1)>();
  }
}

/// A witness as a `role_list`, for the compiler to print.
template <class Policy, auto Found>
using roles_named = decltype(list_roles<Policy, Found>());

/// The policy of a service. A host's inherits the alias, and so says which service it is for.
template <class Policy>
concept shipped_policy = std::same_as<Policy, typename Policy::shipped>;

template <class New, class Old, class Entry>
consteval void check_no_wider() {
  constexpr auto now = rule_for<New, Entry>;
  constexpr auto was = rule_or_off<Old, Entry>();
  constexpr auto gain = roles_that_gain(now, was);
  if constexpr (gain.found) {
    require::no_wider_for_roles<Entry, roles_named<New, gain>, false>();
  } else if constexpr (a_right_gains(now, was)) {
    require::no_wider_for_rights<Entry, false>();
  } else {
    require::still_sends<Entry, now.sends || now.off || !was.sends>();
  }
}

template <class New, class Old, class Positions, class... Entry, class... Excepted>
consteval bool check_no_wider(const entry_index<Positions, Entry...>* /*all*/,
                              except<Excepted...> /*left_out*/) {
  (static_cast<void>(rule_for<New, Excepted>), ...);
  [[maybe_unused]] const auto check = []<class One>(std::type_identity<One> /*entry*/) consteval {
    if constexpr (!boost::mp11::mp_contains<except<Excepted...>, One>::value &&
                  (mapped<Old, One> || !shipped_policy<Old>)) {
      check_no_wider<New, Old, One>();
    }
  };
  (check(std::type_identity<Entry>{}), ...);
  return true;
}

}  // namespace detail

/// True if `New` allows nothing that `Old` refuses, outside `Except`. Otherwise a compile error for
/// each entry point that it widens, with the roles that gain it. An entry point that `Old` lacks
/// counts too, unless `Old` is a shipped policy, which knows none of a host's.
template <class New, class Old, class Except = except<>>
inline constexpr bool no_wider_than =
    detail::check_no_wider<New, Old>(static_cast<detail::index_of<New>*>(nullptr), Except{});

}  // namespace tacenda
