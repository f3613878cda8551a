#include "sqlite_rows.hpp"

#include <tacenda/sqlite/detail/page.hpp>

#include <sys/inotify.h>
#include <unistd.h>
#include <boost/test/unit_test.hpp>

#include <array>
#include <map>
#include <random>
#include <string>
#include <vector>

namespace tacenda::test {

/// Rows that come and go at random, and so move between pages. Each text repeats its row's mark.
struct churned_rows : numbered_rows {
  static constexpr std::size_t mark_size = 9;

  static std::string mark_of(std::int64_t number) { return "zqx" + std::to_string(number); }

  void add(const detail::scope& rows, int count) {
    while (count-- > 0) {
      const auto number = static_cast<std::int64_t>(100'000 + random() % 900'000);
      auto& text = live[number];
      for (auto repeats = 1 + random() % (count % 20 == 0 ? 1000 : 20); repeats > 0; --repeats) {
        text += mark_of(number) + ' ';
      }
      rows.put(schema::audit_row{.seq = number, .event = text});
    }
  }

  void erase_half(const detail::scope& rows) {
    std::erase_if(live, [&](const auto& row) {
      const bool doomed = random() % 2 == 0;
      if (doomed) {
        rows.erase<schema::audit_row>(detail::under(row.first));
      }
      return doomed;
    });
  }

  /// How many marks of erased rows the file and its log hold.
  [[nodiscard]] int leftovers() const {
    const auto bytes = read_file(file) + read_file(log);
    int found = 0;
    for (auto at = bytes.find("zqx"); at != std::string::npos; at = bytes.find("zqx", at + 1)) {
      const auto mark = bytes.substr(at, mark_size + 1);
      const bool whole = mark.find_first_not_of("0123456789", 3) == mark_size && mark.back() == ' ';
      found += whole && !live.contains(std::stoll(mark.substr(3))) ? 1 : 0;
    }
    return found;
  }

  void check_rows(sqlite::store& store) const {
    std::map<std::int64_t, std::string> stored;
    transact(store, access::read, [&](const detail::scope& rows) {
      rows.scan<schema::audit_row>(detail::under(), {},
                                   [&](auto&& row) { stored[row.seq] = row.event; });
    });
    BOOST_TEST((stored == live));
    BOOST_TEST(is_sound());
  }

  std::mt19937 random{1};
  std::map<std::int64_t, std::string> live;
};

BOOST_FIXTURE_TEST_SUITE(sqlite_erasure, churned_rows)

BOOST_AUTO_TEST_CASE(no_copy_of_a_purged_row_stays_or_comes_back) {
  for (const char* layout :
       {"page_size = 4096", "page_size = 512", "page_size = 65536", "auto_vacuum = FULL"}) {
    live.clear();
    remove(file);
    BOOST_TEST(run_on(foreign(), std::string{"PRAGMA "} + layout + "; VACUUM") == SQLITE_OK);
    std::array stores{sqlite::store::open(file).value(), sqlite::store::open(file).value()};
    for (std::size_t round = 0; round < 4; ++round) {
      transact(stores[0], access::write, [&](const auto& rows) { add(rows, 1000); });
      transact(stores[round % 2], access::purge, [&](const auto& rows) { erase_half(rows); });
      BOOST_TEST(leftovers() == 0, layout);
      transact(stores[0], access::write, [&](const auto& rows) { add(rows, 100); });
      BOOST_TEST(leftovers() == 0, layout << ", after a write");
    }
    check_rows(stores[1]);
  }
}

BOOST_AUTO_TEST_CASE(a_scrub_clears_what_another_program_left) {
  auto store = sqlite::store::open(file).value();
  const auto other = foreign();
  for (int round = 0; round < 4; ++round) {
    transact(store, access::write, [&](const auto& rows) { add(rows, 1000); });
    transact(store, access::write, [&](const auto& rows) { erase_half(rows); });
    BOOST_TEST(run_on(other, "SELECT 1 FROM audit; PRAGMA wal_checkpoint(TRUNCATE)") == SQLITE_OK);
  }
  BOOST_TEST(leftovers() > 0);
  transact(store, access::scrub, [](const auto&) {});
  BOOST_TEST(leftovers() == 0);
  transact(store, access::purge, [&](const auto& rows) { erase_half(rows); });
  BOOST_TEST(leftovers() == 0);
  check_rows(store);
}

BOOST_AUTO_TEST_CASE(a_scrub_makes_its_copy_beside_the_file_and_leaves_none) {
  auto store = sqlite::store::open(file, {.cache_kib = 256}).value();
  constexpr int megabytes = 8;
  for (int number = 0; number < 10 * megabytes; ++number) {
    put(store, number, std::string(100'000, 'x'));
  }
  const int watch = ::inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
  BOOST_REQUIRE(::inotify_add_watch(watch, path().c_str(), IN_CREATE) >= 0);
  const auto before = sqlite3_memory_used();
  sqlite3_memory_highwater(1);
  transact(store, access::scrub, [](const auto&) {});
  BOOST_TEST(sqlite3_memory_highwater(0) - before < megabytes * 1'000'000 / 2);
  std::array<char, 4096> created{};
  BOOST_TEST(::read(watch, created.data(), created.size()) > 0);
  ::close(watch);
  for (const auto& entry : std::filesystem::directory_iterator{path()}) {
    BOOST_TEST(entry.path().filename().string().starts_with("memory.db"), entry.path());
  }
}

BOOST_AUTO_TEST_CASE(only_a_page_that_can_be_nothing_else_has_unused_space) {
  const auto unused = [](std::vector<unsigned char> page, std::uint64_t most_pages = 1000) {
    page.resize(4096);
    const auto found = sqlite::detail::unused_space(page, most_pages);
    const auto from = found.empty() ? 0 : static_cast<std::size_t>(found.data() - page.data());
    return std::to_string(from) + '-' + std::to_string(from + found.size());
  };
  const std::vector<unsigned char> leaf{10, 0, 0, 0, 1, 15, 0, 0, 15, 0};
  const std::vector<unsigned char> interior{2, 0, 0, 0, 1, 15, 0, 0, 0, 0, 0, 7, 15, 0};
  BOOST_TEST(unused(leaf) == "10-3840");
  BOOST_TEST(unused(interior) == "14-3840");
  BOOST_TEST(unused({10, 0, 0, 0, 0, 16, 0, 0}) == "8-4096");

  // In so large a file these could be overflow pages, with any text after the next one's number.
  BOOST_TEST(unused(interior, 0x02000000) == "0-0");
  BOOST_TEST(unused(leaf, 0x02000000) == "10-3840");
  BOOST_TEST(unused(leaf, 0x0A000000) == "0-0");
  // A pointer map, of a free page and then a tree's.
  BOOST_TEST(unused({2, 0, 0, 0, 0, 5, 0, 0, 0, 3}) == "0-0");
  // Damaged: its type, a free block or cell among the unused, too many cells, content past the end.
  for (const auto& [at, value] : std::vector<std::pair<std::size_t, unsigned char>>{
           {0, 11}, {1, 1}, {8, 14}, {8, 16}, {3, 255}, {5, 17}}) {
    auto damaged = leaf;
    damaged[at] = value;
    BOOST_TEST(unused(damaged) == "0-0", at);
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test
