#pragma once

#include <tacenda/policy/action.hpp>
#include <tacenda/policy/entries.hpp>
#include <tacenda/policy/misuse.hpp>
#include <tacenda/policy/roles.hpp>

#include <boost/hana/unpack.hpp>

#include <array>
#include <cstddef>
#include <span>
#include <string_view>

namespace tacenda {

/// What one entry point needs. All rules of a policy have this one type, so a decision can take
/// its entry as a run-time value.
template <class Policy>
struct entry_rule {
  std::string_view name;
  std::string_view action_name;
  action_set action;                  ///< the one action needed
  std::span<const std::size_t> axes;  ///< any of these `axis_index`es, in order of preference
  bool own_counts = false;            ///< false when the entry acts on many items

  /// Whether a role on `Axis` can open this entry.
  template <class Axis>
  [[nodiscard]] constexpr bool uses() const noexcept {
    bool found = false;
    for (const std::size_t axis : axes) {
      found = found || axis == axis_index<Policy, Axis>;
    }
    return found;
  }

  /// Whether `role` opens this entry, for a target that is or is not the caller's own.
  template <detail::scoped_enum Axis>
  [[nodiscard]] constexpr bool admits(Axis role, bool owning = false) const noexcept {
    return uses<Axis>() && role_rule_of<Policy>(role).allows(action, owning && own_counts);
  }

  /// Two rules are equal when they are the same row of the policy.
  friend constexpr bool operator==(const entry_rule& left, const entry_rule& right) noexcept {
    return left.position == right.position;
  }

  std::size_t position = detail::no_position;  ///< the place of this rule in `rules_of`
};

namespace detail {

template <class Policy>
using index_of = typename decltype(Policy::entries)::index;

template <class Policy, class... Axis>
inline constexpr std::array axis_indices{axis_index<Policy, Axis>...};

template <class Policy, class Action, class... Axis>
constexpr entry_rule<Policy> compile_rule(const need<Action, Axis...>& row, std::size_t position) {
  (require_action_enum<Action, first_action<action_of<Policy, Axis>, Action>, Axis>(), ...);
  const action_set needed{row.action};
  return {.name = row.entry,
          .action_name = enumerator_names<Action>[static_cast<std::size_t>(row.action)],
          .action = needed,
          .axes = axis_indices<Policy, Axis...>,
          .own_counts = row.own_counts,
          .position = position};
}

template <class Policy>
inline constexpr auto unchecked_rules =
    boost::hana::unpack(Policy::entries.needs, [](const auto&... needs) {
      [[maybe_unused]] std::size_t position = 0;
      return std::array<entry_rule<Policy>, sizeof...(needs)>{
          compile_rule<Policy>(needs, position++)...};
    });

template <class Policy>
consteval std::size_t first_unreachable(std::span<const axis_rule> axes) {
  for (const auto& rule : unchecked_rules<Policy>) {
    bool reached = false;
    for (const std::size_t axis : rule.axes) {
      for (const role_rule& role : axes[axis].roles) {
        reached = reached || role.allows(rule.action, rule.own_counts);
      }
    }
    if (!reached) {
      return rule.position;
    }
  }
  return no_position;
}

template <class Policy>
consteval bool check_policy() {
  constexpr std::size_t unreachable = first_unreachable<Policy>(axes_of<Policy>);
  if constexpr (unreachable != no_position) {
    require::entry_is_reachable<entry_at<index_of<Policy>, unreachable>, false>();
  }
  return true;
}

}  // namespace detail

/// True, or a compile error that says what is wrong with `Policy`. Every use of a policy makes this
/// check; assert it to have the error at the definition.
template <class Policy>
inline constexpr bool well_formed = detail::check_policy<Policy>();

/// `Policy` has a rule for `Entry`.
template <class Policy, class Entry>
concept mapped = well_formed<Policy> &&
                 detail::position_in<detail::index_of<Policy>, Entry> != detail::no_position;

/// Every rule of `Policy`, in the order written.
template <class Policy>
  requires well_formed<Policy>
inline constexpr const auto& rules_of = detail::unchecked_rules<Policy>;

namespace detail {

template <class Policy, class Entry>
consteval entry_rule<Policy> find_rule() {
  if constexpr (mapped<Policy, Entry>) {
    return rules_of<Policy>[position_in<index_of<Policy>, Entry>];
  } else {
    require::entry_has_a_rule<Entry, Policy, false>();
    return {};
  }
}

}  // namespace detail

/// The rule of `Entry`. A compile error when it has none.
template <class Policy, class Entry>
inline constexpr auto rule_for = detail::find_rule<Policy, Entry>();

}  // namespace tacenda
