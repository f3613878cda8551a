#pragma once

#include <tacenda/spaces/detail/space_server.hpp>
#include <tacenda/text/validate.hpp>

namespace tacenda::detail {

TACENDA_BODY org_id org_of(const caller& who, const org_id& named) {
  return named.empty() ? who.org : named;
}

TACENDA_BODY space_decision space_server::decide(const caller& who, const space_ref& space,
                                                 const space_entry& asked) const {
  if (!who.delegation.empty()) {
    return transact(who, space.org, access::read, [&](const space_call& call) {
      return call.decide(asked, space.name, *call.load(space.name));
    });
  }
  check_caller(who, *setup, host->limits);
  const auto& org = space.org.empty() ? who.org : space.org;
  const auto decide_on = [&](const access_list& list) {
    // Only these two depend on the clock, which is slow to read.
    const auto now = who.expires || list.seats.has_grants() ? host->now() : timestamp{};
    return setup->decide(view_of(who), asked, list.facts_for(view_of(who), org.str(), now), now);
  };
  auto changes = access_cache::uncounted;
  if (host->space_changes != nullptr) {
    changes = host->space_changes->load();
    if (const auto known = setup->cache.if_unchanged(org, space.name, changes, decide_on)) {
      return *known;
    }
  }
  check_id("org", org, host->limits);
  check_id("space", space.name, host->limits);
  const auto unit = host->begin(org, access::read);
  const auto list = setup->cache.load({*unit, org}, org, space.name, changes);
  unit->commit();
  return decide_on(*list);
}

TACENDA_BODY result<permit_basis> space_server::terms_for(const caller& who,
                                                          const space_entry& asked,
                                                          const space_target& target) const {
  return serve(who, asked, target, access::read,
               [&](const space_call& call) { return call.terms_for(asked, target); });
}

}  // namespace tacenda::detail
