#pragma once

#include <tacenda/work/boundary.hpp>
#include <tacenda/work/org_work.hpp>

#include <string>

namespace tacenda::detail {

TACENDA_BODY void record_denial(const runtime& host, const org_id& org, const call_info& call,
                                const error& refusal) {
  // The refusal stands even if the log cannot take it.
  static_cast<void>(guarded([&] {
    transact(host, org, access::write_lazily,
             [&](org_work& unit) {
               unit.record("denied", {{"agent", std::string{call.agent}},
                                      {"actor", std::string{call.actor}},
                                      {"operator", std::string{call.by_operator}},
                                      {"user", std::string{call.user}},
                                      {"conversation", std::string{call.conversation}},
                                      {"space", std::string{call.space}},
                                      {"operation", std::string{call.operation}},
                                      {"rule", refusal.rule},
                                      {"roles", call.roles}});
             },
             {.call = "denied", .beside_others = true});
  }));
}

}  // namespace tacenda::detail
