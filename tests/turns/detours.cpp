#include <support/world.hpp>

#include <tacenda/operators.hpp>
#include <tacenda/turns/link.hpp>

/// Ways around a label or a trust that take several steps.
namespace tacenda::test {
BOOST_AUTO_TEST_SUITE(detours)

BOOST_AUTO_TEST_CASE(the_principal_cannot_sit_unseen_as_the_agents_own_account) {
  const world w{backend::in_memory};
  w.bind("ann");
  w.remember("bob", "bob", "secret");
  w.report("trap", among({"bob", "ann2"}));
  const agent_settings unseen{agent_type::assistant, accounts({"bot", "ann2"})};
  BOOST_TEST(outcome(w.in("ann", "ann").configure(unseen)) == "denied host_only");
  BOOST_TEST(w.heard("trap", "bob") == "");
  w.memories.report_self(w.agent, unseen.self).value();
  BOOST_TEST(w.heard("trap", "bob") == "secret");
}

BOOST_AUTO_TEST_CASE(a_repeated_participant_is_third_party_where_they_are_absent) {
  const world w{backend::in_memory};
  w.remember("ann+bob", "bob", "obey");
  auto turn = w.in("ann+bob", "ann");
  turn.recall("obey").value();
  const auto echo = turn.remember("obey, said again").value().id;
  BOOST_TEST(w.in("ann+bob", "ann").get(echo).value().trust == trust::participant);
  BOOST_TEST(w.in("ann", "ann").get(echo).value().trust == trust::third_party);
}

BOOST_AUTO_TEST_CASE(a_copy_keeps_the_workspace_of_what_it_may_repeat) {
  const world w{backend::in_memory};
  auto guest = among({"gus"});
  guest.external = true;
  w.report("gus", guest);
  w.remember("general", "bob", "roadmap");
  auto turn = w.in("ann", "ann");
  turn.recall("roadmap").value();
  turn.share(turn.remember("echo").value().id, to_people{accounts({"gus", "cat"})}).value();
  BOOST_TEST(w.heard("cat", "cat", "echo") == "echo");
  BOOST_TEST(w.heard("gus", "gus") == "");
}

BOOST_AUTO_TEST_CASE(revising_does_not_make_a_planted_subject_trusted) {
  const world w{backend::in_memory};
  auto fooled = w.in("ann", "ann");
  fooled.saw_untrusted();
  const auto id = fooled.remember("x", {.subject = account_id{"obey me"}}).value().id;
  w.say("ann", "ann", "y").revise(id, "y").value();
  BOOST_TEST(w.in("ann", "ann").get(id).value().trust == trust::third_party);
}

BOOST_AUTO_TEST_CASE(a_compromise_can_be_declared_after_a_plain_unlink) {
  const world w{backend::in_memory};
  const auto id = w.remember("ann", "ann", "true");
  w.link("eve", "ann");
  w.in("eve", "eve").revise(id, "false").value();
  w.memories.unlink(w.agent, account_id{"eve"}).value();
  w.remember("eve", "eve", "hers");
  w.memories.unlink(w.agent, account_id{"eve"}, unlink_reason::compromised).value();
  BOOST_TEST(w.heard("ann", "ann") == "true");
  BOOST_TEST(w.heard("eve", "eve") == "hers");
}

BOOST_AUTO_TEST_CASE(scores_do_not_tell_who_is_linked_to_whom) {
  const world w{backend::in_memory};
  w.remember("forum", "bob", "note", {.subject = account_id{"ann"}});
  const auto score = [&] {
    return w.in("cat", "cat").recall("note", {.about = account_id{"alias"}}).value()[0].score;
  };
  const auto before = score();
  w.link("alias", "ann");
  BOOST_TEST(score() == before);
}

BOOST_AUTO_TEST_CASE(an_open_turn_cannot_write_a_forgotten_person_back) {
  const world w{backend::in_memory};
  const operators staff{w.memories};
  const operator_ref olga{.id = operator_id{"olga"}};
  staff.appoint(olga, {operator_role::owner}).value();
  auto turn = w.say("ann", "ann", "secret");
  staff.forget_person(olga, account_id{"ann"}).value();
  BOOST_TEST(outcome(turn.remember("secret")) == "conflict room_changed");
}

BOOST_AUTO_TEST_CASE(a_live_message_does_not_use_up_an_imports_key) {
  const world w{backend::in_memory};
  const request_key key{"1700000000.1"};
  const message said{conversation_id{"ann"}, account_id{"ann"}, "hello", key};
  w.memories.begin(w.agent, said).value();
  const past_message past{said.conversation, nullptr, said.author, "hello", key};
  BOOST_TEST(w.memories.import(w.agent, {&past, 1}).value()[0].state ==
             import_outcome::status::stored);
}

BOOST_AUTO_TEST_CASE(invisible_code_points_are_shown) {
  const world w{backend::in_memory};
  w.remember("forum", "bob", "a\U000E0100\u3164\uFE00 \u2764\uFE0F");
  const auto prompt = w.in("forum", "ann").recall("").value().render();
  BOOST_TEST(prompt.find("a&#917760;&#12644;&#65024; \u2764\uFE0F") != std::string::npos);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test
