#include <recovery/fixture.hpp>

#include <tacenda/keys.hpp>

#include <atomic>
#include <chrono>
#include <future>

namespace tacenda::test::recovery {

BOOST_AUTO_TEST_SUITE(backup_drill)

inline auto lasting_backends() {
  std::vector all{backend::sqlite, backend::sealed};
  if (wants_postgres()) {
    all.insert(all.end(), {backend::postgres, backend::sealed_postgres});
  }
  return boost::unit_test::data::make(std::move(all));
}

BOOST_DATA_TEST_CASE(neither_an_erased_person_nor_a_removed_member_comes_back, lasting_backends(),
                     kind) {
  site it{kind};
  const auto without_cat = evidence::private_group(accounts({"ann"})).following();
  it.remember("bob", "bob", "zanzibar in private");
  it.remember("general", "bob", "zanzibar in the open");
  it.remember("ann", "ann", "ann stays");
  it.report("club", among({"ann", "cat"}).following());
  it.remember("club", "ann", "club news");
  it.make(core, {{ann, owner}, {cat, viewer}});
  it.add(as("ann"), core, "the plan");

  std::atomic<bool> busy = true;
  std::atomic<int> written = 0;
  auto load = std::async(std::launch::async, [&] {
    for (; busy; ++written) {
      it.remember(written % 2 == 0 ? "forum" : "ann+bob", "ann", "load");
    }
  });
  int batches = 0;
  const auto await_a_write = [&](const auto&...) {
    ++batches;
    for (const int before = written; written == before && load.wait_for(std::chrono::milliseconds{
                                                              1}) == std::future_status::timeout;) {
    }
  };
  const auto made = detail::guarded([&] { it.back_up({await_a_write, 50}); });
  const auto meanwhile = doctor{it.memories}.examine(it.org);
  busy = false;
  load.get();
  expect(made, "ok");
  expect(messages_of(*meanwhile), "");
  BOOST_TEST((batches > 2 && written >= batches));

  it.staff().forget_person(it.olga, account_id{"bob"}).value();
  it.shared.remove_space_member(as("ann"), core, cat).value();
  it.report("club", without_cat);
  const auto head = audit_log{it.memories}.head(it.org).value();
  const auto done = it.restore(reading(it.exported(), head));

  BOOST_TEST(done.unknown_rooms == 5U);
  BOOST_TEST(name_of(it.in("ann", "ann").band()) == "unknown");
  expect(it.heard("ann", "ann", "stays"), "");
  it.report_private_rooms();
  expect(it.heard("ann", "ann", "stays"), "ann stays");
  expect(it.heard("bob", "bob", "zanzibar"), "");
  expect(it.heard("cat", "cat", "club"), "");
  it.report("club", without_cat);
  expect(it.heard("ann", "ann", "club"), "club news");
  expect(it.heard("cat", "cat", "club"), "");
  expect(it.listed(as("ann"), core), "the plan");
  expect(it.listed(as("cat"), core), "denied not_a_member");
  BOOST_TEST(audit_log{it.memories}.verify(it.org, head).yes());
  BOOST_TEST(doctor{it.memories}.examine(it.org).yes());
  if (kind == backend::sqlite || kind == backend::sealed) {
    const auto file = it.targets.at(0)->file().string();
    const auto bytes = read_file(file) + read_file(file + "-wal");
    BOOST_TEST(
        (bytes.find("forum") != std::string::npos && bytes.find("zanzibar") == std::string::npos));
  }
}

BOOST_FIXTURE_TEST_CASE(without_a_log_private_rooms_are_unknown_and_the_host_is_told, site) {
  remember("ann+bob", "ann", "ours");
  remember("general", "ann", "everyone's");
  report("visit", workspace_channel().with_guests(accounts({"cat"})));
  const auto secret = memories.bind_token(agent, account_id{"ann"}).value().secret;
  in("general", "bob", {.keep_context = true}).confirm().value();
  back_up();
  const auto done = restore(std::nullopt);
  BOOST_TEST((done.chores == std::set{chore::erase_again, chore::report_rooms}));
  expect(heard("ann+bob", "bob", "ours"), "");
  BOOST_TEST(name_of(in("visit", "cat").band()) == "unknown");
  expect(heard("general", "bob"), "everyone's");
  expect(memories.bind(agent, account_id{"ann"}, secret), "denied bad_token");
  expect(in("general", "bob", {.keep_context = true}).confirm(), "conflict room_changed");
}

/// Runs `ambush` just before its second transaction.
struct ambushed_store {
  [[nodiscard]] auto begin(const org_id& org, access purpose) const {
    if (++*begun == 2) {
      ambush();
    }
    return inner.begin(org, purpose);
  }

