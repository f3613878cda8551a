#pragma once

#include <tacenda/spaces/decision.hpp>
#include <tacenda/spaces/rules/reach.hpp>

namespace tacenda::detail {

TACENDA_BODY bool reach::includes(std::string_view author) const {
  return open && (!only_author || *only_author == author);
}

TACENDA_BODY reach reach_of(const caller_view& who, const access_list& space, timestamp now) {
  const bool all =
      !space.individual() || who.role == org_role::root ||
      (!who.user.empty() && space.is_owned_only_by(who.author())) ||
      space.seats.facts_for(who.user, who.agent, now).grants.includes(action_set{action::read});
  return all ? reach{true} : reach{true, party_of(who.author()).str()};
}

inline bool may_search(const caller_view& who, const space_facts& facts, timestamp now) {
  return decide(who, rule_for<space_policy, entry::search>, facts, now).allowed;
}

TACENDA_BODY reach reach_of_all(std::span<const user_id> users, caller_view through,
                                const access_list& space, timestamp now) {
  reach all{!users.empty()};
  for (const auto& user : users) {
    through.user = user.str();
    if (!may_search(through, space.facts_for(through, through.org, now), now)) {
      return {};
    }
    const auto theirs = reach_of(through, space, now);
    if (theirs.only_author && all.only_author && theirs.only_author != all.only_author) {
      return {};
    }
    all.only_author = theirs.only_author ? theirs.only_author : all.only_author;
  }
  return all;
}

TACENDA_BODY reach reach_of_everyone(caller_view through, const access_list& space, timestamp now) {
  through.user = "anyone";
  auto facts = space.facts_for(through, through.org, now);
  facts.seats.user = std::nullopt;
  facts.seats.grants = {};
  bool open = facts.seats.wildcard && may_search(through, facts, now);
  space.seats.for_each([&](const party_view& who, const seat& held) {
    if (open && who.kind == party_kind::user && held.roles) {
      facts.seats.user = held.roles;
      open = may_search(through, facts, now);
    }
  });
  return {open};
}

TACENDA_BODY stranger_rights rights_of_strangers(const access_list& space, timestamp now) {
  stranger_rights may;
  const auto ask_through = [&](std::string_view agent) {
    const caller_view who{.org = "any", .user = "\n", .agent = agent};  // no user has that name
    auto facts = space.facts_for(who, who.org, now);
    may.add = may.add || decide(who, rule_for<space_policy, entry::add>, facts, now).allowed;
    facts.item = item_facts{};
    may.revise_others =
        may.revise_others || decide(who, rule_for<space_policy, entry::update>, facts, now).allowed;
  };
  const auto ask_seated = [&](const party_view& agent, const seat& /*held*/) {
    ask_through(agent.name);
  };
  // In an individual space, each reaches only what they wrote.
  if (!space.individual()) {
    ask_through({});
    space.seats.for_each(party_kind::agent, ask_seated);
  }
  return may;
}

TACENDA_BODY bool is_private_to(std::string_view user, const access_list& space, timestamp now) {
  return space.individual() && space.is_owned_only_by({party_kind::user, user}) &&
         space.seats.list(now).grants.empty();
}

}  // namespace tacenda::detail
