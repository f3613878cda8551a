#pragma once

#include <tacenda/concepts/clock.hpp>
#include <tacenda/spaces/facts.hpp>
#include <tacenda/spaces/policy.hpp>

#include <algorithm>
#include <optional>

namespace tacenda {

/// The step of the decision that ended it.
enum class space_rule {
  expired,
  no_caller,
  org_role,
  role_too_low,
  cross_org,
  root,
  org_admin,
  owner_content,
  scope,
  not_covered,
  delegation,
  delegation_invalid,
  owner_direct,
  owner_covered,
  content_role,
  governance_role,
  grant,
  not_a_member,
};
BOOST_DESCRIBE_ENUM(space_rule, expired, no_caller, org_role, role_too_low, cross_org, root,
                    org_admin, owner_content, scope, not_covered, delegation, delegation_invalid,
                    owner_direct, owner_covered, content_role, governance_role, grant, not_a_member)

enum class space_axis { content, governance, organisation };
BOOST_DESCRIBE_ENUM(space_axis, content, governance, organisation)

struct space_decision {
  bool allowed = false;
  space_rule rule = space_rule::not_a_member;
  space_axis axis = space_axis::content;

  friend constexpr bool is_yes(const space_decision& decided) { return decided.allowed; }

  friend constexpr bool operator==(const space_decision&, const space_decision&) = default;
};

/// An entry point as a value: `rule_for<space_policy, Entry>`, or a row of
/// `rules_of<space_policy>`.
using space_entry = entry_rule<space_policy>;

namespace detail {

template <class... Entry>
constexpr bool is_one_of(const space_entry& asked) {
  return ((asked == rule_for<space_policy, Entry>) || ...);
}

/// The row of `space_policy::rights` that is named for `Rule`. Without one, it does not compile.
template <space_rule Rule>
inline constexpr right_rule<space_policy> space_right =
    *std::ranges::find(rights_of<space_policy>, name_of(Rule), &right_rule<space_policy>::name);

constexpr space_axis first_axis(const space_entry& asked) {
  if (asked.uses<org_role>()) {
    return space_axis::organisation;
  }
  return asked.uses<governance_role>() ? space_axis::governance : space_axis::content;
}

constexpr bool covers(const caller_view& who, const party_view& owner) {
  const auto id = owner.kind == party_kind::user ? who.user : who.agent;
  return owner.kind != party_kind::everyone && !id.empty() && id == owner.name;
}

constexpr bool covers_an_owner(const caller_view& who, const space_facts& space) {
  return std::ranges::any_of(space.owners, [&](const auto& owner) { return covers(who, owner); });
}

constexpr bool is_sole_owner(const caller_view& who, const space_facts& space) {
  return space.owners.size() == 1 && covers(who, space.owners[0]) &&
         (who.user.empty() || who.agent.empty());
}

/// An item whose author is unknown is nobody's own. Until it is loaded, one is supposed to be the
/// caller's: that is the first of its two checks.
constexpr bool owns_item(const caller_view& who, const space_facts& space) {
  return !space.item || space.item->author == who.author();
}

constexpr bool covers(const caller_view& who, const scope_view& target) {
  return who.user == target.user && (who.agent.empty() || who.agent == target.agent) &&
         (who.session.empty() || who.session == target.session);
}

/// The records that speak for a caller: at most one for each id that it has.
struct found_records {
  std::optional<member_roles> user;
  std::optional<member_roles> agent;
  bool member = false;
};

constexpr found_records records_for(const caller_view& who, const seat_facts& seats,
                                    principal_path path) {
  found_records found;
  if (!who.user.empty()) {
    found.user = seats.user ? seats.user : seats.wildcard;
  }
  if (!who.agent.empty()) {
    found.agent = seats.agent;
  }
  const bool primary_missing = path == principal_path::user_agent
                                   ? !who.user.empty() && !found.user
                                   : !who.agent.empty() && !found.agent;
  found.member = !primary_missing && (found.user || found.agent);
  return found;
}

/// Step 10c.
constexpr space_decision decide_by_roles(const caller_view& who, const space_entry& asked,
                                         const space_facts& space, const seat_facts& seats) {
  const auto found = records_for(who, seats, space.path);
  const bool own = owns_item(who, space);
  const auto all_allow = [&](auto axis) {
    return found.member && (!found.user || asked.admits((*found.user).*axis, own)) &&
           (!found.agent || asked.admits((*found.agent).*axis, own));
  };
  if (all_allow(&member_roles::governance)) {
    return {true, space_rule::governance_role, space_axis::governance};
  }
  if (all_allow(&member_roles::content)) {
    return {true, space_rule::content_role, space_axis::content};
  }
  if (space_right<space_rule::grant>.opens(asked) && seats.grants.includes(asked.action)) {
    return {true, space_rule::grant, space_axis::content};
  }
  return {false, found.member ? space_rule::role_too_low : space_rule::not_a_member,
          asked.uses<content_role>() ? space_axis::content : space_axis::governance};
}

/// Step 7.
constexpr bool is_owner_content(const caller_view& who, const space_entry& asked,
                                const space_facts& space) {
  return space.individual && space_right<space_rule::owner_content>.opens(asked) &&
         covers_an_owner(who, space) && owns_item(who, space);
}

/// Step 9. The caller's own rank is left behind, so a delegation never exceeds the user's rights.
constexpr space_decision decide_as_delegate(const caller_view& who, const space_entry& asked,
                                            const space_facts& space, timestamp now) {
  const auto& given = *space.delegation;
  const bool valid = !given.user.empty() && !who.agent.empty() && given.agent == who.agent &&
                     (who.user.empty() || who.user == given.user) && now < given.expires &&
                     given.actions.includes(asked.action) && given.covers_space &&
                     (given.session.empty() || given.session == who.session);
  if (!valid) {
    return {false, space_rule::delegation_invalid};
  }
  const caller_view user{.org = who.org, .user = given.user, .agent = who.agent};
  const auto theirs = is_owner_content(user, asked, space)
                          ? space_decision{true}
                          : decide_by_roles(user, asked, space, given.seats);
  return theirs.allowed ? space_decision{true, space_rule::delegation} : theirs;
}

/// Steps 10a and 10b.
constexpr std::optional<space_rule> owner_rule(const caller_view& who, const space_entry& asked,
                                               const space_facts& space) {
  if (space.individual && space_right<space_rule::owner_direct>.opens(asked) &&
      is_sole_owner(who, space)) {
    return space_rule::owner_direct;
  }
  if (space.individual && space_right<space_rule::owner_covered>.opens(asked) &&
      covers_an_owner(who, space)) {
    return space_rule::owner_covered;
  }
  return std::nullopt;
}

/// Step 3.
constexpr space_decision decide_by_rank(const caller_view& who, const space_entry& asked,
                                        const space_facts& space) {
  const auto axis = space_axis::organisation;
  if (!asked.admits(who.role)) {
    return {false, space_rule::role_too_low, axis};
  }
  const bool reaches = who.role == org_role::root || who.org == space.org;
  return {reaches, reaches ? space_rule::org_role : space_rule::cross_org, axis};
}

}  // namespace detail

/// Whether a caller may use an entry point. The first step that applies ends the decision.
[[nodiscard]] constexpr space_decision decide(const caller_view& who, const space_entry& asked,
                                              const space_facts& space, timestamp now) {
  using detail::space_right;
  const auto axis = detail::first_axis(asked);
  if (who.expires && *who.expires <= now) {
    return {false, space_rule::expired, axis};
  }
  if (who.user.empty() && who.agent.empty()) {
    return {false, space_rule::no_caller, axis};
  }
  if (axis == space_axis::organisation) {
    return detail::decide_by_rank(who, asked, space);
  }
  if (who.role == org_role::root && space_right<space_rule::root>.opens(asked)) {
    return {true, space_rule::root, axis};
  }
  if (who.role == org_role::admin && space_right<space_rule::org_admin>.opens(asked) &&
      who.org == space.org) {
    return {true, space_rule::org_admin, axis};
  }
  if (who.org != space.org) {
    return {false, space_rule::cross_org, axis};
  }
  if (detail::is_owner_content(who, asked, space)) {
    return {true, space_rule::owner_content, axis};
  }
  if (space.outside) {
    const bool covered =
        space_right<space_rule::scope>.opens(asked) && detail::covers(who, *space.outside);
    return {covered, covered ? space_rule::scope : space_rule::not_covered, axis};
  }
  if (space.delegation && space_right<space_rule::delegation>.opens(asked)) {
    return detail::decide_as_delegate(who, asked, space, now);
  }
  if (const auto rule = detail::owner_rule(who, asked, space)) {
    return {true, *rule, axis};
  }
  return detail::decide_by_roles(who, asked, space, space.seats);
}

}  // namespace tacenda
