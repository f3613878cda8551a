#include <support/world.hpp>

#include <chrono>
#include <regex>

namespace tacenda::test {
BOOST_AUTO_TEST_SUITE(links)

namespace {

/// "new" is Ann's second account, with a direct conversation of that name.
const account_id newcomer{"new"};

}  // namespace

BOOST_DATA_TEST_CASE(a_link_counts_only_once_the_name_is_confirmed, every_backend(), kind) {
  const world w{kind, {}, agent_type::personal};
  w.bind("ann");
  w.remember("ann", "ann", "secret");
  const auto code = w.code_for("new");
  const auto begin_as_new = [&] {
    return outcome(w.memories.begin(w.agent, {conversation_id{"new"}, newcomer}));
  };
  BOOST_TEST(outcome(w.in("ann", "ann").confirm_link(newcomer)) == "denied no_claim");
  BOOST_TEST((w.in("ann", "ann").link(code).value() == claimant{newcomer}));
  BOOST_TEST(outcome(w.in("ann", "ann").confirm_link(account_id{"bob"})) == "denied no_claim");
  BOOST_TEST(outcome(w.in("ann", "ann").confirm_link(operator_id{"new"})) == "denied no_claim");
  BOOST_TEST(begin_as_new() == "not_engaged not_principal");

  w.in("ann", "ann").confirm_link(newcomer).value();
  BOOST_TEST(w.heard("new", "new") == "secret");
  const auto written = w.in("ann", "ann").get(w.remember("new", "new", "hers")).value();
  BOOST_TEST(written.trust == trust::principal);
  BOOST_TEST((written.author == newcomer));

  w.memories.unlink(w.agent, newcomer).value();
  BOOST_TEST(begin_as_new() == "not_engaged not_principal");
  BOOST_TEST(w.heard("ann", "ann") == "secret");
  BOOST_TEST(outcome(w.in("ann", "ann").confirm_link(newcomer)) == "denied no_claim");
  BOOST_TEST(outcome(w.memories.unlink(w.agent, newcomer)) == "not_found link");
}

BOOST_DATA_TEST_CASE(a_code_looks_the_same_whoever_asks, every_backend(), kind) {
  const world w{kind, {}, agent_type::personal};
  w.bind("ann");
  w.link("new", "ann");
  const std::regex form{"[0-9A-Z]{5}-[0-9A-Z]{5}"};
  for (const char* asker : {"ann", "new", "bob", "stranger"}) {
    BOOST_TEST(std::regex_match(w.code_for(asker), form));
  }
  BOOST_TEST(outcome(w.memories.link_code(
                 w.agent, {conversation_id{"ann+bob"}, account_id{"bob"}})) == "denied not_direct");
}

BOOST_DATA_TEST_CASE(a_code_is_taken_as_people_type_it, every_backend(), kind) {
  const world w{kind};
  for (int i = 0; i < 10; ++i) {
    std::string typed = " ";
    for (const char letter : w.code_for("new")) {
      typed += letter == '0'   ? 'O'
               : letter == '1' ? 'l'
               : letter == '-' ? ' '
                               : static_cast<char>(std::tolower(letter));
    }
    BOOST_TEST(outcome(w.in("ann", "ann").link(typed + ".\n")) == "ok");
  }
}

BOOST_DATA_TEST_CASE(bad_codes_link_nothing, every_backend(), kind) {
  world w{kind};
  w.remember("ann", "ann", "secret");
  const auto redeem = [&](const std::string& code) {
    return outcome(w.in("ann", "ann").link(code));
  };

  const auto expired = w.code_for("new");
  w.clock.advance(std::chrono::minutes{10});
  BOOST_TEST(redeem(expired) == "denied bad_code");
  BOOST_TEST(redeem("AAAAA-AAAAA") == "denied bad_code");

  const auto used = w.code_for("new");
  w.in("bob", "bob").link(used).value();
  BOOST_TEST(redeem(used) == "denied bad_code");

  const auto overheard = w.code_for("new");
  BOOST_TEST(outcome(w.in("ann+bob", "ann").link(overheard)) == "denied not_direct");
  BOOST_TEST(redeem(overheard) == "denied bad_code");

  const auto first = w.agent;
  w.add_agent(w.agent = {.id = agent_id{"other"}});
  const auto other_agents = w.code_for("new");
  w.agent = first;
  BOOST_TEST(redeem(other_agents) == "denied bad_code");
  BOOST_TEST(outcome(w.in("ann", "ann").confirm_link(newcomer)) == "denied no_claim");

  BOOST_TEST(redeem(w.code_for("new")) == "ok");
  BOOST_TEST(outcome(w.in("ann+bob", "ann").confirm_link(newcomer)) == "denied not_direct");
  w.clock.advance(std::chrono::minutes{10});
  BOOST_TEST(outcome(w.in("ann", "ann").confirm_link(newcomer)) == "denied no_claim");
  BOOST_TEST(w.heard("new", "new") == "");
}

BOOST_DATA_TEST_CASE(codes_and_guesses_are_rate_limited, every_backend(), kind) {
  const world w{kind, {.link_codes_per_hour = 1, .wrong_codes_per_hour = 2}};
  const auto code = w.code_for("new");
  BOOST_TEST(outcome(w.memories.link_code(w.agent, {conversation_id{"new"}, newcomer})) ==
             "quota link_codes_per_hour");
  auto guesser = w.in("bob", "bob");
  BOOST_TEST(outcome(guesser.link("a")) == "denied bad_code");
  BOOST_TEST(outcome(guesser.link("b")) == "denied bad_code");
  BOOST_TEST(outcome(guesser.link(code)) == "quota wrong_codes_per_hour");
  BOOST_TEST(outcome(w.in("ann", "ann").link(code)) == "ok");
}

BOOST_DATA_TEST_CASE(only_an_unattached_account_joins, every_backend(), kind) {
  const world w{kind};
  w.bind("cat");
  const auto racing = w.code_for("new");
  w.in("bob", "bob").link(racing).value();
  w.link("new", "ann");
  BOOST_TEST(outcome(w.in("bob", "bob").confirm_link(newcomer)) == "denied not_linkable");
  for (const char* asker : {"new", "ann", "cat", "bob"}) {
    const auto code = w.code_for(asker);
    BOOST_TEST(outcome(w.in("bob", "bob").link(code)) == "denied not_linkable");
  }
}

BOOST_DATA_TEST_CASE(a_link_ends_only_the_turns_that_it_touches, every_backend(), kind) {
  const world w{kind, {.writes_per_hour = 1}};
  auto group = w.in("ann+bob", "bob");
  auto apart = w.in("cat", "cat");
  w.link("new", "ann");
  BOOST_TEST(outcome(group.confirm()) == "conflict room_changed");
  BOOST_TEST(outcome(apart.confirm()) == "ok");

  w.remember("ann", "ann", "secret");
  auto linked = w.in("new", "new");
  BOOST_TEST(outcome(linked.remember("more")) == "quota writes_per_hour");
  BOOST_TEST(texts(linked.recall("")) == "secret");
  w.memories.unlink(w.agent, newcomer).value();
  BOOST_TEST(outcome(linked.confirm()) == "conflict room_changed");
}

BOOST_DATA_TEST_CASE(accounts_part_with_the_one_that_vouched_for_them, every_backend(), kind) {
  const world w{kind};
  w.remember("ann", "ann", "secret");
  w.link("new", "ann");
  w.link("phone", "ann");
  w.link("smuggled", "new");
  BOOST_TEST(w.heard("smuggled", "smuggled") == "secret");
  w.remember("general", "smuggled", "planted");
  w.memories.unlink(w.agent, newcomer, unlink_reason::compromised).value();
  BOOST_TEST(w.heard("smuggled", "smuggled") == "");
  BOOST_TEST(w.heard("phone", "phone") == "secret");
}

BOOST_DATA_TEST_CASE(a_compromised_account_is_undone, every_backend(), kind) {
  const world w{kind};
  w.memories.define_agent(w.agent, {agent_type::assistant, {}, true}).value();
  const auto secret = w.remember("ann", "ann", "secret");
  const auto fact = w.remember("general", "ann", "true");
  w.remember("general", "new", "earlier");
  w.link("new", "ann");
  w.in("general", "new").revise(fact, "false").value();
  w.in("general", "new").revise(fact, "worse").value();
  w.in("new", "new").share(secret, to_workspace{}).value();
  const auto planted = w.say("new", "new", "hello").remember("planted").value().id;
  w.memories.derive(w.agent, {{fact}, {secret}}, "summary").value();
  auto reader = w.in("bob", "bob");
  reader.recall("").value();

  w.memories.unlink(w.agent, newcomer, unlink_reason::compromised).value();
  BOOST_TEST(outcome(reader.confirm()) == "conflict recall_changed");
  BOOST_TEST(w.heard("new", "new") == "true|earlier");
  BOOST_TEST(texts(w.in("new", "new").history(5)) == "");
  BOOST_TEST(w.heard("ann", "ann") == "true|earlier|secret");
  BOOST_TEST(w.memories.explain(w.agent, planted, {conversation_id{"new"}}).value().rule ==
             hearing_rule::compromised);
  BOOST_TEST(w.in("general", "ann").revise(fact, "truer").value().revision == 4);
  BOOST_TEST(outcome(w.in("general", "ann").forget(fact)) == "ok");
}

BOOST_DATA_TEST_CASE(a_summary_across_a_link_lasts_as_long_as_the_link, every_backend(), kind) {
  const world w{kind};
  w.link("ann2", "ann");
  w.link("ann3", "ann");
  const auto here = w.remember("ann", "ann", "tea");
  const auto there = w.remember("ann2", "ann2", "cake");
  const auto both = w.memories.derive(w.agent, {{here}, {there}}, "summary of both").value();
  BOOST_TEST(both.band == band::confidential);
  w.memories.derive(w.agent, {{both.id}}, "summary again").value();
  w.memories.derive(w.agent, {{here}}, "summary of one").value();
  BOOST_TEST(w.heard("ann+bob", "ann", "summary") == "");
  w.memories.unlink(w.agent, account_id{"ann3"}).value();
  BOOST_TEST(w.in("ann2", "ann2").recall("summary").value().size() == 3U);
  w.memories.unlink(w.agent, account_id{"ann2"}).value();
  BOOST_TEST(w.heard("ann", "ann", "summary") == "summary of one");
  BOOST_TEST(w.heard("ann2", "ann2", "summary") == "");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test
