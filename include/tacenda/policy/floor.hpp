#pragma once

#include <tacenda/policy/misuse.hpp>
#include <tacenda/policy/widening.hpp>

#include <boost/mp11/algorithm.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <type_traits>

// What no policy of a host may do. A floor is a list of clauses. Each has `holds<Policy>()`, which
// reports its own breach; those after it are then not tried, so that there is one sentence.

namespace tacenda {

/// A policy that derives from `Shipped`, or is it.
template <class Policy, class Shipped>
concept policy_for = std::same_as<typename Policy::shipped, Shipped>;

namespace detail {

template <class... Clause>
struct clauses {
  template <class Policy>
  static consteval bool holds() {
    return true;
  }
};

template <class First, class... Clause>
struct clauses<First, Clause...> {
  template <class Policy>
  static consteval bool holds() {
    if constexpr (First::template holds<Policy>()) {
      return clauses<Clause...>::template holds<Policy>();
    } else {
      return false;
    }
  }
};

/// One clause for each type in a list.
template <template <class> class Clause, class List>
using for_each_of = boost::mp11::mp_transform<Clause, boost::mp11::mp_rename<List, clauses>>;

template <class Policy>
using entry_types =
    boost::mp11::mp_pop_front<boost::mp11::mp_rename<index_of<Policy>, boost::mp11::mp_list>>;

template <class Policy, class Entry>
inline constexpr auto gain_over_shipped =
    roles_that_gain(rule_for<Policy, Entry>, rule_for<typename Policy::shipped, Entry>);

/// The entry reads, or decides who does, so no policy opens it further.
template <class Entry>
struct keeps_hearing {
  template <class Policy>
  static consteval bool holds() {
    constexpr auto gain = gain_over_shipped<Policy, Entry>;
    require::hearing_is_kept<Entry, roles_named<Policy, gain>, !gain.found>();
    return !gain.found;
  }
};

/// Only a turn knows what its text may repeat.
template <class Entry>
struct sends_nothing {
  template <class Policy>
  static consteval bool holds() {
    require::sending_has_a_destination<Entry, !rule_for<Policy, Entry>.sends>();
    return !rule_for<Policy, Entry>.sends;
  }
};

// The clauses below are those of every service. They let it find a shipped role and a shipped row
// at the same place in each policy.

template <class Axis>
struct axis_in_place {
  template <class Policy>
  static consteval bool holds() {
    constexpr bool kept = boost::mp11::mp_contains<axis_types<Policy>, Axis>::value &&
                          boost::mp11::mp_find<axis_types<Policy>, Axis>::value ==
                              axis_index<typename Policy::shipped, Axis>;
    require::shipped_axis_is_kept<Axis, kept>();
    return kept;
  }
};

template <class Entry>
struct entry_in_place {
  template <class Policy>
  static consteval bool holds() {
    constexpr auto& was = rule_for<typename Policy::shipped, Entry>;
    constexpr auto now = rule_or_off<Policy, Entry>();
    constexpr bool kept = now.position == was.position && now.action == was.action &&
                          now.own_counts == was.own_counts && !now.sends &&
                          now.axes.size() >= was.axes.size() &&
                          std::equal(was.axes.begin(), was.axes.end(), now.axes.begin());
    require::shipped_entry_is_kept<Entry, kept>();
    return kept;
  }
};

constexpr bool is_same_axis(const axis_rule& left, const axis_rule& right) {
  return std::ranges::equal(left.roles, right.roles, [](const auto& one, const auto& other) {
    return one.name == other.name && one.on_any == other.on_any && one.on_own == other.on_own &&
           one.at_most == other.at_most;
  });
}

template <class Axis>
struct axis_unchanged {
  template <class Policy>
  static consteval bool holds() {
    using shipped = typename Policy::shipped;
    constexpr std::size_t axis = axis_index<shipped, Axis>;
    constexpr bool kept = std::is_same_v<action_of<Policy, Axis>, action_of<shipped, Axis>> &&
                          is_same_axis(axes_of<Policy>[axis], axes_of<shipped>[axis]);
    require::shipped_axis_is_kept<Axis, kept>();
    return kept;
  }
};

template <class Policy>
constexpr bool can_open(const entry_rule<Policy>& rule, std::size_t axis) {
  return std::ranges::any_of(axes_of<Policy>[axis].roles, [&](const role_rule& role) {
    return role.allows(rule.action, rule.own_counts);
  });
}

/// An axis in a row that opens nothing is a slip.
template <class Entry>
struct no_idle_axis {
  template <class Policy>
  static consteval bool holds() {
    constexpr auto& rule = rule_for<Policy, Entry>;
    constexpr std::size_t idle = [] {
      for (const std::size_t axis : rule_for<Policy, Entry>.axes) {
        if (!can_open(rule_for<Policy, Entry>, axis)) {
          return axis;
        }
      }
      return no_position;
    }();
    if constexpr (idle != no_position && !rule.off) {
      require::widening_opens_something<Entry, boost::mp11::mp_at_c<axis_types<Policy>, idle>,
                                        false>();
      return false;
    }
    return true;
  }
};

/// The service finds the holders of its own rights only. A host's entry may join one of those.
template <class Entry>
struct known_rights {
  template <class Policy>
  static consteval bool holds() {
    using shipped = typename Policy::shipped;
    constexpr bool known = std::ranges::all_of(rights_of<Policy>, [](const auto& right) {
      if (!right.opens(rule_for<Policy, Entry>)) {
        return true;
      }
      if constexpr (mapped<shipped, Entry>) {
        return right_opens(right.name, rule_for<shipped, Entry>);
      } else {
        return std::ranges::count(rights_of<shipped>, right.name, &right_rule<shipped>::name) > 0;
      }
    });
    require::right_is_the_services<Entry, known>();
    return known;
  }
};

/// Its member `type` is the clauses of one service.
template <class Shipped, class Policy>
struct floor_of;

template <class Policy, class Shipped = typename Policy::shipped>
consteval bool check_floor() {
  if constexpr (well_formed<Policy> && !shipped_policy<Policy>) {
    static_cast<void>(
        clauses<for_each_of<axis_in_place, axis_types<Shipped>>,
                for_each_of<entry_in_place, entry_types<Shipped>>,
                typename floor_of<Shipped, Policy>::type,
                for_each_of<axis_unchanged, axis_types<Shipped>>,
                for_each_of<no_idle_axis, entry_types<Policy>>,
                for_each_of<known_rights, entry_types<Policy>>>::template holds<Policy>());
  }
  return true;
}

}  // namespace detail

/// True, or a compile error that says why no service takes `Policy`. Each service makes this check;
/// assert it to have the error at the definition.
template <class Policy>
inline constexpr bool keeps_floor = detail::check_floor<Policy>();

}  // namespace tacenda
