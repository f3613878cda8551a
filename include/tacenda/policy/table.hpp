#pragma once

#include <tacenda/concepts/error.hpp>
#include <tacenda/concepts/host_roles.hpp>
#include <tacenda/policy/roles.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

// A policy without its types, which is how a service that was compiled before it can run it.

namespace tacenda::detail {

/// No role has the last bit, so a rule that needs it is off.
inline constexpr std::size_t most_roles = 63;

constexpr role_bits bits_from(std::size_t first, std::size_t count) noexcept {
  return ((role_bits{1} << count) - 1) << first;
}

struct table_rule {
  std::string_view name;
  action_set action;
  role_bits on_any = 0;      ///< each of these opens it
  role_bits on_own = 0;      ///< the same, for a target that is the caller's own
  role_bits needed = 0;      ///< the caller must have all of these, whatever opens it
  std::uint64_t rights = 0;  ///< by the place of each in `rights_of` the shipped policy

  [[nodiscard]] constexpr bool opens(role_bits held, bool owning) const noexcept {
    return (held & (owning ? on_own : on_any)) != 0;
  }

  [[nodiscard]] constexpr bool bars(role_bits held) const noexcept { return (needed & ~held) != 0; }

  [[nodiscard]] constexpr bool is_off() const noexcept { return (needed >> most_roles) != 0; }

  [[nodiscard]] constexpr bool allows(role_bits held, bool owning) const noexcept {
    return opens(held, owning) && !bars(held);
  }
};

inline constexpr table_rule no_rule{.name = {}, .action = {}, .needed = ~role_bits{0}};

struct policy_table {
  std::span<const table_rule> rules;  ///< by `entry_rule::position`
  std::span<const axis_rule> axes;
  std::uint64_t layout = 0;  ///< equal where two tables give each bit the same meaning
  error (*refusal)(std::size_t position, role_bits held) = nullptr;

  /// Past the end, where another policy may have a row, all is refused.
  [[nodiscard]] constexpr const table_rule& at(std::size_t position) const noexcept {
    return position < rules.size() ? rules[position] : no_rule;
  }

  [[nodiscard]] constexpr role_rule role_on(std::size_t axis, role_bits held) const noexcept {
    for (const axis_rule& earlier : axes.first(axis)) {
      held >>= earlier.roles.size();
    }
    const auto count = std::bit_width(held & bits_from(0, axes[axis].roles.size()));
    return count == 0 ? role_rule{} : axes[axis].ranked(static_cast<std::size_t>(count) - 1);
  }

  /// The highest role on each axis that has one, such as `staff:moderator`, with spaces between.
  [[nodiscard]] std::string names_of(role_bits held) const {
    std::string all;
    for (std::size_t axis = 0; held != 0 && axis < axes.size(); ++axis) {
      if (const auto role = role_on(axis, held).name; !role.empty()) {
        all.append(all.empty() ? "" : " ").append(axes[axis].name).append(":").append(role);
      }
    }
    return all;
  }

  /// Raises unless the rule allows these roles.
  void check(std::size_t position, role_bits held, bool owning) const {
    if (!at(position).allows(held, owning)) {
      throw failure{refusal(position, held)};
    }
  }
};

struct host_roles_access {
  template <class Shipped>
  static constexpr host_roles<Shipped> make(const policy_table& policy, role_bits bits) noexcept {
    host_roles<Shipped> made;
    made.policy_ = &policy;
    made.bits_ = bits;
    return made;
  }

  template <class Shipped>
  static constexpr role_bits bits_of(const host_roles<Shipped>& roles) noexcept {
    return roles.bits_;
  }

  /// Null for the default.
  template <class Shipped>
  static constexpr const policy_table* policy_of(const host_roles<Shipped>& roles) noexcept {
    return roles.policy_;
  }
};

/// For a service with a policy of its own. Another's bits would name other roles.
template <class Shipped>
void check_roles(const policy_table& policy, const host_roles<Shipped>& roles) {
  const auto* theirs = host_roles_access::policy_of(roles);
  if (theirs != nullptr && theirs->layout != policy.layout) {
    raise(errc::invalid, "roles", "the roles are of another policy than the service's");
  }
}

}  // namespace tacenda::detail
