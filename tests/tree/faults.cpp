#include "fixture.hpp"

#include <support/children.hpp>

#include <tacenda/text/framing.hpp>

#include <sys/resource.h>

#include <csignal>
#include <random>
#include <thread>

namespace tacenda::test::folders {

struct hothouse : garden {
  /// Writes until the disk refuses, and says whether all is whole then.
  static bool survives_filling(const fs::path& where, std::size_t growth) {
    const auto own = tree_at(where);
    std::string last;
    for (std::int64_t count = 0; count < 10'000; ++count) {
      const std::string next(last.size() + growth, static_cast<char>('a' + (count % 26)));
      const auto done = own.put(job, "filling", next);
      if (!done) {
        const auto report = own.verify_log().value();
        return count > 0 && done.error().rule == "disk_full" &&
               read_file(where / "filling") == last && !report.fault && report.head.seq == count &&
               !fs::exists(where / ".tacenda/staged");
      }
      last = next;
    }
    return false;
  }
};

/// A write hashes between its check and its change, so this makes the racers overlap.
struct slow_hasher {
  static digest sha256(std::string_view bytes) {
    std::this_thread::sleep_for(std::chrono::milliseconds{3});
    return botan::crypto::sha256(bytes);
  }
};

BOOST_FIXTURE_TEST_SUITE(tree_faults, hothouse)

BOOST_AUTO_TEST_CASE(of_several_processes_racing_put_if_one_wins) {
  expected_file expected = absent_file{};
  for (int round = 0; round < 10; ++round) {
    std::vector<pid_t> racers;
    racers.reserve(6);
    for (int i = 0; i < 6; ++i) {
      racers.push_back(spawn([&] {
        const disk_tree own{filesystem::folder::open(root).value(), yaml::parse_store,
                            slow_hasher{}};
        const auto rule =
            rule_of(own.put_if(job, "open/prize", std::to_string((round * 10) + i), expected));
        return rule == "ok" ? 1 : rule == "precondition" ? 0 : 100;
      }));
    }
    int wins = 0;
    for (int i = 0; i < 6; ++i) {
      const int won = wait_for(racers.at(i));
      wins += won;
      BOOST_TEST((won == 0 || read_file(root / "open/prize") == std::to_string((round * 10) + i)));
    }
    BOOST_TEST(wins == 1);
    expected = botan::crypto::sha256(read_file(root / "open/prize"));
  }
  BOOST_TEST((log().size() == 10 && log_is_sound()));
}

BOOST_AUTO_TEST_CASE(after_a_kill_a_file_is_whole_and_the_log_tells_the_truth) {
  constexpr std::size_t size = 200'000;
  std::mt19937 dice{7};
  tree.put(job, "open/big", std::string(size, 'a')).value();
  for (int round = 0; round < 60; ++round) {
    const auto writer = spawn([&] {
      for (int i = round;; ++i) {
        tree.put(job, "open/big", std::string(size, static_cast<char>('a' + (i % 26)))).value();
      }
      return 0;
    });
    std::this_thread::sleep_for(std::chrono::microseconds{dice() % 30'000});
    ::kill(writer, SIGKILL);
    BOOST_TEST(wait_for(writer) == -SIGKILL);
    const auto bytes = read_file(root / "open/big");
    BOOST_TEST(((bytes == std::string(size, bytes.at(0))) && log_is_sound()));

    const auto last = log().back();
    tree.put(job, "open/big", bytes).value();
    const bool landed = last.field("sha256") == detail::to_hex(botan::crypto::sha256(bytes));
    BOOST_TEST((landed || last.event == "memory.interrupted" ||
                log().at(last.seq).event == "memory.interrupted"));
  }
  BOOST_TEST(std::distance(fs::directory_iterator{root / "open"}, {}) == 2);
}

BOOST_AUTO_TEST_CASE(a_last_record_without_its_line_end_is_kept) {
  tree.put(job, "open/a", "").value();
  const auto file = root / ".tacenda/audit.log";
  fs::resize_file(file, fs::file_size(file) - 1);
  tree.put(job, "open/b", "").value();
  BOOST_TEST((log().size() == 2 && log_is_sound()));
}

BOOST_AUTO_TEST_CASE(folders_without_permissions_stop_only_what_needs_them) {
  fs::permissions(home.path(), fs::perms::all);
  const auto mine = made(home / "mine");
  fs::permissions(mine, fs::perms::all);
  BOOST_TEST(wait_for(spawn([&] {
               if (::geteuid() == 0 && ::setuid(65'534) != 0) {
                 return 1;
               }
               const auto own = tree_at(mine);
               own.put(job, "a/fixed/note", "").value();
               own.put(job, "b/store.yml", "").value();
               fs::permissions(mine / "a/fixed", fs::perms::owner_read | fs::perms::owner_exec);
               const bool unmoved =
                   !own.move(job, "a/fixed/note", "new/deep/note") && !fs::exists(mine / "new");
               own.remove(job, "a").value();
               const bool emptied =
                   std::distance(fs::directory_iterator{mine / ".tacenda"}, {}) == 1;
               fs::permissions(made(mine / "a"), fs::perms::none);
               const bool surveyed =
                   own.validate().value().size() == 2 && own.init().error().rule == "misnamed";
               fs::remove(mine / "a");
               return (unmoved ? 0 : 2) + (emptied ? 0 : 4) + (surveyed ? 0 : 8);
             })) == 0);
}

// The first fails in the file, and the second in the log.
constexpr std::array<std::size_t, 2> growths{5'000, 1};

BOOST_AUTO_TEST_CASE(a_write_that_is_cut_short_leaves_the_old_file) {
  for (const auto growth : growths) {
    const scratch where;
    BOOST_TEST(wait_for(spawn([&] {
                 const rlimit most{20'000, 20'000};
                 const bool limited = std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR &&
                                      ::setrlimit(RLIMIT_FSIZE, &most) == 0;
                 return limited && survives_filling(where.path(), growth) ? 0 : 1;
               })) == 0);
    BOOST_TEST((tree_at(where.path()).put(job, "filling", "room again") &&
                !tree_at(where.path()).verify_log()->fault));
  }
}

BOOST_AUTO_TEST_CASE(so_does_a_disk_that_is_really_full,
                     *boost::unit_test::precondition(can_mount)) {
  for (const auto growth : growths) {
    BOOST_TEST(wait_for(spawn([&] {
                 return mount_small_disk(root) && survives_filling(root, growth) ? 0 : 1;
               })) == 0);
  }
}

BOOST_AUTO_TEST_CASE(an_alias_bomb_is_refused_under_a_cap_on_memory_and_time) {
  std::string bomb = "store_id: s\na0: &a0 [x, x, x, x, x, x, x, x, x]\n";
  for (int level = 1; level < 30; ++level) {
    const auto below = "*a" + std::to_string(level - 1);
    bomb += 'a' + std::to_string(level) + ": &a" + std::to_string(level) + " [" + below;
    for (int i = 0; i < 8; ++i) {
      bomb += ", " + below;
    }
    bomb += "]\n";
  }
  save("open/STORE.yaml", bomb + "acl: *a29\n");
  BOOST_TEST(
      wait_for(spawn([&] {
        const rlim_t mapped =
            std::stoul(read_file("/proc/self/statm")) * static_cast<rlim_t>(::getpagesize());
        const rlimit memory{mapped + (32U << 20U), mapped + (32U << 20U)};
        const rlimit seconds{5, 5};
        const bool capped =
            ::setrlimit(RLIMIT_AS, &memory) == 0 && ::setrlimit(RLIMIT_CPU, &seconds) == 0;
        return capped && tree.put(job, "open/a", "").error().message.find("aliases expanded") !=
                             std::string::npos
                   ? 0
                   : 1;
      })) == 0);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test::folders
