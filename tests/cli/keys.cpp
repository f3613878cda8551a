#include "database.hpp"
#include "host.hpp"

#include <support/needs_vault.hpp>

#include <chrono>
#include <filesystem>
#include <random>
#include <thread>

namespace tacenda::test {

/// A database in which Ada has one secret in each of many rooms.
struct strongroom : database {
  using words = std::vector<std::string>;
  static constexpr std::size_t rooms = 60;

  strongroom() { BOOST_REQUIRE(command({"keys", "init", key}).status == 0); }

  [[nodiscard]] words opening() const { return {"--db", file, "--key", key}; }

  [[nodiscard]] words keys(words given) const {
    given.insert(given.begin(), "keys");
    given.insert(given.end(), {"--db", file, "--key", key, "--json"});
    return given;
  }

  /// The reply for the one organisation.
  [[nodiscard]] object reply_to(words given, int status = 0) const {
    const auto ended = command(keys(std::move(given)));
    BOOST_REQUIRE_MESSAGE(ended.status == status, ended.out << ended.err);
    const auto reply = object::parse(ended.out);
    return reply.contains("organisations") ? reply["organisations"].at(0) : reply;
  }

  static void fill(words options) {
    host writer{std::move(options)};
    writer.furnish();
    writer.report_dm("ada");
    for (std::size_t i = 0; i < rooms; ++i) {
      const auto room = "r" + std::to_string(i);
      writer.report(room, {"ada", room});
      writer.must(by_ada("remember", {{"conversation", room}, {"text", "zanzibar " + room}}));
    }
  }

  static object recall(words options) {
    return host{std::move(options)}.ask(
        in_dm("ada", "recall", {{"query", "zanzibar"}, {"k", 100}}));
  }

  [[nodiscard]] bool any_file_holds(std::string_view word) const {
    return std::ranges::any_of(
        std::filesystem::directory_iterator{folder.path()},
        [&](const auto& each) { return holds(read_file(each.path()), word); });
  }

  /// Kills the job ever later until a run of it ends by itself. Returns how many were killed.
  int interrupt(const words& job, const std::function<void()>& check) {
    for (int killed = 0;; ++killed) {
      process running{keys(job)};
      std::this_thread::sleep_for(std::chrono::microseconds{(killed * 4'000) + (dice() % 4'000)});
      running.kill();
      const bool ended = running.finish().status >= 0;
      check();
      if (ended) {
        return killed;
      }
    }
  }

