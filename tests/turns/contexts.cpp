#include <support/world.hpp>

#include <tacenda/tools/memory.hpp>

namespace tacenda::test {
BOOST_AUTO_TEST_SUITE(kept_contexts)

const turn_options keeping{.keep_context = true};
const conversation_id pair_room{"ann+bob"};

/// One call, as by a server that was just started.
json::value restarted(const world& w, const char* tool, const json::value& arguments) {
  return tools::memory_session{w.memories, w.agent, pair_room, account_id{"ann"}}.call(tool,
                                                                                       arguments);
}

BOOST_DATA_TEST_CASE(a_restart_keeps_the_taint_until_the_host_drops_it, every_backend(), kind) {
  const world w{kind};
  w.remember("ann+bob", "bob", "secret", {.room_only = true});
  BOOST_TEST(restarted(w, "recall", {{"query", "secret"}})["count"] == 1);
  BOOST_TEST(restarted(w, "remember", {{"text", "copy"}})["ok"] == true);
  BOOST_TEST(w.heard("ann", "ann") == "");
  BOOST_TEST(!w.in("ann+bob", "bob", keeping).taint().room_only);
  BOOST_TEST(!w.in("ann", "ann", keeping).taint().room_only);

  w.memories.new_context(w.agent, pair_room, account_id{"ann"}).value();
  BOOST_TEST(restarted(w, "remember", {{"text", "fresh"}})["ok"] == true);
  BOOST_TEST(w.heard("ann", "ann") == "fresh");
}

BOOST_DATA_TEST_CASE(all_of_a_taint_is_kept, every_backend(), kind) {
  const world w{kind};
  const taint all{.lowest = trust::participant,
                  .room_only = true,
                  .speakers = {account_id{"bob"}},
                  .confidants = {account_id{"cat"}},
                  .unshareable = true,
                  .workspace = workspace_id{"acme"},
                  .personal_only = true};
  const auto first = w.in("ann", "ann", {.taint = all, .keep_context = true}).taint();
  BOOST_TEST((w.in("ann", "ann", keeping).taint() == first));
  w.in("ann", "ann", keeping).saw_untrusted();
  BOOST_TEST(w.in("ann", "ann", keeping).taint().lowest == trust::third_party);
}

BOOST_DATA_TEST_CASE(a_context_that_outlived_its_room_only_reads, every_backend(), kind) {
  const world w{kind};
  const auto id = w.in("ann+bob", "ann", keeping).remember("plan").value().id;
  w.report("ann+bob", among({"ann", "bob", "cat"}));
  w.report("ann+bob", among({"ann", "bob"}));
  for (int restart = 0; restart < 2; ++restart) {
    auto turn = w.in("ann+bob", "ann", keeping);
    BOOST_TEST(texts(turn.recall("plan")) == "plan");
    BOOST_TEST(outcome(turn.remember("copy")) == "conflict room_changed");
    BOOST_TEST(outcome(turn.revise(id, "copy")) == "conflict room_changed");
    BOOST_TEST(outcome(turn.record_reply("copy")) == "conflict room_changed");
    BOOST_TEST(outcome(turn.confirm()) == "conflict room_changed");
  }
  w.memories.new_context(w.agent, pair_room, account_id{"ann"}).value();
  BOOST_TEST(outcome(w.in("ann+bob", "ann", keeping).remember("anew")) == "ok");
}

BOOST_DATA_TEST_CASE(a_readers_new_account_changes_the_room, every_backend(), kind) {
  const world w{kind};
  BOOST_TEST(restarted(w, "remember", {{"text", "one"}})["ok"] == true);
  w.link("cat2", "cat");
  BOOST_TEST(restarted(w, "remember", {{"text", "two"}})["ok"] == true);
  w.link("bob2", "bob");
  BOOST_TEST(restarted(w, "remember", {{"text", "three"}})["ok"] == false);
  BOOST_TEST(outcome(w.memories.delete_agent(w.agent)) == "ok");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test
