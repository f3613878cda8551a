#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/work/runtime.hpp>

#include <concepts>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace tacenda::detail {

/// Who asked for what. It becomes a record only if the call is denied.
struct call_info {
  std::string_view operation;
  std::string_view agent{};
  std::string_view actor{};
  std::string_view conversation{};
  std::string_view by_operator{};
  std::string_view user{};
  std::string_view space{};
  std::string roles{};  ///< on the axes of a host's policy
};

void record_denial(const runtime& host, const org_id& org, const call_info& call,
                   const error& refusal);

/// The boundary of every public call: what was raised becomes a value, and a denial is logged.
template <std::invocable Work>
result<std::invoke_result_t<Work>> serve(const runtime& host, const org_id& org,
                                         const call_info& call, Work work) {
  auto outcome = guarded(std::move(work));
  if (outcome.has_error() &&
      (outcome.error().code == errc::denied || outcome.error().code == errc::quota)) {
    record_denial(host, org, call, outcome.error());
  }
  return outcome;
}

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/work/boundary.ipp>
#endif
