#pragma once

#include <tacenda/policy/misuse.hpp>
#include <tacenda/policy/rule.hpp>

namespace tacenda {
namespace detail {

template <class Member>
struct served_by {
  using type = Member;
};

template <class Handler>
  requires requires { typename Handler::entry; }
struct served_by<Handler> {
  using type = typename Handler::entry;
};

template <class Policy, class... Member>
consteval bool check_coverage() {
  (require::api_member_has_a_rule<Member, Policy,
                                  mapped<Policy, typename served_by<Member>::type>>(),
   ...);
  return true;
}

}  // namespace detail

/// All that a host exposes: entry points, or handlers that name theirs with `using entry = ...`.
template <class... Member>
struct api {
  /// True, or a compile error that names each member without a rule in `Policy`.
  template <class Policy>
  static constexpr bool covered_by = detail::check_coverage<Policy, Member...>();
};

}  // namespace tacenda
