#pragma once

#include <tacenda/spaces/rules/access_list.hpp>

#include <algorithm>
#include <iterator>
#include <utility>

namespace tacenda::detail {

TACENDA_BODY action_set set_of(const content_actions& actions) {
  action_set all;
  for (const auto each : actions) {
    all = all | action_set{each};
  }
  return all;
}

TACENDA_BODY bool is_live(const grant_info& grant, timestamp now) {
  return !grant.terms.expires || now < *grant.terms.expires;
}

TACENDA_BODY party party_of(const party_view& who) {
  if (who.kind == party_kind::everyone) {
    return party::everyone();
  }
  return who.kind == party_kind::user ? party{user_id{std::string{who.name}}}
                                      : party{agent_id{std::string{who.name}}};
}

TACENDA_BODY const seat* seating::find(const party_view& who) const {
  const auto& named = seats_[static_cast<std::size_t>(who.kind)];
  const auto found = named.find(who.name);
  return found == named.end() ? nullptr : &found->second;
}

TACENDA_BODY std::optional<member_roles> seating::roles_of(const party_view& who) const {
  const auto* found = find(who);
  return found == nullptr ? std::nullopt : found->roles;
}

TACENDA_BODY seat_facts seating::facts_for(std::string_view user, std::string_view agent,
                                           timestamp now) const {
  seat_facts facts{.wildcard = wildcard_};
  const auto take = [&](const party_view& who, std::optional<member_roles>& record) {
    if (const auto* held = who.name.empty() ? nullptr : find(who)) {
      record = held->roles;
      for (const auto& grant : held->grants) {
        facts.grants =
            is_live(grant, now) ? facts.grants | set_of(grant.terms.actions) : facts.grants;
      }
    }
  };
  take({party_kind::user, user}, facts.user);
  take({party_kind::agent, agent}, facts.agent);
  return facts;
}

TACENDA_BODY void seating::set_roles(const party& who, std::optional<member_roles> roles) {
  auto& held = seat_of(who);
  members_ = members_ - (held.roles ? 1 : 0) + (roles ? 1 : 0);
  held.roles = roles;
  wildcard_ = who.kind() == party_kind::everyone ? roles : wildcard_;
}

TACENDA_BODY void seating::add(const grant_info& grant) {
  seat_of(grant.terms.holder).grants.push_back(grant);
  has_grants_ = true;
}

TACENDA_BODY space_members seating::list(timestamp now) const {
  space_members all;
  for_each([&](const party_view& who, const seat& held) {
    if (held.roles) {
      all.members.push_back({party_of(who), *held.roles});
    }
    std::ranges::copy_if(held.grants, std::back_inserter(all.grants),
                         [&](const auto& grant) { return is_live(grant, now); });
  });
  std::ranges::sort(all.members, {}, &member::who);
  std::ranges::sort(all.grants, {}, &grant_info::id);
  return all;
}

TACENDA_BODY seat& seating::seat_of(const party& who) {
  return seats_[static_cast<std::size_t>(who.kind())][who.name()];
}

TACENDA_BODY owner_list::owner_list(std::vector<party> owners) {
  auto made = std::make_shared<both>(both{std::move(owners), {}});
  for (const auto& owner : made->parties) {
    made->views.push_back(view_of(owner));
  }
  owners_ = std::move(made);
}

TACENDA_BODY std::span<const party> owner_list::parties() const {
  return owners_ ? owners_->parties : std::span<const party>{};
}

TACENDA_BODY std::span<const party_view> owner_list::views() const {
  return owners_ ? owners_->views : std::span<const party_view>{};
}

TACENDA_BODY bool access_list::is_owned_only_by(const party_view& who) const {
  return owners.views().size() == 1 && owners.views()[0] == who;
}

TACENDA_BODY space_facts access_list::facts_for(const caller_view& who, std::string_view org,
                                                timestamp now) const {
  return {.org = org,
          .owners = owners.views(),
          .individual = individual(),
          .path = settings.path,
          .seats = seats.facts_for(who.user, who.agent, now)};
}

}  // namespace tacenda::detail
