#pragma once

#include <tacenda/concepts/error.hpp>
#include <tacenda/policy/permit.hpp>
#include <tacenda/policy/rule.hpp>
#include <tacenda/policy/standing.hpp>

#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

namespace tacenda {
namespace detail {

template <class Policy>
error refusal_of(const entry_rule<Policy>& rule, const standing<Policy>& caller) {
  std::string held;
  for (const std::size_t axis : rule.axes) {
    const std::string_view role = caller.roles()[axis].name;
    held.append(held.empty() ? "" : " and ").append(role.empty() ? "no role" : role);
    held.append(" on ").append(axes_of<Policy>[axis].name);
  }
  std::string sentence{rule.name};
  sentence.append(" needs ").append(rule.action_name).append(", which the caller (").append(held);

  entry_rule<Policy> on_own_item = rule;
  on_own_item.own_counts = true;
  if (caller.owning(true).satisfies(on_own_item)) {
    return {errc::denied, "not_own", sentence + ") holds only on an item of their own"};
  }
  return {errc::denied, "role_too_low", sentence + ") does not hold"};
}

inline error permit_refusal(errc code, const char* rule, std::string_view entry, const char* why) {
  return {code, rule, std::string{"the permit for "}.append(entry).append(why)};
}

}  // namespace detail

/// Issues and redeems the permits of one guarded service. Threads may share it.
template <class Policy>
class gate {
  static_assert(well_formed<Policy>);

 public:
  gate() = default;
  gate(const gate&) = delete;
  gate& operator=(const gate&) = delete;
  ~gate() = default;

  /// The identity moves along, so permits stay good. The source becomes a new gate.
  gate(gate&& other) noexcept : id_(std::exchange(other.id_, detail::gate_id::fresh())) {}

  gate& operator=(gate&& other) noexcept {
    id_ = std::exchange(other.id_, detail::gate_id::fresh());
    return *this;
  }

  /// A permit for `target`, or `denied`: by the rule `not_own` when the caller holds the action
  /// only on own items, else by `role_too_low`. It does not compile when `Entry` has no rule.
  template <class Entry>
  result<permit<Entry>> authorize(const standing<Policy>& caller, target_of<Entry> target) const {
    return result<permit<Entry>>{rule_on(rule_for<Policy, Entry>, caller, target)};
  }

  /// For before the item is loaded, whatever `caller.owning` says. It decides as if the item were
  /// the caller's own, and the permit is `own_only` if it would have been refused on another's.
  template <class Entry>
  result<permit<Entry>> authorize_on_item(const standing<Policy>& caller,
                                          target_of<Entry> target) const {
    auto made = rule_on(rule_for<Policy, Entry>, caller.owning(true), target);
    made.terms.own_only = !caller.owning(false).satisfies(rule_for<Policy, Entry>);
    return result<permit<Entry>>{std::move(made)};
  }

  /// For a policy whose decision takes more than roles. `decide` is given the entry's rule, so it
  /// still does not compile without one, and returns the version of the facts that allow it.
  template <class Entry, std::invocable<const entry_rule<Policy>&> Decide>
  result<permit<Entry>> authorize_by(Decide decide, target_of<Entry> target) const {
    // Spelt through `Policy`, or else every unit that includes this would instantiate the result.
    using version = decltype(standing<Policy>{}.version());
    const result<version> allowed = decide(rule_for<Policy, Entry>);
    if (!allowed) {
      return allowed.error();
    }
    return permit<Entry>{std::move(target), id_, *allowed};
  }

  /// Spends the permit, whatever the outcome, and gives its target. It is `denied` when already
  /// spent (`permit_spent`) or from another gate (`foreign_permit`), and a `conflict` when its
  /// facts are not at version `now` (`stale_permit`). After those, one that is `own_only` is
  /// `denied` (`not_own`) unless the item is said to be the caller's own.
  template <class Entry>
  result<target_of<Entry>> redeem(permit<Entry>&& offered, facts_version now,
                                  ownership item = ownership::other) const {
    return spend(rule_for<Policy, Entry>.name, std::move(offered.terms_), now, item);
  }

 private:
  // These know the target's type and not the entry's, so that a further entry costs little to
  // compile. `rule_on` moves from `target`.

  template <class Target>
  detail::ruling<Target> rule_on(const entry_rule<Policy>& rule, const standing<Policy>& caller,
                                 Target& target) const {
    if (!caller.satisfies(rule)) {
      return {false, detail::refusal_of(rule, caller)};
    }
    return {true, {}, {std::move(target), detail::issuer{id_}, caller.version()}};
  }

  template <class Target>
  result<Target> spend(std::string_view entry, detail::permit_terms<Target> taken,
                       facts_version now, ownership item) const {
    if (taken.from.is({})) {
      return detail::permit_refusal(errc::denied, "permit_spent", entry,
                                    " was already used or moved from");
    }
    if (!taken.from.is(id_)) {
      return detail::permit_refusal(errc::denied, "foreign_permit", entry,
                                    " comes from another gate");
    }
    if (taken.version != now) {
      return detail::permit_refusal(errc::conflict, "stale_permit", entry,
                                    " rests on facts that have changed; authorize again");
    }
    if (taken.own_only && item != ownership::own) {
      return detail::permit_refusal(errc::denied, "not_own", entry,
                                    " holds only on an item of the caller's own");
    }
    return std::move(*taken.target);
  }

  detail::gate_id id_ = detail::gate_id::fresh();
};

}  // namespace tacenda