  scratch safe;
  std::string key = safe / "org.key";
  std::mt19937 dice{5};
};

BOOST_FIXTURE_TEST_SUITE(key_commands, strongroom)

BOOST_AUTO_TEST_CASE(killed_jobs_resume_and_lose_nothing) {
  fill({"--db", file});
  const auto before = recall({"--db", file});
  BOOST_TEST((before["memories"].size() == rooms && any_file_holds("zanzibar")));
  BOOST_TEST(interrupt({"seal", "--batch", "3"}, [&] { BOOST_TEST(recall(opening()) == before); }) >
             0);
  BOOST_TEST(!any_file_holds("zanzibar"));
  BOOST_TEST(reply_to({"status"})["complete"] == true);

  const auto old_key = std::exchange(key, safe / "new.key");
  command({"keys", "init", key});
  BOOST_TEST(interrupt({"rotate", "--batch", "2", "--old-key", old_key}, [&] {
               BOOST_TEST(recall({"--db", file, "--key", key, "--old-key", old_key}) == before);
             }) > 0);
  BOOST_TEST(recall(opening()) == before);
  BOOST_TEST(recall({"--db", file, "--key", old_key})["rule"] == "wrong_key");

  const std::string backup = safe / "backup.db";
  std::filesystem::copy_file(file, backup);
  BOOST_TEST(interrupt({"erase", "--agent", "a", "--conversation", "r7", "--yes"},
                       [&] { BOOST_TEST(recall(opening())["memories"].size() >= rooms - 1); }) > 0);
  BOOST_TEST(reply_to({"verify"})["opened"] == rooms - 1);
  const auto wraps = std::exchange(file, backup) + ".wraps";
  const auto drill = reply_to({"verify", "--wraps", wraps}, 1);
  BOOST_TEST((drill["opened"] == rooms - 1 && drill["faults"].at(0)["rule"] == "wrap_missing"));
}

BOOST_AUTO_TEST_CASE(after_rotating_to_vault_the_old_key_is_not_needed, *needs_vault()) {
  fill(opening());
  const auto before = recall(opening());
  const vault_server server;
  const auto token = server.narrow_token();
  ::setenv("VAULT_TOKEN", token.c_str(), 1);
  const auto old_key = std::exchange(key, server.key_url());
  BOOST_TEST(reply_to({"rotate", "--old-key", old_key})["rewrapped"] == rooms + 1);
  std::filesystem::remove(old_key);
  BOOST_TEST(recall(opening()) == before);
  server.rotate();
  BOOST_TEST(reply_to({"rotate"})["key_version"] == "vault:transit/memory:v2");

  const auto refuses = [&](const char* rule) {
    for (const auto& reply :
         {recall(opening()), host{opening()}.ask(by_ada("remember", {{"text", "timbuktu"}}))}) {
      BOOST_TEST((reply["error"] == "unavailable" && reply["rule"] == rule), reply.dump());
      BOOST_TEST(!holds(reply.dump(), token));
    }
    BOOST_TEST((!any_file_holds("timbuktu") && !any_file_holds(token)));
  };
  server.revoke(token);
  refuses("kms_denied");
  server.seal();
  refuses("kms_sealed");
  const dead_port down;
  key = "vault+" + down.address() + "/transit/memory";
  refuses("kms_unreachable");
  ::unsetenv("VAULT_TOKEN");
}

BOOST_AUTO_TEST_CASE(the_documented_drill_restores_a_database_that_is_in_use) {
  fill(opening());
  host writer{opening()};
  writer.must(by_ada("remember", {{"text", "still in the journal"}}));
  const auto drill = [&] {
    const scratch restored;
    const std::string script = TACENDA_SOURCE_DIR "/examples/restore-drill.sh";
    return process{{script, command_path(), file, key, restored.path()}, "bash"}.finish();
  };
  const auto sound = drill();
  BOOST_TEST((sound.status == 0 && holds(sound.out, std::to_string(rooms + 1))),
             sound.out << sound.err);
  execute("UPDATE entries SET body = substr(body, 2) WHERE conversation = 'r3'");
  const auto damaged = drill();
  BOOST_TEST((damaged.status == 1 && holds(damaged.out, "a sealed record is damaged")));
}

BOOST_AUTO_TEST_CASE(mistakes_are_named_and_change_nothing) {
  fill(opening());
  const auto says = [](const words& given, int status, std::string_view why) {
    const auto ended = command(given);
    BOOST_TEST((ended.status == status && holds(ended.err, why)), ended.status << ended.err);
  };
  says({"keys", "init", key}, 1, "org.key");
  says({"keys", "seal", "--db", file}, 2, "--key");
  says({"keys", "seal", "--db", file, "--key", ""}, 2, "a key provider is");
  says({"recall", "x", "--db", file, "--agent", "a", "--conversation", "ada"}, 2,
       "without its key");
  says(keys({"verify", "--wraps", folder / "typo"}), 2, "name its wraps");
  BOOST_TEST(!std::filesystem::exists(folder / "typo"));
  says(keys({"verify", "--org", "defualt"}), 1, "no organisation");
  says(keys({"erase", "--agent", "a"}), 2, "--yes");
  says(keys({"erase", "--agent", "a", "--conversation", "", "--yes"}), 2, "conversation");
  says(keys({"sweep"}), 2, "--yes");

  host admin{opening()};
  BOOST_TEST(admin.outcome(on_a("keys_erase", {{"conversation", nullptr}})) == "invalid");
  admin.must({{"op", "appoint"}, {"operator", "olga"}, {"role", "owner"}});
  admin.must({{"op", "hold"}, {"operator", "olga"}, {"name", "case"}});
  says(keys({"erase", "--agent", "a", "--yes"}), 1, "legal hold");
  BOOST_TEST(reply_to({"verify"})["opened"] == rooms);
}

BOOST_AUTO_TEST_CASE(a_read_with_a_key_leaves_a_plain_database_plain) {
  fill({"--db", file});
  const auto id = recall({"--db", file})["memories"][0]["id"].get<std::string>();
  host{{"--db", file}}.must(
      {{"op", "create_space"}, {"caller", {{"user", "ada"}, {"role", "admin"}}}, {"space", "s"}});
  const auto stays_plain = [&](words given, int status = 0) {
    given.insert(given.end(), {"--db", file, "--key", key});
    const auto ended = command(given);
    BOOST_TEST(ended.status == status, ended.err);
    BOOST_TEST_REQUIRE(reply_to({"status"})["sealed"] == false, given.at(0) << ' ' << given.at(1));
  };
  stays_plain({"recall", "zanzibar", "--agent", "a", "--conversation", "ada"});
  stays_plain({"explain", id, "--agent", "a", "--conversation", "ada"});
  stays_plain({"audit", "verify"});
  BOOST_TEST(!std::filesystem::exists(file + ".wraps"));
  stays_plain({"spaces", "export", "s", "--user", "ada"});
  stays_plain({"spaces", "audit", "--user", "ada", "--role", "admin"});
  stays_plain({"spaces", "audit", "--user", "eve"}, 1);
  stays_plain({"spaces", "rebuild", "--user", "ada", "--role", "admin", "--dry-run"});

  host reader{opening()};
  const auto turn = reader.must(in_dm("ada", "begin"))["turn"];
  reader.must({{"op", "recall"}, {"turn", turn}, {"query", "zanzibar"}});
  reader.must({{"op", "confirm"}, {"turn", turn}});
  reader.must(in_dm("ada", "history"));
  BOOST_TEST(reader.finish().err.empty());
  BOOST_TEST(recall({"--db", file})["memories"].size() == rooms);
}

BOOST_AUTO_TEST_CASE(a_write_seals_it_and_says_so_once) {
  fill({"--db", file});
  host writer{opening()};
  const auto turn = writer.must(in_dm("ada", "begin"))["turn"];
  writer.must({{"op", "remember"}, {"turn", turn}, {"text", "timbuktu"}});
  writer.must({{"op", "confirm"}, {"turn", turn}, {"reply", "timbuktu it is"}});
  const auto said = writer.finish().err;
  BOOST_TEST((holds(said, "is now sealed") && std::ranges::count(said, '\n') == 1), said);
  BOOST_TEST(!any_file_holds("timbuktu"));
  BOOST_TEST(recall({"--db", file})["rule"] == "no_key");

  host fresh{{"--db", folder / "new.db", "--key", key}};
  fresh.furnish();
  BOOST_TEST(fresh.finish().err.empty());
}

BOOST_AUTO_TEST_CASE(plain_records_are_not_sound) {
  fill({"--db", file});
  BOOST_TEST(reply_to({"verify"}, 1)["plain"] == rooms);
  host{opening()}.must(by_ada("remember", {{"text", "timbuktu"}}));
  const auto partly = reply_to({"verify"}, 1);
  BOOST_TEST((partly["sound"] == false && partly["plain"] == rooms && partly["opened"] == 1));
  BOOST_TEST(holds(command({"keys", "verify", "--db", file, "--key", key}).out, "`keys seal`"));
  BOOST_TEST(reply_to({"seal"})["records"] == rooms);
  BOOST_TEST(reply_to({"verify"})["opened"] == rooms + 1);
}

BOOST_AUTO_TEST_CASE(a_new_version_of_a_keyring_takes_over) {
  fill(opening());
  const auto first = reply_to({"status"})["wraps"];
  BOOST_TEST(command({"keys", "init", key, "--add"}).status == 0);
  const auto version = reply_to({"rotate"})["key_version"].get<std::string>();
  BOOST_TEST(!first.contains(version));
  BOOST_TEST(reply_to({"status"})["wraps"] == (object{{version, rooms + 1}}));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace tacenda::test
