#include <support/world.hpp>

#include <tacenda/audit_log.hpp>
#include <tacenda/operators.hpp>
#include <tacenda/sqlite/detail/connection.hpp>
#include <tacenda/turns/detail/link_codes.hpp>

#include <future>
#include <string>

namespace tacenda::test {
BOOST_AUTO_TEST_SUITE(auditing)

namespace {

/// The events since the last call, each with its rule.
class watcher {
 public:
  explicit watcher(const world& w) : log_(w.memories), org_(w.agent.org) { news(); }

  std::string news() {
    std::string events;
    log_.read(org_, {.after = seen_},
              [&](const audit_record& record) {
                const auto rule = record.field("rule");
                events += record.event + (rule.empty() ? "" : ":") + std::string{rule} + ' ';
                seen_ = record.seq;
              })
        .value();
    return events;
  }

 private:
  audit_log log_;
  org_id org_;
  std::int64_t seen_ = 0;
};

}  // namespace

BOOST_DATA_TEST_CASE(decisions_and_changes_are_recorded, every_backend(), kind) {
  const world w{kind, {}, agent_type::personal};
  watcher log{w};
  const conversation_id dm{"ann"};
  const account_id bob{"bob"};
  BOOST_TEST(!w.memories.begin(w.agent, {dm, bob}));
  BOOST_TEST(!w.memories.bind(w.agent, bob, "guess"));
  w.bind("ann");
  BOOST_TEST(log.news() == "verdict:unbound denied:bad_token binding.offered binding.made ");

  auto turn = w.in("ann", "ann");
  const auto id = turn.remember("one").value().id;
  turn.revise(id, "two").value();
  turn.share(id, to_workspace{}).value();
  w.memories.derive(w.agent, {{id}}, "three").value();
  turn.forget(id).value();
  turn.configure({agent_type::assistant, {}, true}).value();
  BOOST_TEST(log.news() ==
             "verdict:principal memory.remembered memory.revised memory.shared memory.derived "
             "memory.forgotten agent.configured ");

  BOOST_TEST(!w.in("bob", "bob").configure({}));
  w.link("new", "ann");
  w.memories.unlink(w.agent, account_id{"new"}).value();
  BOOST_TEST(
      log.news() ==
      "verdict:anyone denied:role_too_low conversation.reported link.asked verdict:principal "
      "link.claimed link.made link.removed ");

  w.memories.admit(w.agent, dm, bob).value();
  w.memories.withdraw_admission(w.agent, dm, bob).value();
  w.memories.preview(w.agent, {dm}, "").value();
  w.memories.maintenance(w.agent).value();
  w.memories.import(w.agent, {}).value();
  w.memories.erase(w.agent, dm).value();
  w.memories.delete_agent(w.agent).value();
  BOOST_TEST(log.news() ==
             "admission.granted admission.withdrawn verdict:scheduled preview.read "
             "maintenance.listed history.imported conversation.erased agent.deleted ");
}

BOOST_DATA_TEST_CASE(the_log_holds_no_text_or_token, every_backend(), kind) {
  const world w{kind};
  const operators ops{w.memories};
  const operator_ref olga{.id = operator_id{"olga"}};
  ops.appoint(olga, {operator_role::owner}).value();
  const auto token = w.memories.bind_token(w.agent, account_id{"ann"}).value().secret;
  BOOST_TEST(!w.memories.bind(w.agent, account_id{"bob"}, token));
  const auto code = w.code_for("new");
  auto turn = w.say("general", "ann", "planted");
  const auto id =
      turn.remember("planted", {account_id{"planted"}, false, request_key{"planted"}})->id;
  BOOST_TEST((turn.recall("planted") && turn.record_reply("planted") && !turn.link(code) &&
              !turn.get(memory_id{"planted"}) && !w.in("general", "bob").revise(id, "planted") &&
              !w.in("bob", "bob").link("planted") && ops.read_body(olga, w.agent.id, id) &&
              w.memories.preview(w.agent, {conversation_id{"ann"}}, "planted") &&
              w.memories.derive(w.agent, {{id}}, "planted")));
  std::string all;
  audit_log{w.memories}
      .read(w.agent.org, {},
            [&](const audit_record& record) {
              for (const auto& [name, value] : record.fields) {
                all += record.event + ' ' + name + '=' + value + '\n';
              }
            })
      .value();
  BOOST_TEST(all.find("body.read memory=" + id.str()) != std::string::npos);
  for (const auto& secret : {std::string{"planted"}, token, code, detail::as_minted(code)}) {
    BOOST_TEST(all.find(secret) == std::string::npos);
  }
}

BOOST_DATA_TEST_CASE(each_organisation_has_one_chain_however_many_write, every_backend(), kind) {
  const world w{kind};
  const audit_log log{w.memories};
  const auto before = log.head(w.agent.org).value();
  const auto talk = [&](const char* person) {
    for (int i = 0; i < 600; ++i) {
      w.memories.engage(w.agent, {conversation_id{person}, account_id{person}}).value();
    }
  };
  auto rival = std::async(std::launch::async, talk, "bob");
  w.add_agent({org_id{"rival"}, w.agent.id});
  talk("ann");
  rival.get();
  const auto report = log.verify(w.agent.org, before).value();
  BOOST_TEST(!report.fault);
  BOOST_TEST(report.head.seq == before.seq + 1200);
  BOOST_TEST(log.verify(org_id{"rival"}).value().head.seq == before.seq);

  int found = 0;
  const auto count = [&](const audit_record&) { ++found; };
  log.read(w.agent.org, {.event = "verdict", .fields = {{"actor", "bob"}}}, count).value();
  log.read(w.agent.org, {.limit = 5}, count).value();
  log.read(w.agent.org, {.until = w.clock.now()}, count).value();
  BOOST_TEST(found == 605);
}

BOOST_AUTO_TEST_CASE(tampering_with_the_database_is_named) {
  const auto after = [](const std::string& sql) {
    const world w{backend::sqlite};
    const audit_log log{w.memories};
    const auto head = log.head(w.agent.org).value();
    sqlite::detail::connection{w.store.file(), {}}.execute(sql);
    const auto fault = log.verify(w.agent.org, head).value().fault;
    return fault ? std::string{name_of(fault->kind)} + ' ' + std::to_string(fault->seq) : "sound";
  };
  BOOST_TEST(after("SELECT 1") == "sound");
  BOOST_TEST(after("UPDATE audit SET fields = 'junk' WHERE seq IN (3, 5)") == "edited 3");
  BOOST_TEST(after("DELETE FROM audit WHERE seq = 1") == "removed 1");
  BOOST_TEST(after("DELETE FROM audit WHERE seq > 4") == "truncated 5");
  BOOST_TEST(after("UPDATE audit SET seq = -seq WHERE seq IN (3, 4);"
                   "UPDATE audit SET seq = 7 + seq WHERE seq < 0") == "reordered 3");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test
