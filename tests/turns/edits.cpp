#include <spaces/fixture.hpp>
#include <support/sources.hpp>

#include <tacenda/operators.hpp>

namespace tacenda::test {
BOOST_AUTO_TEST_SUITE(edits_and_deletions)

namespace {

amend_options on_day(int day) {
  return {timestamp{std::chrono::days{day}}};
}

}  // namespace

BOOST_DATA_TEST_CASE(an_edit_keeps_its_place_and_the_newest_stands, every_backend(), kind) {
  const world w{kind};
  const auto hers = post_of("general", "ann");
  const auto id = deliver(w, hers, "at nine").history(1).value()[0].id;
  w.say("general", "bob", "fine");
  w.memories.derive(w.agent, {{id}}, "summary").value();
  expect(status_of(w.memories.amend(w.agent, hers, "at ten", on_day(2))), "applied");
  expect(status_of(w.memories.amend(w.agent, hers, "at ten", on_day(2))), "unchanged");
  expect(status_of(w.memories.amend(w.agent, hers, "at eight", on_day(1))), "unchanged");
  expect(status_of(w.memories.amend(w.agent, post_of("general", "bob"), "his", on_day(3))),
         "awaited");
  expect(texts(w.in("general", "bob").history(5)) + w.heard("general", "bob"), "at ten|fine");
}

BOOST_DATA_TEST_CASE(a_message_keeps_its_place_when_a_compromised_edit_is_undone, every_backend(),
                     kind) {
  const world w{kind};
  const auto theirs = post_of("general", "new");
  w.say("general", "bob", "when?");
  deliver(w, theirs, "at nine");
  w.say("general", "bob", "fine");
  w.link("new", "ann");
  w.memories.amend(w.agent, theirs, "at ten", on_day(2)).value();
  w.memories.amend(w.agent, theirs, "never", on_day(3)).value();
  expect(texts(w.in("general", "bob").history(5)), "when?|never|fine");

  w.memories.unlink(w.agent, theirs.author, unlink_reason::compromised).value();
  expect(texts(w.in("general", "bob").history(5)), "when?|at nine|fine");
  w.memories.amend(w.agent, theirs, "at eight", on_day(4)).value();
  expect(texts(w.in("general", "bob").history(5)), "when?|at eight|fine");
}

BOOST_DATA_TEST_CASE(either_may_come_before_the_message, every_backend(), kind) {
  const world w{kind};
  const auto edited = post_of("ann+bob", "ann");
  const auto deleted = post_of("ann+bob", "ann", "2");
  w.memories.amend(w.agent, edited, "third", on_day(3)).value();
  w.memories.amend(w.agent, edited, "second", on_day(2)).value();
  expect(status_of(w.memories.retract(w.agent, deleted)), "awaited");
  expect(texts(w.in("ann+bob", "bob").history(5)), "");
  deliver(w, edited, "first");
  auto late = deliver(w, deleted, "gone");
  expect(late.remember("gone"), "conflict retracted");
  expect(status_of(w.memories.amend(w.agent, deleted, "back")), "unchanged");
  expect(texts(late.history(5)), "third");

  const auto facts = std::make_shared<evidence>(among({"ann", "bob"}));
  const std::vector<past_message> archive{
      {edited.conversation, facts, edited.author, "first", edited.key},
      {deleted.conversation, facts, deleted.author, "gone", deleted.key}};
  w.memories.import(w.agent, archive).value();
  expect(w.heard("bob", "bob"), "third");
}

BOOST_DATA_TEST_CASE(a_turns_revision_is_no_edit_and_outlasts_a_repeated_one, every_backend(),
                     kind) {
  const world w{kind};
  const auto facts = std::make_shared<evidence>(workspace_channel().following());
  w.report("team", *facts);
  const auto hers = post_of("team", "ann");
  const past_message said{hers.conversation, facts, hers.author, "first", hers.key};
  w.memories.import(w.agent, {&said, 1}).value();
  w.memories.amend(w.agent, hers, "edited", on_day(2)).value();
  auto alone = w.in("ann", "ann");
  alone.revise(alone.list().value()[0].id, "secret", {.narrow = true}).value();

  expect(status_of(w.memories.amend(w.agent, hers, "edited", on_day(2))), "unchanged");
  deliver(w, hers, "first");
  expect(texts(w.in("team", "bob").history(5)) + '/' + w.heard("ann", "ann"), "edited/secret");
}

BOOST_AUTO_TEST_CASE(a_frozen_edit_is_for_those_who_could_read_both_versions) {
  const world w{backend::in_memory};
  for (const auto* room : {"frozen", "follows"}) {
    const auto as_reported = [&](names readers) {
      return room == std::string_view{"frozen"} ? private_channel(readers)
                                                : private_channel(readers).following();
    };
    w.report(room, as_reported({"ann", "bob"}));
    const past_message said{conversation_id{room},
                            std::make_shared<evidence>(as_reported({"ann", "bob"})),
                            account_id{"ann"}, "first", request_key{"1"}};
    w.memories.import(w.agent, {&said, 1}).value();
    w.report(room, as_reported({"ann", "cat"}));
    w.memories.amend(w.agent, post_of(room, "ann"), room).value();
  }
  expect(w.heard("ann", "ann") + '/' + w.heard("bob", "bob") + '/' + w.heard("cat", "cat"),
         "follows|frozen//follows");
}

BOOST_DATA_TEST_CASE(a_deletion_takes_all_that_its_turn_left_but_the_reply, every_backend(), kind) {
  const office w{kind};
  const auto hers = post_of("ann", "ann");
  const auto older = w.remember("ann", "ann", "older");
  w.remember("ann", "ann", "unrelated");
  auto turn = deliver(w, hers, "code 1234");
  turn.share(turn.remember("noted").value().id, to_space{cast::home.name}).value();
  turn.revise(older, "revised").value();
  expect(places(turn.route({{"routed"}})), "stored u_ann");
  turn.record_reply("done").value();
  w.memories.derive(w.agent, {{turn.history(2).value()[0].id}}, "summary").value();

  BOOST_TEST(w.memories.retract(w.agent, hers)->erased == 6);
  expect(w.heard("ann", "ann") + '/' + texts(w.in("ann", "ann").history(5)), "unrelated/done");
  expect(turn.remember("code 1234"), "conflict retracted");
  expect(turn.confirm(), "conflict retracted");
  expect(status_of(w.memories.retract(w.agent, hers)), "unchanged");
}

BOOST_AUTO_TEST_CASE(an_archive_may_not_say_whose_message_was_deleted) {
  const world w{backend::in_memory};
  deliver(w, post_of("general", "ann"), "one");
  deliver(w, post_of("general", "bob", "2"), "two");
  const auto deleted = [](const char* key) {
    return past_message{.conversation = conversation_id{"general"},
                        .text = {},
                        .key = request_key{key},
                        .deleted = true};
  };
  expect(joined(w.memories.import(w.agent, std::vector{deleted("1"), deleted("3")}).value(),
                [](const import_outcome& each) { return name_of(each.state); }),
         "retracted|repeated");
  expect(texts(deliver(w, post_of("general", "cat", "3"), "three").history(5)), "two");
}

BOOST_AUTO_TEST_CASE(a_hold_keeps_the_bytes_until_the_deletion_is_repeated) {
  const world w{backend::sqlite};
  const operators staff{w.memories};
  const operator_ref olga{.id = operator_id{"olga"}};
  staff.appoint(olga, {operator_role::owner}).value();
  const auto hers = post_of("general", "ann");
  staff.hold(olga, {.name = hold_id{"case"}, .author = hers.author}).value();
  w.memories.amend(w.agent, hers, "zanzibar early", on_day(1)).value();
  w.memories.amend(w.agent, hers, "zanzibar later", on_day(2)).value();
  deliver(w, hers, "zanzibar").remember("zanzibar noted").value();
  const auto is_stored = [&] {
    return (read_file(w.store.file()) + read_file(w.store.file().string() + "-wal"))
               .find("zanzibar") != std::string::npos;
  };
  expect(status_of(w.memories.retract(w.agent, hers)), "held");
  expect(w.heard("general", "bob") + texts(w.in("general", "bob").history(5)), "");
  BOOST_TEST(is_stored());
  staff.lift_hold(olga, hold_id{"case"}).value();
  expect(status_of(w.memories.retract(w.agent, hers)), "applied");
  BOOST_TEST(!is_stored());
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test
