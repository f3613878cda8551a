#include <spaces/fixture.hpp>

#include <string>

namespace tacenda::test {
BOOST_AUTO_TEST_SUITE(taint_that_ends)

/// What Ann's turn writes in `room` once it has read Bob's confidence.
memory_id tainted(const world& w, const char* room, const remember_options& options = {}) {
  const auto bobs = w.remember("ann+bob", "bob", "confided");
  auto turn = w.in(room, "ann");
  turn.get(bobs).value();
  turn.saw_untrusted();
  return turn.remember("in French", options).value().id;
}

BOOST_DATA_TEST_CASE(a_vouched_text_is_its_authors_own, every_backend(), kind) {
  const office o{kind};
  const auto id = tainted(o, "ann", {.embedding = {1, 0}});
  auto turn = o.in("ann", "ann");
  BOOST_TEST(turn.get(id)->trust == trust::third_party);
  expect(turn.share(id, to_workspace{}), "denied inherited");

  BOOST_TEST(turn.vouch(id, 1).value().revision == 2);
  const auto found = turn.recall("", {.embedding = {1, 0}}).value();
  expect(texts(found), "in French");
  BOOST_TEST(found[0].trust == trust::participant);
  expect(turn.confirm(), "ok");
  expect(turn.share(id, to_workspace{}), "ok");
  BOOST_TEST(o.logged("memory.vouched").at(0).field("memory") == id.str());
}

BOOST_DATA_TEST_CASE(only_the_author_vouches_and_for_the_text_shown, every_backend(), kind) {
  const world w{kind};
  w.bind("bob");
  const auto id = tainted(w, "ann+bob");
  expect(w.in("ann+bob", "bob").vouch(id, 1), "denied not_own");
  expect(w.in("general", "ann").vouch(id, 1), "not_found memory");
  expect(w.memories.begin_scheduled(w.agent, conversation_id{"ann+bob"})->vouch(id, 1),
         "denied role_too_low");
  w.in("ann+bob", "ann").revise(id, "swapped").value();
  expect(w.in("ann+bob", "ann").vouch(id, 1), "conflict expected_revision");
  expect(w.in("ann", "ann").vouch(id, 2), "conflict would_narrow");
  expect(w.in("ann", "ann").vouch(id, 2, {.narrow = true}), "ok");
  expect(w.heard("bob", "bob"), "confided");
}

BOOST_DATA_TEST_CASE(what_the_author_was_not_shown_is_not_vouched_for, every_backend(), kind) {
  const world w{kind};
  const remember_options made_up{.subject = account_id{"the secret"}, .tags = {"the secret"}};
  const auto vouched = [&](const memory_id& id) {
    auto turn = w.in("ann", "ann");
    turn.vouch(id, 1).value();
    return turn.get(id).value();
  };
  const auto cleaned = vouched(tainted(w, "ann", made_up));
  BOOST_TEST((!cleaned.subject && cleaned.tags.empty()));
  const auto kept = vouched(w.remember("ann", "ann", "plain", made_up));
  BOOST_TEST((kept.subject && kept.tags == made_up.tags));

  vouched(tainted(w, "ann", {.room_only = true}));
  w.report("ann again", among({"ann"}));
  BOOST_TEST(w.in("ann again", "ann").recall("French")->size() == 1U);
  BOOST_TEST(w.in("ann", "ann").recall("French")->size() == 1U);
}

BOOST_DATA_TEST_CASE(history_says_which_replies_it_leaves_out, every_backend(), kind) {
  const world w{kind};
  const auto bobs = w.remember("ann+bob", "bob", "confided");
  w.say("ann", "ann", "one").record_reply("clean").value();
  auto asking = w.say("ann", "ann", "two");
  asking.get(bobs).value();
  asking.record_reply("tainted").value();

  auto turn = w.say("ann", "ann", "three");
  const auto page = turn.history(10, {.skip_tainted = true}).value();
  expect(texts(page), "one|clean|two|three");
  BOOST_TEST(page.left_out() == std::vector<std::size_t>{3});
  BOOST_TEST(page.render().find("two</memory>\n<omitted>") != std::string::npos);
  const auto id = turn.remember("in French").value().id;
  BOOST_TEST(turn.get(id)->trust == trust::participant);
  expect(turn.share(id, to_workspace{}), "ok");

  turn.get(bobs).value();
  expect(texts(turn.history(10, {.skip_tainted = true})), "one|clean|two|tainted|three");
}

BOOST_DATA_TEST_CASE(a_reply_stays_if_the_messages_taint_as_much, every_backend(), kind) {
  const world w{kind};
  for (const char* room : {"ann+bob", "general"}) {
    static_cast<void>(w.say(room, "bob", "one"));
    auto second = w.say(room, "ann", "two");
    second.history(10).value();
    second.record_reply("reply").value();
    expect(texts(w.in(room, "ann").history(10, {.skip_tainted = true})), "one|two|reply");
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test
