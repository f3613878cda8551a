#include <recovery/fixture.hpp>
#include <support/hooked_store.hpp>

#include <tacenda/keys.hpp>
#include <tacenda/sqlite/detail/connection.hpp>

namespace tacenda::test::recovery {

BOOST_AUTO_TEST_SUITE(restore_checks)

inline bool is_closed(const store_pair& stores, const org_id& org) {
  auto data = stores.data;
  return detail::scope{*detail::erase_type(data)(org, access::read), org}
      .find<schema::copying_row>()
      .has_value();
}

BOOST_DATA_TEST_CASE(a_log_must_be_whole_and_continue_the_backup, plain_and_sealed(), kind) {
  site it{kind};
  const auto id = it.remember("general", "ann", "zanzibar");
  const auto older = it.exported();
  it.report("late", among({"ann"}));
  const auto size = std::ssize(it.exported());
  it.back_up();
  it.in("general", "ann").forget(id).value();
  const auto log = it.exported();
  const audit_head head{log.back().seq, log.back().hash};
  some_store target{kind};
  const auto to = pair_of(target);
  const auto refused = [&](const log_export& given, const char* why, const audit_head& saved = {}) {
    expect(it.restore_to(to, reading(given, saved)), why);
    BOOST_TEST(is_closed(to, it.org));
  };

  refused({}, "invalid log_older");
  refused(older, "invalid log_older");
  refused({log.back()}, "invalid log_gap");
  refused({log.begin(), log.end() - 1}, "invalid log_truncated", head);
  auto changed = log;
  changed.back().event = "verdict";
  refused(changed, "corrupt log_edited");
  changed = log;
  changed.at(size - 1).hash = head.hash;
  refused(changed, "invalid log_foreign");
  it.log("memory.shredded", {});
  refused(it.exported(), "invalid unknown_event");

  log_export overlapping{log.begin() + size, log.end() - 1};
  overlapping.insert(overlapping.end(), log.begin(), log.end());
  expect(it.restore_to(to, reading(overlapping, head)), "ok");
  BOOST_TEST(!is_closed(to, it.org));
  it.move_to(to);
  expect(it.heard("general", "ann"), "");
}

BOOST_FIXTURE_TEST_CASE(a_restore_that_fails_at_any_commit_stays_closed_and_can_be_repeated, site) {
  remember("general", "bob", "zanzibar");
  back_up();
  staff().forget_person(olga, account_id{"bob"}).value();
  const auto newer = exported();
  int left = 0;
  std::function<result<>()> hook = [&]() -> result<> {
    return --left == 0 ? error{errc::unavailable, "killed", ""} : result<>{};
  };
  const store_pair to{hooked_store{in_memory::store{}, &hook}};
  int fatal = 2;
  for (left = fatal; !restore_to(to, reading(newer)); left = ++fatal) {
    BOOST_REQUIRE((is_closed(to, org) && fatal < 30));
  }
  BOOST_TEST(fatal > 6);
  move_to(to);
  BOOST_TEST((records() == 0 && logged("restore.started").size() == 1));
}

BOOST_AUTO_TEST_CASE(a_backup_is_checked_and_nothing_in_use_is_overwritten) {
  site it{backend::sealed};
  it.remember("ann", "ann", "zanzibar");
  some_store target{backend::sealed_in_memory};
  const auto live = pair_of(it.store);
  const auto kept = pair_of(it.backup);
  const auto to = pair_of(target);
  const std::span orgs{&it.org, 1};

  expect(it.restore_to(to, {}), "not_found org");
  const auto stop = [](const auto&...) { throw std::runtime_error{"killed"}; };
  expect(back_up_stores(live, kept, orgs, botan::crypto{}, {stop}), "unavailable exception");
  expect(restore_stores({kept.data}, to, orgs, it.serving(to)), "invalid unfinished_backup");
  it.back_up();
  expect(sqlite::store::open(it.backup.file()), "invalid unfinished_copy");
  expect(back_up_stores(live, kept, orgs, botan::crypto{}), "conflict target_in_use");
  expect(copy_stores(live, kept, orgs, botan::crypto{}), "conflict target_in_use");
  expect(it.restore_to(kept, {}), "conflict target_in_use");
  expect(it.restore_to(live, {}), "conflict target_in_use");
  expect(it.restore_to({to.data, live.wraps}, {}), "conflict target_in_use");
  expect(restore_stores(kept, to, orgs, it.serving({to.data})), "unavailable no_key");
  BOOST_TEST(!is_closed(to, it.org));
  expect(restore_stores(kept, to, orgs, it.serving({live.data, to.wraps})), "invalid target");
  expect(restore_stores(kept, to, orgs, it.serving({to.data, live.wraps})), "invalid target");
  expect(it.heard("ann", "ann"), "zanzibar");

  sqlite::detail::connection{it.backup.file(), std::chrono::seconds{5}}.execute(
      "DELETE FROM operators");
  expect(it.restore_to(to, {}), "corrupt backup_changed");
}

BOOST_FIXTURE_TEST_CASE(a_log_that_was_sealed_after_the_backup_is_still_repeated, site) {
  const auto id = remember("ann", "ann", "zanzibar");
  back_up();
  move_to({store.data(), in_memory::store{}});
  keys{memories}.seal(org).value();
  in("ann", "ann").forget(id).value();
  const auto newer = exported();

  const store_pair to{in_memory::store{}, in_memory::store{}};
  const auto done =
      restore_to(to, reading(newer, {newer.back().seq, newer.back().hash})).value().at(0);
  BOOST_TEST((done.unchecked == done.newer_records && done.chores.contains(chore::seal)));
  BOOST_TEST((done.health.sound() && done.health.records == 0));
  BOOST_TEST(!keys{serving(to)}.is_sealed(org).value());
}

BOOST_FIXTURE_TEST_CASE(a_record_that_waited_at_the_backup_joins_the_chain_once, site) {
  while (audit_log{memories}.unlinked(org).value() == 0) {
    in("general", "ann").confirm().value();
  }
  back_up();
  const auto verdicts = logged("verdict").size();
  restore();
  BOOST_TEST(logged("verdict").size() == verdicts);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace tacenda::test::recovery
