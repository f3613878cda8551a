#include "fixture.hpp"

#include <tacenda/sealing/detail/epoch_work.hpp>
#include <tacenda/work/runtime.hpp>

#include <set>

namespace tacenda::test::sealed {
BOOST_AUTO_TEST_SUITE(erasing_keys)

/// A copy of the data as it is now, to be opened later with the wraps as they are then.
class backup {
 public:
  explicit backup(bureau& of, const sealing_options& options = {})
      : data_(copy_of(of)), parts_(data_, botan::crypto{}, sealing{of.wraps, of.key, options}) {}

  [[nodiscard]] key_verification drill() const {
    return keys{parts_}.verify(org_id{"default"}).value();
  }

 private:
  sqlite::store copy_of(const bureau& of) {
    of.sql("VACUUM INTO '" + (folder_ / "copy.db").string() + "'");
    return sqlite::store::open(folder_ / "copy.db").value();
  }

  scratch folder_;
  sqlite::store data_;
  service parts_;
};

BOOST_AUTO_TEST_CASE(exactly_what_was_erased_is_lost_to_an_older_copy) {
  using erasure = std::function<result<>(const bureau&)>;
  const std::vector<std::pair<erasure, std::size_t>> cases{
      {[](const bureau& b) { return b.custodian().erase(b.agent, conversation_id{"ann"}); }, 7},
      {[](const bureau& b) { return b.memories.erase(b.agent, conversation_id{"ann+bob"}); }, 2},
      {[](const bureau& b) { return b.custodian().erase(b.org, cast::home.name); }, 4},
      {[](const bureau& b) { return b.custodian().erase(b.agent); }, 9}};
  for (const auto start : {bureau::start::sealed, bureau::start::plain}) {
    for (const auto& [erase, records] : cases) {
      bureau b{start};
      b.plant("zanzibar");
      b.use(b.key);
      b.custodian().seal(b.org).value();
      const backup old{b, {.cache_lifetime = std::chrono::hours{1}}};
      const auto total = old.drill().opened;
      erase(b).value();
      const auto now = b.custodian().verify(b.org).value();
      BOOST_TEST((now.sound() && now.opened == total - records));
      BOOST_TEST(old.drill().opened == now.opened);
      BOOST_TEST(old.drill().faults.at(0).cause.rule == "wrap_missing");
    }
  }
}

BOOST_FIXTURE_TEST_CASE(what_came_from_a_plain_channel_is_lost_with_it, bureau) {
  const auto secret = remember("ann", "ann", "secret");
  memories.derive(agent, {{secret}}, "stays").value();
  memories.derive(agent, {{secret}, {remember("general", "ann", "post")}}, "goes").value();
  const backup old{*this};
  memories.erase(agent, conversation_id{"general"}).value();
  BOOST_TEST((old.drill().opened == 2 && old.drill().failed == 1));
}

BOOST_FIXTURE_TEST_CASE(a_conversation_goes_on_under_a_new_key, bureau) {
  remember("ann", "ann", "before");
  const backup old{*this};
  memories.erase(agent, conversation_id{"ann"}).value();
  remember("ann", "ann", "after");
  BOOST_TEST(heard("ann", "ann") == "after");
  BOOST_TEST(old.drill().opened == 0);
}

BOOST_FIXTURE_TEST_CASE(no_copy_of_an_erased_wrap_stays_in_any_file, bureau) {
  for (int i = 0; i < 150; ++i) {
    const auto room = "room" + std::to_string(i);
    report(room.c_str(), among({"ann"}));
    remember(room.c_str(), "ann", "secret");
  }
  std::vector<schema::wrap_row> all;
  detail::internals::host_of(memories)->keys->transact(
      org, access::read, [&](const detail::scope& rows) {
        all = rows.all<schema::wrap_row>(detail::under(), {.after = detail::integrity_epoch});
      });
  BOOST_TEST(all.size() == 150);
  BOOST_TEST(all_bytes().find(all.front().wrapped.bytes) != std::string::npos);
  custodian().erase(agent).value();
  const auto bytes = all_bytes();
  BOOST_TEST(std::ranges::none_of(
      all, [&](const auto& row) { return bytes.find(row.wrapped.bytes) != std::string::npos; }));
}

BOOST_FIXTURE_TEST_CASE(a_legal_hold_keeps_the_keys, bureau) {
  plant("zanzibar");
  const operators staff{memories};
  const operator_ref olga{.id = operator_id{"olga"}};
  staff.appoint(olga, {operator_role::owner}).value();
  staff.hold(olga, {.name = hold_id{"case"}, .author = account_id{"ann"}}).value();
  const backup old{*this};
  expect(custodian().erase(agent, conversation_id{"ann"}), "denied legal_hold");
  expect(custodian().erase(org, cast::home.name), "denied legal_hold");
  expect(custodian().erase(agent), "denied legal_hold");
  BOOST_TEST(old.drill().sound());
  staff.lift_hold(olga, hold_id{"case"}).value();
  expect(custodian().erase(agent), "ok");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test::sealed
