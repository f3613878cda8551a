#include "fixture.hpp"

namespace tacenda::test {
BOOST_AUTO_TEST_SUITE(spaces_under_a_hosts_policy)
using namespace cast;

enum class staff { guest, member, moderator };

struct summarize : entry::on_space {};
struct pin : entry::on_item {};

struct moderated : space_policy {
  static constexpr auto axes = extend(
      space_policy::axes,
      axis<staff>(role<staff::guest>().at_most(action::read), role<staff::member>(),
                  role<staff::moderator>(action::erase, action::update, action::administer)));
  static constexpr auto entries = extend(
      space_policy::entries, on<entry::delete_item>.also<staff>(),
      on<entry::archive_space>.also<staff>(), on<entry::create_space>.also<staff>(),
      on<entry::export_space>.only_for<content_role::editor>(),
      on<entry::inspect>.only_for<content_role::editor>(), on<entry::grant>.off(),
      on<summarize>.needs<content_role>(action::read), on<pin>.needs<content_role>(action::update));
  static constexpr auto rights =
      extend(space_policy::rights, right_to<summarize>("owner_content", "the same"));
};

caller with(staff role, caller who) {
  who.roles = roles_in<moderated>(role);
  return who;
}

struct moderated_office : office {
  moderated_office() : office(backend::in_memory) {
    make(core, {{ann, editor}, {bob, contributor}, {cat, viewer}, {aide, editor}});
    hers = add(as("ann"), core, "hers");
  }

  [[nodiscard]] caller acting_for(const char* user) const {
    auto agent = as("", "aide");
    const delegation_terms terms{
        aide, {action::read, action::erase}, clock.now() + std::chrono::hours{1}};
    agent.delegation = shared.delegate(as(user), terms).value();
    return agent;
  }

  spaces_under<moderated> ours{shared};
  item_ref hers;
};

BOOST_FIXTURE_TEST_CASE(a_moderator_deletes_only_where_they_could_search, moderated_office) {
  const auto secret = add(as("ann"), home, "secret");
  expect(ours.delete_item(with(staff::member, as("cat")), hers), "denied role_too_low");
  expect(ours.delete_item(with(staff::moderator, as("dan")), hers), "denied not_a_member");
  expect(ours.delete_item(with(staff::moderator, as("cat")), secret), "denied not_a_member");
  expect(ours.update(with(staff::moderator, as("cat")), hers, "x"), "denied role_too_low");
  expect(ours.delete_item(with(staff::moderator, as("cat")), hers), "ok");
  expect(listed(as("ann"), core), "");
  expect(logged("item.deleted").back().field("roles"), "staff:moderator");
  expect(logged("denied").front().field("roles"), "staff:member");
}

BOOST_FIXTURE_TEST_CASE(a_hosts_role_stays_in_its_organisation, moderated_office) {
  auto outsider = with(staff::moderator, as("cat"));
  outsider.org = org_id{"other"};
  expect(ours.archive_space(outsider, {core.name, org_id{"default"}}), "denied cross_org");
  expect(ours.create_space(outsider, {space_id{"new"}, org_id{"default"}}), "denied role_too_low");
  expect(ours.create_space(with(staff::moderator, as("dan")), {space_id{"new"}}), "ok");
  expect(ours.archive_space(with(staff::moderator, as("dan")), core), "ok");
}

BOOST_FIXTURE_TEST_CASE(a_hosts_role_ends_with_the_credential, moderated_office) {
  auto late = with(staff::moderator, as("cat"));
  late.expires = clock.now();
  expect(ours.archive_space(late, core), "denied expired");
}

BOOST_FIXTURE_TEST_CASE(a_delegate_has_no_more_than_its_user, moderated_office) {
  expect(ours.delete_item(with(staff::moderator, acting_for("cat")), hers), "denied role_too_low");
  expect(ours.inspect(with(staff::member, acting_for("cat")), hers), "denied role_limit");
  expect(ours.inspect(with(staff::member, acting_for("ann")), hers), "ok");
}

BOOST_FIXTURE_TEST_CASE(a_guest_only_reads_whatever_else_they_hold, moderated_office) {
  expect(ours.add(with(staff::guest, as("ann")), core, "x"), "denied role_limit");
  expect(ours.add(with(staff::guest, as("ann")), home, "x"), "denied role_limit");
  expect(ours.add(with(staff::guest, root), core, "x"), "denied role_limit");
  expect(ours.add(as("ann"), core, "x"), "denied role_limit");
  expect(ours.get(with(staff::guest, as("ann")), hers), "ok");
  expect(ours.add(with(staff::member, as("ann")), core, "x"), "ok");
  const spaces plain = static_cast<const spaces&>(ours);
  expect(plain.add(with(staff::guest, as("ann")), core, "x"), "denied role_limit");
  BOOST_TEST(!plain.may<entry::add>(with(staff::guest, as("ann")), core));
}

BOOST_FIXTURE_TEST_CASE(a_bar_tells_a_stranger_nothing, moderated_office) {
  const grant_terms terms{bob, {action::read}};
  expect(ours.grant(with(staff::member, root), core, terms), "denied turned_off");
  expect(ours.grant(with(staff::member, as("dan")), core, terms), "denied not_a_member");
  expect(ours.export_space(as("bob"), core), "denied role_limit");
  expect(ours.export_space(as("bob", "aide"), core), "denied role_limit");
  expect(ours.export_space(as("dan"), core), "denied not_a_member");
  expect(ours.export_space(as("ann"), core), "ok");
}

BOOST_FIXTURE_TEST_CASE(a_hosts_entry_is_decided_as_a_shipped_one_is, moderated_office) {
  BOOST_TEST(ours.may<summarize>(as("cat"), core));
  BOOST_TEST(ours.may<summarize>(as("ann"), home));
  BOOST_TEST(!ours.may<summarize>(as("cat"), home));
  BOOST_TEST(!ours.may<summarize>(root, core));
  expect(ours.authorize<summarize>(as("dan"), core), "denied not_a_member");
  expect(logged("denied").back().field("operation"), "summarize");

  const auto his = with(staff::member, as("bob"));
  const auto mine = add(as("bob"), core, "his");
  expect(ours.redeem(his, ours.authorize<pin>(his, mine).value()), "ok");
  expect(ours.redeem(his, ours.authorize<pin>(his, hers).value()), "denied role_too_low");
  auto early = ours.authorize<summarize>(as("cat"), core).value();
  shared.remove_space_member(root, core, cat).value();
  expect(ours.redeem(as("cat"), std::move(early)), "denied not_a_member");
}

BOOST_FIXTURE_TEST_CASE(roles_of_another_policy_are_refused, moderated_office) {
  expect(shared.delete_item(with(staff::moderator, as("cat")), hers), "invalid roles");
  expect(shared.decide<entry::search>(with(staff::moderator, as("cat")), core), "invalid roles");
}

BOOST_FIXTURE_TEST_CASE(a_turn_writes_under_the_policy_and_hears_as_ever, moderated_office) {
  memories = with_spaces(ours);
  auto guest = in("ann", "ann");
  expect(texts(guest.recall("hers")), "hers");
  expect(guest.forget(hers.id), "denied role_limit");
  expect(in("cat", "cat", {.space_roles = roles_in<moderated>(staff::member)}).forget(hers.id),
         "denied role_too_low");
  expect(in("cat", "cat", {.space_roles = roles_in<moderated>(staff::moderator)}).forget(hers.id),
         "ok");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test
