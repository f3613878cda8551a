#include "notes.hpp"

#include <boost/test/unit_test.hpp>

#include <string>
#include <type_traits>
#include <utility>

namespace notes {
namespace {

using tacenda::facts_version;
using read_permit = tacenda::permit<read_note>;

static_assert(!std::is_default_constructible_v<read_permit>);
static_assert(!std::is_copy_constructible_v<read_permit> &&
              !std::is_copy_assignable_v<read_permit>);
static_assert(!std::is_constructible_v<tacenda::permit<erase_note>, read_permit>);
static_assert(!std::is_copy_constructible_v<gate> && std::is_nothrow_move_constructible_v<gate>);

constexpr facts_version today{7};

read_permit permit_from(const gate& issuer, std::string note = "plans") {
  return issuer.authorize<read_note>(caller{shelf::reader}.at(today), std::move(note)).value();
}

/// "ok", or the code and rule of the refusal.
template <class T>
std::string outcome(const tacenda::result<T>& answer) {
  return answer ? "ok" : std::string{name_of(answer.error().code)} + " " + answer.error().rule;
}

/// Leaves `held` with the caller, as a careless host would.
std::string offer(const gate& to, read_permit& held, facts_version now = today) {
  return outcome(to.redeem(std::move(held), now));
}

template <class Entry>
std::string ask(const caller& who) {
  return outcome(gate{}.authorize<Entry>(who, {}));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(policy_gate)

BOOST_AUTO_TEST_CASE(a_role_opens_only_entries_whose_action_it_holds) {
  BOOST_TEST(ask<read_note>({shelf::none}) == "denied role_too_low");
  BOOST_TEST(ask<read_note>({shelf::reader}) == "ok");
  BOOST_TEST(ask<write_note>({shelf::reader}) == "denied role_too_low");
  BOOST_TEST(ask<write_note>({shelf::writer}) == "ok");
}

BOOST_AUTO_TEST_CASE(a_missing_or_unknown_role_holds_nothing) {
  BOOST_TEST(ask<read_note>({}) == "denied role_too_low");
  BOOST_TEST(ask<read_note>({desk::clerk}) == "denied role_too_low");
  for (const int value : {-1, 3, 64, 258}) {
    BOOST_TEST(ask<read_note>({static_cast<shelf>(value)}) == "denied role_too_low");
  }
}

BOOST_AUTO_TEST_CASE(an_own_action_needs_both_the_role_and_the_item) {
  BOOST_TEST(ask<erase_note>(caller{shelf::writer}.owning(true)) == "ok");
  BOOST_TEST(ask<erase_note>({shelf::writer}) == "denied not_own");
  BOOST_TEST(ask<erase_note>(caller{shelf::reader}.owning(true)) == "denied role_too_low");
}

BOOST_AUTO_TEST_CASE(an_own_action_never_opens_a_bulk_entry) {
  BOOST_TEST(ask<erase_all>(caller{shelf::writer}.owning(true)) == "denied not_own");
  BOOST_TEST(ask<erase_all>({desk::clerk}) == "ok");
}

BOOST_AUTO_TEST_CASE(any_of_several_axes_suffices) {
  BOOST_TEST(ask<describe>({shelf::reader, desk::public_}) == "ok");
  BOOST_TEST(ask<describe>({desk::clerk, shelf::none}) == "ok");
  BOOST_TEST(ask<describe>({shelf::none, desk::public_}) == "denied role_too_low");
}

BOOST_AUTO_TEST_CASE(a_refusal_names_entry_action_and_roles_but_not_the_target) {
  BOOST_TEST(gate{}.authorize<describe>({desk::public_}, "secret").error().message ==
             "describe needs read, which the caller (public on desk and no role on shelf) "
             "does not hold");
}

BOOST_AUTO_TEST_CASE(a_permit_gives_back_the_target_that_was_checked) {
  const gate door;
  BOOST_TEST(permit_from(door).target() == "plans");
  BOOST_TEST(door.redeem(permit_from(door), today).value() == "plans");
  auto typed = door.authorize<write_note>({shelf::writer}, {42}).value();
  const note_number number = door.redeem(std::move(typed), {}).value();
  BOOST_TEST(number.value == 42);
}

BOOST_AUTO_TEST_CASE(a_permit_works_once) {
  const gate door;
  auto held = permit_from(door);
  BOOST_TEST(offer(door, held) == "ok");
  BOOST_TEST(offer(door, held) == "denied permit_spent");
}

BOOST_AUTO_TEST_CASE(assigning_a_permit_spends_the_source) {
  const gate door;
  auto source = permit_from(door, "first");
  auto destination = permit_from(door, "second");
  const auto hand_over = [&] { destination = std::move(source); };
  hand_over();
  BOOST_TEST(offer(door, source) == "denied permit_spent");
  const std::string note = door.redeem(std::move(destination), today).value();
  BOOST_TEST(note == "first");
}

BOOST_AUTO_TEST_CASE(another_gate_refuses_a_permit) {
  const gate door;
  auto held = permit_from(door);
  BOOST_TEST(offer(gate{}, held) == "denied foreign_permit");
}

BOOST_AUTO_TEST_CASE(a_new_gate_at_the_same_address_refuses_old_permits) {
  gate door;
  auto held = permit_from(door);
  door = gate{};
  BOOST_TEST(offer(door, held) == "denied foreign_permit");
}

BOOST_AUTO_TEST_CASE(a_permit_does_not_outlive_its_facts) {
  const gate door;
  for (const auto now : {facts_version{6}, facts_version{8}}) {
    auto held = permit_from(door);
    BOOST_TEST(offer(door, held, now) == "conflict stale_permit");
    BOOST_TEST(offer(door, held, today) == "denied permit_spent");
  }
}

BOOST_AUTO_TEST_CASE(moving_a_gate_moves_its_identity) {
  gate source;
  auto first = permit_from(source);
  auto second = permit_from(source);
  const gate destination = [&] { return std::move(source); }();
  BOOST_TEST(offer(destination, first) == "ok");
  BOOST_TEST(offer(source, second) == "denied foreign_permit");
}

BOOST_AUTO_TEST_CASE(a_permit_from_before_the_item_was_loaded_carries_the_check_of_ownership) {
  using tacenda::ownership;
  const gate door;
  const auto erasing = [&](const caller& who) {
    return door.authorize_on_item<erase_note>(who, "n");
  };
  BOOST_TEST(outcome(erasing({shelf::reader})) == "denied role_too_low");
  BOOST_TEST(outcome(door.authorize_on_item<erase_all>({shelf::writer}, "")) == "denied not_own");
  for (const bool claimed : {false, true}) {
    const auto writer = caller{shelf::writer}.owning(claimed);
    BOOST_TEST(erasing(writer)->own_only());
    BOOST_TEST(outcome(door.redeem(*erasing(writer), {})) == "denied not_own");
    BOOST_TEST(outcome(door.redeem(*erasing(writer), {}, ownership::other)) == "denied not_own");
    BOOST_TEST(door.redeem(*erasing(writer), {}, ownership::own).value() == "n");
  }
  auto on_any = door.authorize_on_item<read_note>({shelf::reader}, "n");
  BOOST_TEST(!on_any->own_only());
  BOOST_TEST(offer(door, *on_any, {}) == "ok");
  auto known = door.authorize<erase_note>(caller{shelf::writer}.owning(true), "n");
  const auto redeemed = door.redeem(*std::move(known), {});
  BOOST_TEST(outcome(redeemed) == "ok");
}

BOOST_AUTO_TEST_CASE(ownership_is_checked_last_and_spends_the_permit) {
  const gate door;
  auto narrowed = permit_from(door).only_if_own();
  BOOST_TEST(offer(gate{}, narrowed) == "denied foreign_permit");
  narrowed = permit_from(door).only_if_own();
  BOOST_TEST(offer(door, narrowed, {}) == "conflict stale_permit");
  narrowed = permit_from(door).only_if_own();
  BOOST_TEST(offer(door, narrowed) == "denied not_own");
  BOOST_TEST(offer(door, narrowed) == "denied permit_spent");
}

BOOST_AUTO_TEST_CASE(a_result_of_a_permit_behaves_as_any_other) {
  const gate door;
  auto refused = door.authorize<read_note>({shelf::none}, "plans");
  BOOST_CHECK_THROW(static_cast<void>(refused->spent()), tacenda::failure);
  BOOST_CHECK_THROW(static_cast<void>(*std::as_const(refused)), tacenda::failure);
  auto allowed = tacenda::detail::guarded([&] { return permit_from(door); });
  BOOST_TEST(name_of(allowed.error().code) == "none");
  swap(allowed, refused);
  BOOST_TEST((allowed.has_error() && refused->target() == "plans"));
  allowed.emplace(*std::move(refused));
  boost::system::result<read_permit, tacenda::error> boosts = std::move(allowed);
  BOOST_TEST(offer(door, boosts.value()) == "ok");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace notes
