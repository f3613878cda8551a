#pragma once

#include <tacenda/keys.hpp>
#include <tacenda/keys/detail/sealing_in_place.hpp>
#include <tacenda/keys/detail/upkeep.hpp>
#include <tacenda/spaces/detail/governing.hpp>
#include <tacenda/turns/detail/erasure.hpp>
#include <tacenda/work/boundary.hpp>

#include <concepts>

namespace tacenda {

namespace detail {

/// An erasure that was cut short is finished first, since its target may be gone by now.
template <std::invocable<org_work&> Act>
result<> serve_erasure(const runtime& host, const org_id& org, const call_info& call, Act act) {
  return serve(host, org, call, [&] {
    transact(host, org, access::purge, [](org_work&) {});
    transact(host, org, access::purge, act);
  });
}

}  // namespace detail

TACENDA_BODY result<bool> keys::is_sealed(const org_id& org) const {
  return detail::guarded([&] {
    return detail::transact(*host(), org, access::read,
                            [](detail::org_work& unit) { return unit.keys().root() != nullptr; });
  });
}

TACENDA_BODY result<key_status> keys::status(const org_id& org) const {
  return detail::guarded([&] { return detail::status_of(*host(), org); });
}

TACENDA_BODY result<std::size_t> keys::seal(const org_id& org, const std::vector<space_id>& spaces,
                                            const key_job_options& options) const {
  return detail::guarded([&] { return detail::seal_all(*host(), org, spaces, options); });
}

TACENDA_BODY result<rotation> keys::rotate(const org_id& org,
                                           const key_job_options& options) const {
  return detail::guarded([&] { return detail::rotate(*host(), org, options); });
}

TACENDA_BODY result<key_verification> keys::verify(const org_id& org,
                                                   const key_job_options& options) const {
  return detail::guarded([&] {
    key_verification report{.log = audit_log{*this}.verify(org).value()};
    detail::open_all(*host(), org, options, report);
    return report;
  });
}

TACENDA_BODY result<> keys::erase(const agent_ref& agent, const conversation_id& id) const {
  return detail::serve_erasure(
      *host(), agent.org, {"erase", agent.id.str(), {}, id.str()}, [&](detail::org_work& unit) {
        detail::as_agent(unit, agent.id,
                         [&](detail::agent_work& work) { detail::erase_conversation(work, id); });
      });
}

TACENDA_BODY result<> keys::erase(const agent_ref& agent) const {
  return detail::serve_erasure(
      *host(), agent.org, {"delete_agent", agent.id.str()},
      [&](detail::org_work& unit) { detail::as_agent(unit, agent.id, detail::delete_agent); });
}

TACENDA_BODY result<> keys::erase(const org_id& org, const space_id& name) const {
  return detail::serve_erasure(*host(), org, {.operation = "delete_space", .space = name.str()},
                               [&](detail::org_work& unit) {
                                 detail::destroy_space(unit, name,
                                                       detail::existing_space(unit, name), {});
                               });
}

TACENDA_BODY result<std::size_t> keys::sweep(const org_id& org) const {
  return detail::guarded([&] {
    const auto swept = detail::transact(*host(), org, access::purge, detail::sweep);
    host()->keys->transact(org, access::scrub, [](const detail::scope&) {});
    return swept;
  });
}

}  // namespace tacenda
