#include "fixture.hpp"

#include <tacenda/operators.hpp>
#include <tacenda/turns/link.hpp>

namespace tacenda::test {
BOOST_AUTO_TEST_SUITE(erasure_in_spaces)
using namespace cast;

/// Changes are made through services that were given no spaces, as in another process.
struct staffed : office {
  explicit staffed(backend kind) : office(kind), staff(shared), plain(shared) {
    make(core, {{ann, contributor}, {bob, owner}});
    staff.appoint(boss, {operator_role::owner}).value();
  }

  memory_id route_from(const char* room, const char* author, const char* text) const {
    return in(room, author, {.coordinates = in_core})
        .route({{text}})
        .value()
        .items.at(0)
        .id.value();
  }

  /// Returns the original, which Ann told the agent directly.
  memory_id share(const char* text) const {
    auto id = remember("ann", "ann", text);
    in("ann", "ann").share(id, to_space{core.name}).value();
    return id;
  }

  operators staff;
  memory plain;
  operator_ref boss{.id = operator_id{"boss"}};
};

BOOST_DATA_TEST_CASE(a_copy_follows_its_original, every_backend(), kind) {
  const staffed o{kind};
  const auto revised = o.share("one");
  const auto forgotten = o.share("two");
  expect(o.listed(as("bob"), core), "two|one");
  auto turn = o.plain.begin(o.agent, {conversation_id{"ann"}, account_id{"ann"}}).value();
  turn.revise(revised, "uno").value();
  expect(o.listed(as("bob"), core), "two");
  turn.forget(forgotten).value();
  expect(o.listed(as("bob"), core), "");
}

BOOST_DATA_TEST_CASE(a_turn_changes_items_as_its_author_could, every_backend(), kind) {
  const staffed o{kind};
  const auto own = o.route_from("ann", "ann", "tea");
  const auto hers = o.add(as("ann"), core, "hers").id;
  const auto his = o.add(as("bob"), core, "his").id;
  expect(o.in("ann+bob", "ann").revise(own, "x"), "not_found memory");
  expect(o.in("ann+bob", "ann").forget(own), "not_found memory");
  auto turn = o.in("ann", "ann");
  turn.list().value();
  expect(turn.revise(own, "coffee"), "ok");
  expect(turn.revise(hers, "said in private"), "denied would_widen");
  expect(turn.forget(his), "denied role_too_low");
  expect(turn.forget(hers), "ok");
  expect(turn.confirm(), "ok");
  expect(o.heard("ann", "ann"), "coffee|his");
}

BOOST_DATA_TEST_CASE(erasing_a_conversation_takes_what_it_put_in_spaces, every_backend(), kind) {
  const staffed o{kind};
  const auto source = o.route_from("ann", "ann", "tea");
  o.shared.evolve(as("ann"), home, {source}, "summary").value();
  o.in("ann", "ann").revise(o.add(as("ann"), home, "draft").id, "final").value();
  o.share("shared");
  o.route_from("forum", "ann", "team: aloud");
  o.plain.erase(o.agent, conversation_id{"ann"}).value();
  expect(o.listed(root, home), "");
  expect(o.listed(root, core), "team: aloud");
  o.plain.delete_agent(o.agent).value();
  expect(o.listed(root, core), "team: aloud");
}

BOOST_DATA_TEST_CASE(forgetting_a_person_takes_their_items, every_backend(), kind) {
  for (const auto& who : {person_ref{ann}, person_ref{account_id{"ann"}}}) {
    const staffed o{kind};
    o.route_from("forum", "ann", "team: aloud");
    o.add(as("ann"), core, "direct");
    o.add(as("bob"), core, "his");
    o.staff.forget_person(o.boss, aide, who).value();
    expect(o.listed(root, core), "his|direct");
    o.staff.forget_person(o.boss, who).value();
    expect(o.listed(root, core), "his");
  }
}

BOOST_DATA_TEST_CASE(offboarding_ends_memberships_grants_and_delegations, every_backend(), kind) {
  const staffed o{kind};
  const auto open = o.make(space_named("open"), {{everyone, viewer}, {bob, vetoed}});
  o.shared.grant(root, home, {bob, {action::read}}).value();
  o.shared.grant(as("bob"), core, {cat, {action::read}}).value();
  auto agent = as("", "aide");
  agent.delegation = o.shared.delegate(as("bob"), {aide, {action::read}, timestamp::max()}).value();
  o.add(as("bob"), core, "his");
  o.staff.offboard(o.boss, account_id{"bob"}).value();
  expect(o.spaces_of(as("bob")), "");
  expect(o.listed(as("cat"), core), "denied not_a_member");
  expect(o.listed(agent, open), "denied delegation_invalid");
  expect(o.listed(as("ann"), core), "his");
}

BOOST_DATA_TEST_CASE(an_emptied_space_does_not_return_to_its_founder, every_backend(), kind) {
  for (const bool founder_last : {false, true}) {
    const staffed o{kind};
    o.shared.add_space_member(as("ann"), home, {bob, editor}).value();
    o.add(as("bob"), home, "his");
    o.staff.offboard(o.boss, founder_last ? bob : ann).value();
    if (founder_last) {
      o.staff.offboard(o.boss, ann).value();
    } else {
      o.shared.remove_space_member(admin, home, bob).value();
    }
    expect(o.listed(as("ann"), home), "denied not_a_member");
    expect(o.shared.add_space_member(admin, home, {cat, viewer}), "ok");
  }
}

BOOST_DATA_TEST_CASE(a_compromised_accounts_items_are_undone, every_backend(), kind) {
  const staffed o{kind};
  const auto real = o.route_from("ann", "ann", "tea");
  o.link("eve", "ann");
  o.in("eve", "eve").revise(real, "poison").value();
  o.route_from("eve", "eve", "planted");
  o.in("eve", "eve").share(o.remember("ann", "ann", "private"), to_space{core.name}).value();
  expect(o.listed(as("ann"), home), "planted|poison");
  o.plain.unlink(o.agent, account_id{"eve"}, unlink_reason::compromised).value();
  expect(o.listed(as("ann"), home), "tea");
  expect(texts(o.shared.inspect(as("ann"), {home, real}).value()), "tea");
  expect(o.listed(as("bob"), core), "");
  expect(o.heard("eve", "eve"), "");
}

BOOST_DATA_TEST_CASE(a_legal_hold_keeps_items, every_backend(), kind) {
  const hold_id name{"case"};
  const auto* const held = "denied legal_hold";
  for (const auto& hold : {legal_hold{.name = name, .space = core.name},
                           legal_hold{.name = name, .author = account_id{"ann"}},
                           legal_hold{.name = name, .author = account_id{"bob"}}}) {
    const staffed o{kind};
    const item_ref item{core, o.route_from("forum", "ann", "team: aloud")};
    o.shared.update(as("bob"), item, "edited").value();
    o.staff.hold(o.boss, hold).value();
    expect(o.shared.delete_item(root, item), held);
    expect(o.shared.delete_space(root, core), held);
    expect(o.in("ann", "ann").forget(item.id), held);
    expect(o.plain.erase(o.agent, conversation_id{"forum"}), held);
    expect(o.staff.forget_person(o.boss, ann), held);
    o.staff.lift_hold(o.boss, name).value();
    expect(o.shared.delete_item(as("ann"), item), "ok");
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test
