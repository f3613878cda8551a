#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/sealing/detail/domains.hpp>
#include <tacenda/spaces/detail/space_call.hpp>
#include <tacenda/work/boundary.hpp>
#include <tacenda/work/org_work.hpp>

#include <concepts>
#include <memory>
#include <string_view>
#include <utility>

namespace tacenda::detail {

org_id org_of(const caller& who, const org_id& named);

/// Takes a caller's request to a transaction of the target's organisation.
struct space_server {
  std::shared_ptr<const runtime> host;
  std::shared_ptr<space_setup> setup;

  template <std::invocable<const space_call&> Work>
  auto transact(const caller& who, const org_id& org, access purpose, Work work,
                const work_terms& keys = {}) const {
    return detail::transact(
        *host, org_of(who, org), purpose,
        [&](org_work& unit) { return work(space_call{unit, *setup, who}); }, keys);
  }

  /// Without a delegation it needs one row, or none if the store counts its changes.
  [[nodiscard]] space_decision decide(const caller& who, const space_ref& space,
                                      const space_entry& asked) const;

  /// A denial goes in the caller's own log: a stranger cannot write in another organisation's.
  template <std::invocable Work>
  auto serve(const caller& who, std::string_view operation, std::string_view space,
             Work work) const {
    const call_info call{.operation = operation,
                         .agent = who.agent.str(),
                         .user = who.user.str(),
                         .space = space,
                         .roles = role_names(who.roles)};
    return detail::serve(*host, who.org, call, std::move(work));
  }

  /// Calls `work` in one transaction of the target's organisation, on behalf of an entry point.
  template <std::invocable<const space_call&> Work>
  auto serve(const caller& who, const space_entry& asked, const space_target& target,
             access purpose, Work work) const {
    const auto space = target.space == nullptr ? space_id{} : *target.space;
    return serve(who, asked.name, space.str(), [&] {
      return transact(who, *target.org, purpose, work, {.domain = origin_of(space)});
    });
  }

  /// An operation names its entry point by the permit that it takes, so none can run unauthorized.
  template <class Outcome, class Entry, class... Parameter, class... Argument>
  result<Outcome> run(Outcome (*operation)(const space_call&, permit<Entry>, Parameter...),
                      access purpose, const caller& who, const target_of<Entry>& target,
                      const Argument&... arguments) const {
    return serve(who, rule_for<space_policy, Entry>, target, purpose, [&](const space_call& call) {
      return operation(call, call.authorize<Entry>(target), arguments...);
    });
  }

  [[nodiscard]] result<permit_basis> terms_for(const caller& who, const space_entry& asked,
                                               const space_target& target) const;
};

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/spaces/detail/space_server.ipp>
#endif