  any_table_store inner;
  std::function<void()> ambush;
  std::shared_ptr<int> begun = std::make_shared<int>(0);
};

BOOST_AUTO_TEST_CASE(an_erasure_between_the_two_snapshots_leaves_no_record_without_its_key) {
  site it{backend::sealed};
  it.remember("bob", "bob", "zanzibar");
  const memory hasty{it.serving(
      {sqlite::store::open(it.store.file(), {.lock_timeout = std::chrono::milliseconds{10}})
           .value(),
       it.store.wraps()})};
  const ambushed_store wraps{it.store.wraps().value(),
                             [&] { hasty.erase(it.agent, conversation_id{"bob"}).value(); }};
  back_up_stores({it.store.data(), wraps}, pair_of(it.backup), {&it.org, 1}, botan::crypto{})
      .value();
  BOOST_TEST(it.logged("conversation.erased").size() == 1U);
  BOOST_TEST(it.restore(std::nullopt).keyless == 0U);
}

BOOST_AUTO_TEST_CASE(newer_wraps_alone_keep_erased_what_they_have_no_key_for) {
  site it{backend::sealed_in_memory};
  it.remember("bob", "bob", "zanzibar");
  it.remember("ann", "ann", "stays");
  const auto item = it.add(as("ann"), home, "zanzibar");
  const store_pair old{in_memory::store{}, in_memory::store{}};
  copy_stores(pair_of(it.store), old, {&it.org, 1}, botan::crypto{}).value();
  it.memories.erase(it.agent, conversation_id{"bob"}).value();
  it.shared.delete_item(as("ann"), item).value();
  const store_pair mixed{old.data, it.store.wraps()};
  expect(kinds_of(*doctor{it.serving(mixed)}.examine(it.org)), "key_missing");

  const auto to = pair_of(it.backup);
  const auto done = restore_stores(mixed, to, {&it.org, 1}, it.serving(to)).value().at(0);
  BOOST_TEST((done.keyless == 2 && done.health.sound() && done.health.records == 1));
}

BOOST_AUTO_TEST_CASE(on_sqlite_an_erasure_that_waits_for_a_backup_lets_writers_go_on) {
  using namespace std::chrono_literals;
  const scratch folder;
  auto file = sqlite::store::open(folder / "memory.db", {.lock_timeout = 4s}).value();
  auto hasty = sqlite::store::open(folder / "memory.db", {.lock_timeout = 1500ms}).value();
  const agent_ref agent{.id = agent_id{"aide"}};
  const memory eraser{file, botan::crypto{}};
  eraser.define_agent(agent).value();
  auto snapshot = detail::erase_type(file)(agent.org, access::read);
  BOOST_TEST(detail::scope(*snapshot, agent.org).find<schema::roster_row>(agent.id).has_value());

  auto erasing = std::async(std::launch::async, [&] { return eraser.delete_agent(agent); });
  while (eraser.agent(agent).has_value()) {
    std::this_thread::sleep_for(1ms);
  }
  std::this_thread::sleep_for(20ms);
  expect(memory{hasty, botan::crypto{}}.define_agent(agent), "ok");
  snapshot.reset();
  expect(erasing.get(), "ok");
  BOOST_TEST(std::filesystem::file_size(folder / "memory.db-wal") == 0U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace tacenda::test::recovery
