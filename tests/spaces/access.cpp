#include "fixture.hpp"

namespace tacenda::test {
BOOST_AUTO_TEST_SUITE(space_access)
using namespace cast;

std::vector<error> refusals(const spaces& shared, const caller& who, const item_ref& item) {
  const auto& space = item.space;
  const item_selector any{.filter = {{"class"}}};
  return {shared.add(who, space, "x").error(),
          shared.check_write(who, space).error(),
          shared.list(who, space).error(),
          shared.export_space(who, space).error(),
          shared.get(who, item).error(),
          shared.inspect(who, item).error(),
          shared.trace(who, item).error(),
          shared.update(who, item, "x").error(),
          shared.delete_item(who, item).error(),
          shared.delete_where(who, space, any).error(),
          shared.evolve(who, space, {item.id}, "x").error(),
          shared.evolve_deduplicate(who, space).error(),
          shared.evolve_forget(who, space, any).error(),
          shared.search(who, "x", {.spaces = std::vector{space}}).value().errors.at(0).error,
          shared.get_space(who, space).error(),
          shared.space_usage(who, space).error(),
          shared.get_space_policy(who, space).error(),
          shared.set_space_policy(who, space, {}).error(),
          shared.update_space(who, space, {}).error(),
          shared.archive_space(who, space).error(),
          shared.delete_space(who, space).error(),
          shared.list_space_members(who, space).error(),
          shared.add_space_member(who, space, {cat, viewer}).error(),
          shared.remove_space_member(who, space, ann).error(),
          shared.grant(who, space, {cat, {action::read}}).error(),
          shared.revoke(who, space, grant_id{"g"}).error()};
}

BOOST_DATA_TEST_CASE(a_denied_space_and_a_missing_one_look_alike, every_backend(), kind) {
  const office o{kind};
  const auto missing = refusals(o.shared, as("cat"), {core, memory_id{"m"}});
  for (const auto& each : missing) {
    expect(result<>{each}, "denied not_a_member");
  }
  o.make(core, {{ann, owner}, {bob, vetoed}});
  const auto item = o.add(as("ann"), core, "plan");
  o.shared.archive_space(as("ann"), core).value();
  BOOST_TEST((refusals(o.shared, as("cat"), item) == missing));
  BOOST_TEST((refusals(o.shared, as("bob"), item) == missing));
}

BOOST_DATA_TEST_CASE(a_stranger_is_logged_in_their_own_organisation, every_backend(), kind) {
  const office o{kind};
  const caller namesake{org_id{"other"}, ann};
  expect(o.listed(namesake, {home.name, org_id{"default"}}), "denied cross_org");
  expect(o.listed(namesake, home), "denied not_a_member");
  BOOST_TEST(o.logged("denied", "other").size() == 2U);
  BOOST_TEST(o.logged("denied").empty());
  auto late = as("ann");
  late.expires = o.clock.now();
  expect(o.shared.search(late, "x"), "denied expired");
  expect(o.shared.list_spaces({}), "denied no_caller");
}

BOOST_DATA_TEST_CASE(another_service_sees_each_change_on_its_next_call, every_backend(), kind) {
  const office o{kind};
  const spaces other{o.memories};
  expect(other.list(as("bob"), core), "denied not_a_member");
  o.make(core, {{ann, owner}, {bob, viewer}});
  expect(other.list(as("bob"), core), "ok");
  o.shared.remove_space_member(as("ann"), core, bob).value();
  expect(other.list(as("bob"), core), "denied not_a_member");
  o.add(as("ann"), core, "old");
  o.shared.delete_space(as("ann"), core).value();
  o.make(core, {{bob, viewer}});
  expect(other.list(as("ann"), core), "denied not_a_member");
  expect(texts(other.list(as("bob"), core).value()), "");
  o.shared.delete_space(admin, core).value();
  expect(other.list(as("bob"), core), "denied not_a_member");
}

BOOST_DATA_TEST_CASE(a_caller_finds_their_spaces_by_every_tie, every_backend(), kind) {
  const office o{kind};
  o.make(space_named("named"), {{ann, viewer}});
  o.make(space_named("agents"), {{aide, viewer}});
  o.make(space_named("wild"), {{everyone, viewer}, {bob, vetoed}});
  o.shared.grant(root, o.make(space_named("lent"), {{cat, owner}}), {ann, {action::read}}).value();
  expect(o.spaces_of(as("ann")), "lent|named|u_ann|wild");
  expect(o.spaces_of(as("", "aide")), "agents");
  expect(o.spaces_of(as("bob")), "");
  expect(o.spaces_of(admin), "agents|lent|named|u_ann|wild");
  BOOST_TEST(!o.shared.get_space(as("ann"), space_named("named")).value().settings);
  BOOST_TEST(o.shared.get_space(as("cat"), space_named("lent")).value().settings.has_value());
}

BOOST_DATA_TEST_CASE(the_five_shapes, every_backend(), kind) {
  const office o{kind};
  const auto make = [&](const caller& who, const char* name, const new_space& shape) {
    return outcome(o.shared.create_space(who, space_named(name), shape));
  };
  const auto rights = [&](const caller& who, const char* name) {
    const auto space = space_named(name);
    return std::string{o.shared.list(who, space) ? "r" : ""} +
           (o.shared.check_write(who, space) ? "w" : "") +
           (o.shared.list_space_members(who, space) ? "g" : "");
  };
  auto named_admin = as("cat");
  named_admin.role = org_role::admin;
  expect(make(as("ann"), "p", shapes::team({ann})), "denied role_too_low");
  expect(make(admin, "u_ann", shapes::main_space(bob)), "conflict space_exists");
  expect(make(named_admin, "all", shapes::organisation()), "denied self_promotion");
  expect(make(named_admin, "bot", shapes::shared_agent(aide)), "denied self_promotion");
  expect(make(admin, "p", shapes::project(ann, {ann, bob})), "ok");
  expect(make(admin, "t", shapes::team({ann, bob})), "ok");
  expect(make(admin, "bot", shapes::shared_agent(aide)), "ok");
  expect(make(root, "all", shapes::organisation()), "ok");
  const auto of = [&](const caller& who) {
    return joined(names{"u_ann", "p", "t", "bot", "all"},
                  [&](const char* name) { return '[' + rights(who, name) + ']'; });
  };
  expect(of(as("ann")), "[rwg]|[rwg]|[rw]|[rw]|[r]");
  expect(of(as("bob")), "[]|[rw]|[rw]|[rw]|[r]");
  expect(of(as("cat")), "[]|[]|[]|[rw]|[r]");
  expect(of(as("", "aide")), "[]|[]|[]|[rw]|[]");
  expect(of(admin), "[g]|[g]|[g]|[g]|[g]");
}

BOOST_DATA_TEST_CASE(a_permit_does_not_outlast_a_change, every_backend(), kind) {
  const office o{kind};
  o.make(core, {{ann, owner}, {bob, contributor}});
  const auto permit_for = [&](const spaces& from) {
    return from.authorize<entry::job_cancel>(as("bob"), core).value();
  };
  expect(o.shared.redeem(as("bob"), permit_for(o.shared)), "ok");
  expect(o.shared.redeem(as("cat"), permit_for(o.shared)), "denied not_a_member");
  expect(o.shared.redeem(as("bob"), permit_for(spaces{o.memories})), "denied foreign_permit");
  auto early = permit_for(o.shared);
  o.shared.add_space_member(as("ann"), core, {cat, viewer}).value();
  expect(o.shared.redeem(as("bob"), std::move(early)), "conflict stale_permit");
  auto kept = permit_for(o.shared);
  o.shared.remove_space_member(as("ann"), core, bob).value();
  expect(o.shared.redeem(as("bob"), std::move(kept)), "denied not_a_member");
}

BOOST_AUTO_TEST_CASE(a_hosts_permit_for_an_item_carries_the_check_of_its_author) {
  const office o{backend::in_memory};
  o.make(core, {{ann, editor}, {bob, contributor}});
  const auto anns = o.add(as("ann"), core, "hers");
  const auto bobs = o.add(as("bob"), core, "his");
  const auto update = [&](const char* user, const item_ref& item) {
    return o.shared.redeem(as(user), o.shared.authorize<entry::update>(as(user), item).value());
  };
  expect(update("bob", bobs), "ok");
  expect(update("bob", anns), "denied role_too_low");
  expect(update("bob", {core, memory_id{"none"}}), "not_found item");
  expect(update("ann", bobs), "ok");
  auto lent = o.shared.authorize<entry::update>(as("ann"), anns).value();
  expect(o.shared.redeem(as("bob"), std::move(lent)), "denied role_too_low");
}

BOOST_AUTO_TEST_CASE(may_is_true_only_on_a_yes) {
  const office o{backend::in_memory};
  o.make(core, {{bob, viewer}});
  BOOST_TEST(o.shared.may<entry::search>(as("bob"), core));
  BOOST_TEST(!o.shared.may<entry::add>(as("bob"), core));
  BOOST_TEST(!o.shared.may<entry::search>(as("bob"), space_named("")));
}

BOOST_DATA_TEST_CASE(a_delegate_has_its_users_rights_of_the_moment, every_backend(), kind) {
  const office o{kind};
  o.make(core, {{ann, contributor}, {bob, owner}});
  const delegation_terms terms{
      aide, {action::read, action::write}, o.clock.now() + std::chrono::hours{1}, {core.name}};
  expect(o.shared.delegate(as("ann", "aide"), terms), "denied not_covered");
  auto signed_in = as("ann");
  signed_in.session = session_id{"web"};
  auto agent = as("", "aide");
  agent.delegation = o.shared.delegate(signed_in, terms).value();

  const auto item = o.add(agent, core, "plan");
  const auto stored = o.shared.get(agent, item).value();
  BOOST_TEST((stored.author == party{ann} && stored.agent == aide));
  expect(o.found(agent, "plan"), "plan");
  expect(o.listed(agent, home), "denied delegation_invalid");
  expect(o.shared.delete_item(agent, item), "denied delegation_invalid");
  expect(o.shared.export_space(agent, core), "denied not_a_member");
  o.shared.add_space_member(as("bob"), core, {ann, viewer}).value();
  expect(o.shared.add(agent, core, "more"), "denied role_too_low");

  expect(o.shared.revoke_delegation(as("bob"), agent.delegation), "not_found delegation");
  expect(o.shared.revoke_delegation(signed_in, agent.delegation), "ok");
  expect(o.listed(agent, core), "denied delegation_invalid");
  agent.delegation = o.shared.delegate(as("ann"), terms).value();
  expect(o.listed(agent, core), "plan");
  o.clock.advance(std::chrono::hours{1});
  expect(o.shared.search(agent, "plan"), "denied delegation_invalid");
  expect(o.listed(agent, core), "denied delegation_invalid");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test
