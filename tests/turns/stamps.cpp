#include <spaces/fixture.hpp>
#include <support/sources.hpp>

#include <tacenda/operators.hpp>

#include <algorithm>
#include <set>
#include <vector>

namespace tacenda::test {
BOOST_AUTO_TEST_SUITE(stamps_on_the_hosts_rows)

using stamp_list = std::vector<stamp_id>;

stamp_list sorted(stamp_list all) {
  std::ranges::sort(all);
  return all;
}

stamp_id stamp_in(const world& w, const char* room, const char* author = "ann") {
  return w.in(room, author).stamp().value();
}

BOOST_DATA_TEST_CASE(equal_writes_have_equal_stamps, every_backend(), kind) {
  const world w{kind};
  w.report("random", workspace_channel());
  BOOST_TEST(stamp_in(w, "general") == stamp_in(w, "general", "bob"));
  BOOST_TEST(stamp_in(w, "ann+bob") == stamp_in(w, "ann+bob", "bob"));
  BOOST_TEST(stamp_in(w, "ann") == stamp_in(w, "ann"));
  auto browsing = w.in("ann", "ann");
  browsing.saw_untrusted();
  const std::set all{stamp_in(w, "general"), stamp_in(w, "random"), stamp_in(w, "ann"),
                     browsing.stamp().value(), w.in("ann", "ann").stamp({true}).value()};
  BOOST_TEST(all.size() == 5U);
  const world twin{kind};
  BOOST_TEST(stamp_in(twin, "ann") != stamp_in(w, "ann"));
}

BOOST_DATA_TEST_CASE(saw_checks_taints_and_gives_each_rows_trust, every_backend(), kind) {
  const world w{kind};
  const auto own = stamp_in(w, "ann");
  const auto pair = stamp_in(w, "ann+bob");
  auto turn = w.in("ann", "ann");
  for (const auto& bad : {stamp_in(w, "bob", "bob"), stamp_id{"made up"}, stamp_id{},
                          stamp_id{std::string{"a\0b", 3}}}) {
    expect(turn.saw({own, bad}), "denied stamp");
    BOOST_TEST(turn.hearable({own, bad}).value() == stamp_list{own});
  }
  BOOST_TEST(turn.saw({own}).value() == std::vector{trust::participant});
  BOOST_TEST(turn.stamp().value() == own);
  BOOST_TEST(turn.may_tell(conversation_id{"bob"})->stamps == stamp_list{own});

  BOOST_TEST((turn.saw({pair, own, pair}).value() ==
              std::vector{trust::third_party, trust::participant, trust::third_party}));
  const auto note = turn.remember("copied").value().id;
  BOOST_TEST(turn.get(note)->trust == trust::third_party);
  expect(turn.share(note, to_workspace{}), "denied inherited");
  BOOST_TEST(turn.saw({turn.stamp().value()}).value().at(0) == trust::third_party);

  expect(turn.confirm(), "ok");
  w.memories.erase(w.agent, conversation_id{"ann+bob"}).value();
  expect(turn.confirm(), "conflict recall_changed");
}

BOOST_DATA_TEST_CASE(a_downscoped_turn_hears_no_channels_rows, every_backend(), kind) {
  const world w{kind};
  const auto own = stamp_in(w, "ann");
  const auto channel = stamp_in(w, "general");
  BOOST_TEST(w.in("ann", "ann").hearable().value() == sorted({own, channel}));
  auto turn = w.in("ann", "ann", {.downscope = true});
  BOOST_TEST(turn.hearable().value() == stamp_list{own});
  expect(turn.saw({channel}), "denied stamp");
}

BOOST_DATA_TEST_CASE(a_stamp_outlives_the_last_memory_of_its_label, every_backend(), kind) {
  const world w{kind};
  const auto own = stamp_in(w, "ann");
  w.in("ann", "ann").forget(w.remember("ann", "ann", "brief")).value();
  BOOST_TEST(w.in("ann", "ann").hearable().value() == stamp_list{own});
}

BOOST_DATA_TEST_CASE(a_documents_stamp_follows_its_readers_and_goes_with_it, every_backend(),
                     kind) {
  const world w{kind};
  const document_id wiki{"wiki"};
  expect(w.memories.stamp(w.agent, wiki), "not_found document");
  set_readers(w, "wiki", among({"ann"}));
  const stamp_list page{w.memories.stamp(w.agent, wiki).value()};
  BOOST_TEST(w.in("bob", "bob").hearable()->empty());
  set_readers(w, "wiki", workspace_channel());
  BOOST_TEST(w.in("bob", "bob").hearable().value() == page);
  BOOST_TEST(w.memories.stamp(w.agent, wiki).value() == page.at(0));

  for (int again = 0; again < 2; ++again) {
    BOOST_TEST(w.memories.remove_document(w.agent, wiki, with_stamps).value().stamps == page);
  }
  set_readers(w, "wiki", workspace_channel());
  BOOST_TEST(w.memories.stamp(w.agent, wiki).value() != page.at(0));
  expect(w.in("bob", "bob").saw(page), "denied stamp");
}

BOOST_DATA_TEST_CASE(a_hold_keeps_rows_from_being_named, every_backend(), kind) {
  const world w{kind};
  const stamp_list own{stamp_in(w, "ann")};
  const operators staff{w.memories};
  const operator_ref olga{.id = operator_id{"olga"}};
  staff.appoint(olga, {operator_role::owner}).value();
  staff.hold(olga, {hold_id{"case"}}).value();
  expect(w.memories.erase(w.agent, conversation_id{"ann"}), "denied legal_hold");
  expect(staff.forget_person(olga, account_id{"ann"}), "denied legal_hold");
  BOOST_TEST(w.in("ann", "ann").hearable().value() == own);
  staff.lift_hold(olga, hold_id{"case"}).value();
  for (int again = 0; again < 2; ++again) {
    BOOST_TEST(w.memories.erase(w.agent, conversation_id{"ann"}, with_stamps)->stamps == own);
  }
  BOOST_TEST(w.in("ann", "ann").hearable()->empty());
}

BOOST_DATA_TEST_CASE(a_compromised_accounts_rows_are_never_heard_again, every_backend(), kind) {
  const world w{kind};
  w.link("thief", "ann");
  const auto own = stamp_in(w, "ann");
  const auto planted = stamp_in(w, "thief", "thief");
  BOOST_TEST(w.in("ann", "ann").hearable().value() == sorted({own, planted}));
  w.memories.unlink(w.agent, account_id{"thief"}, unlink_reason::compromised).value();
  expect(w.in("thief", "thief").saw({planted}), "denied stamp");
}

BOOST_AUTO_TEST_CASE(what_only_a_personal_key_may_seal_gets_no_stamp) {
  const world w{backend::sealed_in_memory};
  expect(w.in("ann", "ann", {.taint = {.personal_only = true}}).stamp(), "denied personal_only");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test
