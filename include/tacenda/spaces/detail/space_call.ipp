#pragma once

#include <tacenda/spaces/detail/access_rows.hpp>
#include <tacenda/spaces/detail/space_call.hpp>
#include <tacenda/text/validate.hpp>

#include <algorithm>

namespace tacenda::detail {

TACENDA_BODY const routing_table* space_setup::table() const {
  return options.routing ? &options.routing->table : nullptr;
}

TACENDA_BODY error refusal_of(const space_entry& asked, const space_decision& decided) {
  std::string cause = "the caller has no access to such a space";
  switch (decided.rule) {
    case space_rule::expired:
      cause = "the caller's credential has expired";
      break;
    case space_rule::no_caller:
      cause = "the caller has neither a user nor an agent";
      break;
    case space_rule::role_too_low:
      cause = "the caller's role does not allow " + std::string{asked.action_name} + " here";
      break;
    case space_rule::cross_org:
      cause = "the target belongs to another organisation";
      break;
    case space_rule::not_covered:
      cause = "the caller's scope does not cover the target";
      break;
    case space_rule::delegation_invalid:
      cause = "the delegation is unknown, has ended, or does not cover this call";
      break;
    case space_rule::role_limit:
      cause = "the policy keeps it from one of the caller's roles";
      break;
    case space_rule::turned_off:
      cause = "the policy turns it off";
      break;
    default:
      break;
  }
  return {errc::denied, std::string{name_of(decided.rule)},
          std::string{asked.name} + " is denied: " + cause};
}

TACENDA_BODY void check_caller(const caller& who, const space_setup& setup, const limits& most) {
  const auto check = [&](std::string_view field, const auto& name) {
    if (!name.empty()) {
      check_id(field, name, most);
    }
  };
  check_id("caller.org", who.org, most);
  check("caller.user", who.user);
  check("caller.agent", who.agent);
  check("caller.session", who.session);
  check("caller.delegation", who.delegation);
  check_roles(*setup.policy, who.roles);
}

TACENDA_BODY space_call::space_call(org_work& unit, space_setup& setup, caller who)
    : unit_(&unit), setup_(&setup), who_(std::move(who)) {
  check_caller(who_, setup, unit.limits());
  if (!who_.delegation.empty()) {
    delegation_ = unit.rows().find<schema::delegation_row>(who_.delegation);
  }
}

TACENDA_BODY const user_id& space_call::user() const {
  return who_.user.empty() && is_delegate() ? delegation_->user : who_.user;
}

TACENDA_BODY bool space_call::is_delegate() const {
  return delegation_ && delegation_->delegate == who_.agent && unit_->now() < delegation_->expires;
}

TACENDA_BODY access_cache::handle space_call::load(const space_id& name) const {
  check_id("space", name, unit_->limits());
  return setup_->cache.load(unit_->rows(), unit_->org(), name);
}

TACENDA_BODY space_decision space_call::decide(const space_entry& asked, const space_id& name,
                                               const access_list& list,
                                               std::optional<std::string_view> author) const {
  const auto now = unit_->now();
  auto facts = list.facts_for(view_of(who_), unit_->org().str(), now);
  const auto writer = party::parse(author.value_or(""));
  if (author) {
    facts.item = item_facts{writer ? std::optional{view_of(*writer)} : std::nullopt};
  }
  if (!who_.delegation.empty()) {
    facts.delegation = delegation_ ? facts_of(*delegation_, name, list) : delegation_facts{};
  }
  return setup_->decide(view_of(who_), asked, facts, now);
}

TACENDA_BODY error space_call::refusal(const space_entry& asked, space_decision decided,
                                       const space_id& name, const access_list& list) const {
  if (decided.rule == space_rule::role_too_low && decided.axis != space_axis::organisation &&
      !decide<entry::get_space>(name, list).allowed && !decide<entry::search>(name, list).allowed) {
    decided.rule = space_rule::not_a_member;
  }
  return refusal_of(asked, decided);
}

TACENDA_BODY permit_basis space_call::terms_for(const space_entry& asked,
                                                const space_target& target) const {
  if (target.space != nullptr) {
    const auto list = open(asked, *target.space).list;
    return {static_cast<facts_version>(list->stamp),
            target.item != nullptr && !decide(asked, *target.space, *list, "").allowed};
  }
  space_facts facts{.org = unit_->org().str()};
  if (const auto* scope = target.scope) {
    facts.outside = scope_view{scope->user.str(), scope->agent.str(), scope->session.str()};
  }
  if (const auto decided = setup_->decide(view_of(who_), asked, facts, unit_->now());
      !decided.allowed) {
    throw failure{refusal_of(asked, decided)};
  }
  return {};
}

TACENDA_BODY open_space space_call::open(const space_entry& asked, const space_id& name) const {
  open_space space{.name = name, .list = load(name), .decided = {}, .acting = who_};
  space.decided = decide(asked, name, *space.list);
  if (!space.decided.allowed) {
    throw failure{refusal(asked, space.decided, name, *space.list)};
  }
  if (!space.list->exists && asked != rule_for<space_policy, entry::create_space>) {
    raise(errc::not_found, "space", "there is no space " + name.str());
  }
  if (!survives_closing(asked)) {
    check_open(view_of(who_), *space.list);
  }
  if (space.decided.rule == space_rule::delegation) {
    space.acting = {.org = who_.org, .user = user(), .agent = who_.agent, .session = who_.session};
  }
  return space;
}

TACENDA_BODY audit_fields space_call::fields(audit_fields more) const {
  more.insert(more.begin(),
              {{"user", who_.user.str()},
               {"agent", who_.agent.str()},
               {"rank", who_.role == org_role::user ? "" : std::string{name_of(who_.role)}},
               {"caller_org", who_.org == unit_->org() ? "" : who_.org.str()},
               {"delegation", who_.delegation.str()},
               {"roles", role_names(who_.roles)}});
  return more;
}

TACENDA_BODY delegation_facts space_call::facts_of(const schema::delegation_row& given,
                                                   const space_id& name,
                                                   const access_list& list) const {
  return {.user = given.user.str(),
          .agent = given.delegate.str(),
          .session = given.session.str(),
          .actions = set_of(stored_actions(given.actions)),
          .covers_space = given.spaces.empty() || std::ranges::count(given.spaces, name) > 0,
          .expires = given.expires,
          .seats = list.seats.facts_for(given.user.str(), given.delegate.str(), unit_->now())};
}

}  // namespace tacenda::detail
