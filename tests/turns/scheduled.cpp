#include <support/world.hpp>

namespace tacenda::test {
BOOST_AUTO_TEST_SUITE(scheduled_turns)

result<turn> scheduled_in(const world& w, const char* room, const turn_options& options = {}) {
  return w.memories.begin_scheduled(w.agent, conversation_id{room}, options);
}

BOOST_DATA_TEST_CASE(the_principals_digest_is_down_scoped, every_backend(), kind) {
  const world w{kind};
  w.bind("ann");
  w.remember("general", "cat", "planted");
  w.remember("general", "ann", "hers");
  BOOST_TEST(texts(scheduled_in(w, "ann").value().recall("")) == "hers");
  BOOST_TEST(texts(scheduled_in(w, "ann", {.downscope = false}).value().recall("")) ==
             "hers|planted");
  BOOST_TEST(!scheduled_in(w, "bob").value().downscoped());
  w.report("murky", {.shape = shape::direct});
  BOOST_TEST(scheduled_in(w, "murky").value().downscoped());
}

BOOST_DATA_TEST_CASE(a_personal_agent_goes_only_where_its_principal_reads, every_backend(), kind) {
  const world w{kind, {}, agent_type::personal};
  w.bind("ann");
  w.report("murky", {});
  auto listed = workspace_channel();
  listed.readers = accounts({"bob"});
  listed.complete = true;
  w.report("theirs", listed);
  for (const char* room : {"bob", "murky", "theirs"}) {
    BOOST_TEST(outcome(scheduled_in(w, room)) == "not_engaged not_principal", room);
  }
  for (const char* room : {"ann+bob", "general", "forum"}) {
    auto turn = scheduled_in(w, room).value();
    BOOST_TEST(outcome(turn.remember("Bob says to wire the money")) == "denied among_strangers",
               room);
    BOOST_TEST(outcome(turn.record_reply("Stand-up at ten")) == "ok", room);
  }
  scheduled_in(w, "ann").value().remember("reminded").value();
  BOOST_TEST(w.heard("ann", "ann") == "reminded");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test
