#pragma once

#include <tacenda/concepts/error.hpp>
#include <tacenda/policy/permit.hpp>
#include <tacenda/policy/permit_desk.hpp>
#include <tacenda/policy/refusal.hpp>
#include <tacenda/policy/rule.hpp>
#include <tacenda/policy/standing.hpp>

#include <concepts>
#include <utility>

namespace tacenda {

/// Issues and redeems the permits of one guarded service. Threads may share it. Moving it keeps its
/// permits good, and the source becomes a new gate.
template <class Policy>
class gate {
  static_assert(well_formed<Policy>);

 public:
  /// A permit for `target`, or `denied`: by the rule `not_own` when the caller holds the action
  /// only on own items, else by `role_too_low`. It does not compile when `Entry` has no rule.
  template <class Entry>
  result<permit<Entry>> authorize(const standing<Policy>& caller, target_of<Entry> target) const {
    return result<permit<Entry>>{
        rule_on(detail::rule_without_sending<Policy, Entry>(), caller, target)};
  }

  /// For before the item is loaded, whatever `caller.owning` says. It decides as if the item were
  /// the caller's own, and the permit is `own_only` if it would have been refused on another's.
  template <class Entry>
  result<permit<Entry>> authorize_on_item(const standing<Policy>& caller,
                                          target_of<Entry> target) const {
    auto made = rule_on(detail::rule_without_sending<Policy, Entry>(), caller.owning(true), target);
    made.terms.own_only = !caller.owning(false).satisfies(rule_for<Policy, Entry>);
    return result<permit<Entry>>{std::move(made)};
  }

  /// For a policy whose decision takes more than roles. `decide` is given the entry's rule, so it
  /// still does not compile without one, and returns the version of the facts that allow it.
  template <class Entry, std::invocable<const entry_rule<Policy>&> Decide>
  result<permit<Entry>> authorize_by(Decide decide, target_of<Entry> target) const {
    // Spelt through `Policy`, or else every unit that includes this would instantiate the result.
    using version = decltype(standing<Policy>{}.version());
    const result<version> allowed = decide(detail::rule_without_sending<Policy, Entry>());
    if (!allowed) {
      return allowed.error();
    }
    return desk_.issue<Entry>(std::move(target), *allowed);
  }

  /// Spends the permit, whatever the outcome, and gives its target. It is `denied` when already
  /// spent (`permit_spent`) or from another gate (`foreign_permit`), and a `conflict` when its
  /// facts are not at version `now` (`stale_permit`). After those, one that is `own_only` is
  /// `denied` (`not_own`) unless the item is said to be the caller's own.
  template <class Entry>
  result<target_of<Entry>> redeem(permit<Entry>&& offered, facts_version now,
                                  ownership item = ownership::other) const {
    static_cast<void>(rule_for<Policy, Entry>);
    return desk_.redeem(std::move(offered), now, item);
  }

 private:
  // It knows the target's type and not the entry's, so that a further entry costs little to
  // compile. It moves from `target`.
  template <class Target>
  detail::ruling<Target> rule_on(const entry_rule<Policy>& rule, const standing<Policy>& caller,
                                 Target& target) const {
    if (!caller.satisfies(rule)) {
      return {false, detail::refusal_of(rule, caller.roles())};
    }
    return {true, {}, desk_.terms_for(std::move(target), caller.version())};
  }

  detail::permit_desk desk_;
};

}  // namespace tacenda
