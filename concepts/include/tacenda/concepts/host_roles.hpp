#pragma once

#include <cstdint>

namespace tacenda {

namespace detail {

struct policy_table;

/// Roles of one policy, a bit each. A holder has the bits of the weaker roles of that axis too.
using role_bits = std::uint64_t;

struct host_roles_access;

}  // namespace detail

/// What a caller holds on the axes that a host's policy adds to `Shipped`, as the host
/// authenticated it. `roles_in` makes one. The default is no role and no policy.
template <class Shipped>
class host_roles {
 public:
  constexpr host_roles() = default;

  friend constexpr bool operator==(const host_roles&, const host_roles&) = default;

 private:
  friend struct detail::host_roles_access;

  const detail::policy_table* policy_ = nullptr;
  detail::role_bits bits_ = 0;
};

}  // namespace tacenda
