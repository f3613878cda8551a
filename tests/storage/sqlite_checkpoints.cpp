#include "sqlite_rows.hpp"

#include <support/children.hpp>
#include <support/printing.hpp>

#include <boost/test/unit_test.hpp>

#include <functional>
#include <string>
#include <utility>

namespace tacenda::test {

/// Runs something once, in the middle of a connection's next checkpoint: when that has read the
/// log's header and found it changed, it drops its mapping of the file.
class within_checkpoint {
 public:
  within_checkpoint(sqlite3* database, std::function<void()> act) : act_(std::move(act)) {
    sqlite3_file_control(database, "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file_));
    original_ = file_->pMethods;
    hooked_ = *original_;
    hooked_.xUnfetch = [](sqlite3_file* file, sqlite3_int64 offset, void* page) {
      std::exchange(current->act_, [] {})();
      return current->original_->xUnfetch(file, offset, page);
    };
    file_->pMethods = &hooked_;
    current = this;
  }

  within_checkpoint(const within_checkpoint&) = delete;
  within_checkpoint& operator=(const within_checkpoint&) = delete;
  ~within_checkpoint() { file_->pMethods = original_; }

 private:
  static inline within_checkpoint* current = nullptr;

  std::function<void()> act_;
  sqlite3_file* file_ = nullptr;
  const sqlite3_io_methods* original_ = nullptr;
  sqlite3_io_methods hooked_{};
};

struct raced_rows : numbered_rows {
  static int checkpoint(sqlite3* database) {
    return sqlite3_wal_checkpoint_v2(database, "main", SQLITE_CHECKPOINT_PASSIVE, nullptr, nullptr);
  }

  /// Tries a write that starts the log anew just as a checkpoint begins, and then some more.
  /// Returns how many of those that succeeded are missing at the end.
  std::int64_t lost_in_a_race(sqlite3* checkpointer, sqlite3* writer) const {
    std::int64_t written = 0;
    const auto write = [&](int size) {
      const auto sql = "INSERT INTO audit VALUES ('acme', " + std::to_string(written) +
                       ", 0, hex(zeroblob(" + std::to_string(size) + ")), '', '', '')";
      written += sqlite3_exec(writer, sql.c_str(), nullptr, nullptr, nullptr) == SQLITE_OK ? 1 : 0;
    };
    sqlite3_exec(checkpointer, "SELECT 1 FROM audit", nullptr, nullptr, nullptr);
    write(200'000);
    BOOST_TEST(checkpoint(writer) == SQLITE_OK);
    bool raced = false;
    {
      const within_checkpoint hook{checkpointer, [&] {
                                     raced = true;
                                     write(1);
                                   }};
      checkpoint(checkpointer);
    }
    write(1);
    write(1);
    BOOST_TEST((raced && written >= 3));
    const sqlite::detail::connection afterwards{file, {}};
    BOOST_TEST(afterwards.number("SELECT count(*) FROM sqlite_schema") > 0);
    BOOST_TEST(afterwards.empty_log());
    return written - afterwards.number("SELECT count(*) FROM audit");
  }
};

BOOST_FIXTURE_TEST_SUITE(sqlite_checkpoints, raced_rows)

BOOST_AUTO_TEST_CASE(the_versions_that_race_are_known) {
  for (const int version : {3'040'001, 3'044'005, 3'045'000, 3'049'002, 3'050'006, 3'051'002}) {
    BOOST_TEST(sqlite::detail::checkpoints_race_writers(version), version);
  }
  for (const int version : {3'044'006, 3'044'007, 3'050'007, 3'051'003, 3'053'000}) {
    BOOST_TEST(!sqlite::detail::checkpoints_race_writers(version), version);
  }
}

BOOST_AUTO_TEST_CASE(our_checkpoint_loses_no_commit_of_another_program) {
  sqlite::store::open(file).value();
  BOOST_TEST(lost_in_a_race(sqlite::detail::connection{file, {}}.get(), foreign().get()) == 0);
}

BOOST_AUTO_TEST_CASE(another_programs_checkpoint_loses_no_commit_of_ours) {
  sqlite::store::open(file).value();
  BOOST_TEST(lost_in_a_race(foreign().get(), sqlite::detail::connection{file, {}}.get()) == 0);
}

BOOST_AUTO_TEST_CASE(emptying_the_log_waits_for_another_checkpoint) {
  auto store = sqlite::store::open(file).value();
  put(store, 1, "text");
  sqlite::detail::connection ours{file, std::chrono::seconds{20}};
  BOOST_TEST(ours.number("SELECT count(*) FROM audit") == 1);

  // The lock is another's at the first two attempts.
  static int refusals = 0;
  static const sqlite3_io_methods* original = nullptr;
  sqlite3_file* handle = nullptr;
  sqlite3_file_control(ours.get(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&handle));
  refusals = 2;
  original = handle->pMethods;
  auto hooked = *original;
  hooked.xShmLock = [](sqlite3_file* locked, int first, int count, int flags) {
    return first == 1 && refusals-- > 0 ? SQLITE_BUSY
                                        : original->xShmLock(locked, first, count, flags);
  };
  handle->pMethods = &hooked;
  BOOST_TEST(ours.empty_log());
  handle->pMethods = original;
  BOOST_TEST(file_size(log) == 0U);
}

BOOST_AUTO_TEST_CASE(the_log_of_a_process_that_died_is_recovered_and_stays_short) {
  BOOST_TEST(wait_for(spawn([&]() -> int {
               auto store = sqlite::store::open(file).value();
               put(store, 0, "text");
               ::_exit(0);
             })) == 0);
  BOOST_TEST(file_size(log) > 0U);
  auto store = sqlite::store::open(file).value();
  for (int number = 1; number < 120; ++number) {
    put(store, number, std::string(100'000, 'x'));
  }
  BOOST_TEST(file_size(log) < 5'000'000U);
  BOOST_TEST(sqlite::detail::connection(file, {}).number("SELECT count(*) FROM audit") == 120);
  BOOST_TEST(is_sound());
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test
