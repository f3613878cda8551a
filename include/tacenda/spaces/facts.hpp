#pragma once

#include <tacenda/concepts/caller.hpp>
#include <tacenda/concepts/clock.hpp>
#include <tacenda/concepts/party.hpp>
#include <tacenda/concepts/space_roles.hpp>
#include <tacenda/policy/action.hpp>

#include <optional>
#include <span>
#include <string_view>

/// The inputs of `decide`. They own nothing, so that a decision allocates nothing and can be made
/// at compile time. An empty name is absent.
namespace tacenda {

struct party_view {
  party_kind kind = party_kind::everyone;
  std::string_view name{};

  friend constexpr bool operator==(const party_view&, const party_view&) = default;
};

struct caller_view {
  std::string_view org;
  std::string_view user{};
  std::string_view agent{};
  std::string_view session{};
  org_role role = org_role::user;
  std::optional<timestamp> expires{};
  host_roles<space_policy> roles{};

  /// Whose items it writes: the user's if there is one, else the agent's.
  [[nodiscard]] constexpr party_view author() const {
    return user.empty() ? party_view{party_kind::agent, agent} : party_view{party_kind::user, user};
  }
};

/// What a space's records say about one caller's ids.
struct seat_facts {
  std::optional<member_roles> user{};
  std::optional<member_roles> wildcard{};
  std::optional<member_roles> agent{};
  action_set grants{};  ///< of the grants to either id that are still live
};

struct item_facts {
  std::optional<party_view> author{};
};

struct scope_view {
  std::string_view user{};
  std::string_view agent{};
  std::string_view session{};
};

/// A delegation that was presented. The default stands for one that is unknown or revoked.
struct delegation_facts {
  std::string_view user{};
  std::string_view agent{};
  std::string_view session{};
  action_set actions{};
  bool covers_space = false;
  timestamp expires{};
  seat_facts seats{};  ///< of that user through that agent
};

/// The target of a call. A space that does not exist has no owners and no members.
struct space_facts {
  std::string_view org;
  std::span<const party_view> owners{};
  bool individual = true;  ///< it has no members
  principal_path path = principal_path::user_agent;
  seat_facts seats{};
  std::optional<item_facts> item{};     ///< set when the call is about one item
  std::optional<scope_view> outside{};  ///< set when the target is in no space
  std::optional<delegation_facts> delegation{};
};

[[nodiscard]] inline party_view view_of(const party& who) {
  return {who.kind(), who.name()};
}

[[nodiscard]] inline caller_view view_of(const caller& who) {
  return {who.org.str(), who.user.str(), who.agent.str(), who.session.str(),
          who.role,      who.expires,    who.roles};
}

}  // namespace tacenda
