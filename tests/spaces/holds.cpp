#include "fixture.hpp"

#include <tacenda/operators.hpp>

namespace tacenda::test {
BOOST_AUTO_TEST_SUITE(holds_on_people)
using namespace cast;

/// Ann and Bob each have an item and a memory.
struct firm : office {
  explicit firm(backend kind) : office(kind), ops(memories) {
    ops.appoint(counsel, {operator_role::owner}).value();
    make(core, {{ann, editor}, {bob, editor}});
    hers = add(as("ann"), core, "hers");
    his = add(as("bob"), core, "his");
    said = remember("ann", "ann", "said");
  }

  [[nodiscard]] std::string placed(const legal_hold& hold) const {
    const auto covered = ops.place_hold(counsel, hold).value();
    const auto spell = [](const auto& name) { return name.str(); };
    return joined(covered.accounts, spell) + ' ' + joined(covered.users, spell) + ' ' +
           std::to_string(covered.memories) + ' ' + std::to_string(covered.items);
  }

  operators ops;
  operator_ref counsel{.id = operator_id{"olga"}};
  hold_id suit{"suit"};
  item_ref hers;
  item_ref his;
  memory_id said;
};

BOOST_DATA_TEST_CASE(a_hold_on_a_user_keeps_their_items_and_memories, every_backend(), kind) {
  const firm f{kind};
  const legal_hold on_ann{.name = f.suit, .user = ann};
  expect(f.placed(on_ann), "ann ann 1 1");
  BOOST_TEST((f.ops.holds(f.counsel).value() == std::vector{on_ann}));
  expect(f.ops.hold(f.counsel, {.name = f.suit, .user = bob}), "conflict hold");
  expect(f.shared.delete_item(as("ann"), f.hers), "denied legal_hold");
  expect(f.in("ann", "ann").forget(f.said), "denied legal_hold");
  expect(f.shared.delete_item(as("bob"), f.his), "ok");
  f.ops.lift_hold(f.counsel, f.suit).value();
  expect(f.shared.delete_item(as("ann"), f.hers), "ok");
}

BOOST_DATA_TEST_CASE(a_hold_tells_what_it_covers, every_backend(), kind) {
  const firm f{kind};
  const auto item = f.add(as("ursula"), f.make(space_named("wall"), {{everyone, editor}}), "post");
  expect(f.placed({.name = hold_id{"bare"}, .author = account_id{"ursula"}}), "ursula  0 0");
  expect(f.placed({.name = f.suit, .author = account_id{"user:ursula"}}), "user:ursula ursula 0 1");
  expect(f.shared.delete_item(as("ursula"), item), "denied legal_hold");
  expect(f.placed({.name = hold_id{"all"}}), "  1 3");
  expect(f.ops.hold(f.counsel, {.name = hold_id{"two"}, .author = account_id{"ann"}, .user = ann}),
         "invalid user");
}

BOOST_DATA_TEST_CASE(what_was_covered_stays_covered_after_unlinking, every_backend(), kind) {
  const firm f{kind};
  f.link("ann2", "ann");
  const auto before = f.remember("ann2", "ann2", "before");
  f.ops.hold(f.counsel, {.name = f.suit, .author = account_id{"ann"}}).value();
  f.memories.unlink(f.agent, account_id{"ann2"}).value();
  const auto after = f.remember("ann2", "ann2", "after");
  f.shared.map_user(f.agent, account_id{"ann"}, std::nullopt).value();
  expect(f.in("ann2", "ann2").forget(before), "denied legal_hold");
  expect(f.in("ann2", "ann2").forget(after), "ok");
  expect(f.shared.delete_item(as("ann"), f.hers), "denied legal_hold");
  f.ops.lift_hold(f.counsel, f.suit).value();
  f.ops.hold(f.counsel, {.name = f.suit, .author = account_id{"ann"}}).value();
  expect(f.in("ann2", "ann2").forget(before), "ok");
}

BOOST_DATA_TEST_CASE(and_after_the_agent_that_knew_the_user_is_gone, every_backend(), kind) {
  const firm f{kind};
  f.ops.hold(f.counsel, {.name = f.suit, .author = account_id{"bob"}}).value();
  f.memories.delete_agent(f.agent).value();
  expect(f.shared.delete_item(as("bob"), f.his), "denied legal_hold");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test
