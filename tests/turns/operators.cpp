#include <support/spied_world.hpp>
#include <support/world.hpp>

#include <tacenda/operators.hpp>
#include <tacenda/turns/link.hpp>

#include <set>

namespace tacenda::test {
BOOST_AUTO_TEST_SUITE(operating)

/// Olga owns the organisation, and Pat operates its agent.
struct staff {
  explicit staff(const world& run) : w(&run), ops(run.memories) {
    ops.appoint(olga, {operator_role::owner}).value();
    ops.appoint(pat, {operator_role::agent_operator, {run.agent.id}}).value();
  }

  void link(const operator_ref& who, const char* person) const {
    const auto code = ops.link_code(who, w->agent.id).value().secret;
    auto turn = w->in(person, person);
    turn.confirm_link(turn.link(code).value()).value();
  }

  [[nodiscard]] std::string body(const operator_ref& who, const memory_id& id) const {
    const auto text = ops.read_body(who, w->agent.id, id);
    return text ? text->unsafe_str() : outcome(text);
  }

  const world* w;
  operators ops;
  operator_ref olga{.id = operator_id{"olga"}};
  operator_ref pat{.id = operator_id{"pat"}};
};

BOOST_DATA_TEST_CASE(an_owner_cannot_read_a_dm_that_they_were_not_in, every_backend(), kind) {
  const world w{kind};
  const staff s{w};
  w.report("mystery", {});
  const auto anns = w.remember("ann", "ann", "hers");
  const auto shared = w.say("ann+bob", "ann", "ours").history(1).value()[0].id;
  BOOST_TEST(s.body(s.olga, w.remember("general", "ann", "post")) == "post");
  BOOST_TEST(s.body(s.olga, w.remember("mystery", "bob", "x")) == "denied unknown_body");
  BOOST_TEST(s.body(s.olga, shared) == "denied not_in_audience");

  const auto code = s.ops.link_code(s.olga, w.agent.id).value().secret;
  BOOST_TEST((w.in("bob", "bob").link(code).value() == claimant{s.olga.id}));
  BOOST_TEST(s.body(s.olga, shared) == "denied not_in_audience");
  w.in("bob", "bob").confirm_link(s.olga.id).value();
  BOOST_TEST(s.body(s.olga, shared) == "ours");
  BOOST_TEST(s.body(s.pat, shared) == "denied not_in_audience");

  w.report("ann", among({"ann", "bob"}));
  w.memories.admit(w.agent, conversation_id{"ann"}, account_id{"bob"}).value();
  BOOST_TEST(s.body(s.olga, anns) == "denied not_in_audience");
  w.memories.unlink(w.agent, s.olga.id).value();
  BOOST_TEST(s.body(s.olga, shared) == "denied not_in_audience");
}

BOOST_FIXTURE_TEST_CASE(no_body_is_returned_without_its_audit_record, spied_world) {
  const staff s{*this};
  const auto id = remember("general", "ann", "post");
  const auto group = memories.maintenance(agent).value().at(0).id;
  const error full{errc::unavailable, "disk", "full"};
  const auto all_fail = [&] {
    BOOST_TEST(s.body(s.olga, id) == "unavailable disk");
    BOOST_TEST(outcome(memories.maintenance(agent, group)) == "unavailable disk");
    BOOST_TEST(outcome(memories.preview(agent, {conversation_id{"ann"}}, "")) ==
               "unavailable disk");
  };
  spy.on_commit = [&](access purpose) {
    return purpose >= access::write ? result<>{full} : result<>{};
  };
  all_fail();
  spy.on_commit = [](access) { return result<>{}; };
  spy.on_put = [&](const table& into) {
    return into.name == "audit" ? result<>{full} : result<>{};
  };
  all_fail();
  BOOST_TEST(outcome(memories.admit(agent, conversation_id{"ann"}, account_id{"bob"})) ==
             "unavailable disk");
}

BOOST_DATA_TEST_CASE(a_role_reaches_only_its_own_agents, every_backend(), kind) {
  const world w{kind};
  const staff s{w};
  const agent_ref other{.id = agent_id{"other"}};
  w.add_agent(other);
  w.add_agent({org_id{"rival"}, w.agent.id});
  const std::string refused = "denied role_too_low";
  BOOST_TEST(outcome(s.ops.conversations(s.olga, other.id)) == "ok");
  BOOST_TEST(outcome(s.ops.conversations(s.pat, other.id)) == refused);
  BOOST_TEST(outcome(s.ops.conversations(s.pat, agent_id{"none"})) == refused);
  BOOST_TEST(outcome(s.ops.conversations({org_id{"rival"}, s.olga.id}, w.agent.id)) == refused);
  BOOST_TEST(outcome(s.ops.offboard(s.pat, account_id{"ann"})) == refused);
  BOOST_TEST(outcome(s.ops.forget_person(s.pat, account_id{"ann"})) == refused);
  BOOST_TEST(outcome(s.ops.hold(s.pat, {hold_id{"case"}})) == refused);

  w.bind("ann");
  BOOST_TEST(outcome(s.ops.configure(s.pat, w.agent.id, {agent_type::personal})) == "ok");
  const auto id = w.remember("ann", "ann", "hers");
  s.link(s.pat, "ann");
  BOOST_TEST(s.body(s.pat, id) == "hers");
  s.ops.appoint(s.pat, {}).value();
  BOOST_TEST(s.body(s.pat, id) == refused);
  s.ops.appoint(s.pat, {operator_role::agent_operator, {w.agent.id}}).value();
  BOOST_TEST(s.body(s.pat, id) == "denied not_in_audience");

  w.memories.delete_agent(w.agent).value();
  w.add_agent(w.agent);
  BOOST_TEST(outcome(s.ops.conversations(s.pat, w.agent.id)) == refused);
}

BOOST_DATA_TEST_CASE(metadata_and_explanations_need_no_link, every_backend(), kind) {
  const world w{kind};
  const staff s{w};
  const conversation_id dm{"ann"};
  const auto id = w.say("ann", "ann", "hello").remember("secret").value().id;
  const auto rooms = s.ops.conversations(s.pat, w.agent.id, {2, dm}).value();
  BOOST_TEST_REQUIRE(rooms.size() == 2U);
  BOOST_TEST((rooms[0].info.evidence == among({"ann", "bob"})));
  const auto items = s.ops.items(s.pat, w.agent.id, dm).value();
  BOOST_TEST_REQUIRE(items.size() == 2U);
  BOOST_TEST((items[0].message != items[1].message && items[0].written_at == w.clock.now()));
  w.in("bob", "bob").confirm().value();
  const auto verdicts = s.ops.verdicts(s.pat, w.agent.id, dm).value();
  BOOST_TEST_REQUIRE(verdicts.size() == 1U);
  BOOST_TEST(verdicts[0].field("rule") == "anyone");

  w.link("new", "ann");
  const auto why = s.ops.explain(s.pat, w.agent.id, id, {conversation_id{"ann+bob"}}).value();
  BOOST_TEST((!why.heard && why.rule == hearing_rule::audience));
  BOOST_TEST((why.hearers == accounts({"ann", "new"})));
  BOOST_TEST(s.ops.explain(s.pat, w.agent.id, id, {conversation_id{"new"}}).value().heard);
}

BOOST_DATA_TEST_CASE(forgetting_a_person_takes_their_words_and_derivatives, every_backend(), kind) {
  world w{kind};
  const staff s{w};
  const auto first = w.agent;
  const account_id ann{"ann"};
  w.link("new", "ann");
  w.say("general", "ann", "question").record_reply("answer").value();
  const auto kept = w.say("general", "bob", "his").remember("kept").value().id;
  w.remember("general", "bob", "about her", {.subject = ann});
  w.memories.derive(w.agent, {{w.remember("general", "new", "hers")}, {kept}}, "summary").value();
  w.add_agent(w.agent = {.id = agent_id{"other"}});
  w.remember("general", "ann", "to the other");

  BOOST_TEST(s.ops.forget_person(s.pat, first.id, ann).value() == 4U);
  BOOST_TEST(w.heard("general", "bob") == "to the other");
  BOOST_TEST(s.ops.forget_person(s.olga, ann, {.about = true}).value() == 2U);
  BOOST_TEST(w.heard("general", "bob") == "");
  w.agent = first;
  BOOST_TEST(w.heard("general", "bob") == "kept");
  BOOST_TEST(texts(w.in("general", "bob").history(9)) == "his");
}

BOOST_DATA_TEST_CASE(offboarding_stops_personal_agents_and_erases_nothing, every_backend(), kind) {
  world w{kind, {}, agent_type::personal};
  const staff s{w};
  const auto personal = w.agent;
  w.bind("ann");
  w.remember("ann", "ann", "kept");
  auto open = w.in("ann", "ann");
  w.add_agent(w.agent = {.id = agent_id{"assistant"}});
  w.bind("ann");

  BOOST_TEST((s.ops.offboard(s.olga, account_id{"ann"}).value() == std::vector{personal.id}));
  const conversation_id dm{"ann"};
  BOOST_TEST(outcome(w.memories.begin(personal, {dm, account_id{"ann"}})) ==
             "not_engaged inactive");
  BOOST_TEST(outcome(w.memories.begin_scheduled(personal, dm)) == "not_engaged inactive");
  BOOST_TEST(outcome(open.recall("")) == "conflict room_changed");
  s.ops.reactivate(s.olga, personal.id).value();
  w.agent = personal;
  BOOST_TEST(w.heard("ann", "ann") == "kept");
}

BOOST_DATA_TEST_CASE(a_legal_hold_blocks_erasure_until_lifted, every_backend(), kind) {
  const world w{kind};
  const staff s{w};
  const conversation_id dm{"ann"};
  const account_id ann{"ann"};
  const hold_id name{"case"};
  const auto id = w.remember("ann", "ann", "evidence");
  for (const auto& hold : {legal_hold{name}, legal_hold{name, w.agent.id},
                           legal_hold{name, w.agent.id, dm}, legal_hold{name, {}, {}, ann}}) {
    s.ops.hold(s.olga, hold).value();
    BOOST_TEST((s.ops.holds(s.olga).value() == std::vector{hold}));
    for (const auto& each :
         {outcome(w.in("ann", "ann").forget(id)), outcome(w.memories.erase(w.agent, dm)),
          outcome(w.memories.delete_agent(w.agent)), outcome(s.ops.forget_person(s.olga, ann))}) {
      BOOST_TEST(each == "denied legal_hold");
    }
    const bool narrow = hold.conversation || hold.author;
    BOOST_TEST(w.in("bob", "bob").forget(w.remember("bob", "bob", "his")).has_value() == narrow);
    s.ops.lift_hold(s.olga, name).value();
  }
  BOOST_TEST(outcome(s.ops.hold(s.olga, {name, agent_id{"typo"}})) == "not_found agent");
  BOOST_TEST(w.heard("ann", "ann") == "evidence");
  BOOST_TEST(outcome(w.in("ann", "ann").forget(id)) == "ok");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test
