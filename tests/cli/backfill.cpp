#include "database.hpp"
#include "studio.hpp"

#include <algorithm>
#include <chrono>
#include <random>
#include <set>
#include <thread>

namespace tacenda::test {

struct migration : database {
  using words = std::vector<std::string>;
  std::string source = folder / "old.jsonl";

  [[nodiscard]] words by_ops(words given) const {
    if (given.front() == "backfill" || given.front() == "provision") {
      given.insert(given.end(), {"--routing", example_routing});
    }
    given.insert(given.begin(), "spaces");
    given.insert(given.end(), {"--db", file, "--agent", "ops", "--role", "admin", "--json"});
    return given;
  }

  [[nodiscard]] object reply_to(words given, int status = 0) const {
    const auto ended = command(by_ops(std::move(given)));
    BOOST_REQUIRE_MESSAGE(ended.status == status, ended.out << ended.err);
    return object::parse(ended.out);
  }

  void write_source(const std::vector<object>& rows) const {
    std::string text;
    for (const auto& row : rows) {
      text += row.dump() + '\n';
    }
    write_file(source, text);
  }

  /// Every item, as "SPACE AUTHOR TEXT".
  static std::multiset<std::string> contents(host& reader) {
    const object root{{"agent", "ops"}, {"role", "root"}};
    const auto all = reader.must({{"op", "list_spaces"}, {"caller", root}});
    std::multiset<std::string> found;
    for (const auto& space : all.at("spaces")) {
      const auto page =
          reader.must({{"op", "list"}, {"caller", root}, {"space", space["space"]}, {"k", 1'000}});
      for (const auto& item : page.at("memories")) {
        found.insert(item.value("space", "") + ' ' + item.value("author", "") + ' ' +
                     item.value("text", ""));
      }
    }
    return found;
  }
};

BOOST_FIXTURE_TEST_SUITE(backfills, migration)

BOOST_AUTO_TEST_CASE(a_killed_backfill_resumes_with_nothing_lost_or_doubled) {
  std::vector<object> rows{{{"space", "t_core"}, {"user", "p0"}, {"role", "owner"}},
                           {{"space", "t_core"}, {"user", "p1"}, {"role", "viewer"}}};
  std::multiset<std::string> expected;
  for (int i = 0; i < 1'500; ++i) {
    const auto user = 'p' + std::to_string(i % 4);
    const auto text = "note " + std::to_string(i / 8);
    auto& row =
        rows.emplace_back(object{{"id", std::to_string(i)}, {"user", user}, {"text", text}});
    if (i % 3 == 0) {
      row["space"] = "t_core";
    }
    expected.insert(row.value("space", "u_" + user).append(" user:" + user).append(' ' + text));
  }
  write_source(rows);
  host watcher{{"--db", file}};
  BOOST_TEST(contents(watcher).empty());

  std::mt19937 random{11};
  std::size_t stored = 0;
  int cut_short = 0;
  for (int round = 0; round < 8 && stored < expected.size(); ++round) {
    // The first is killed as it starts, and the others once they have stored some more.
    const auto goal = round == 0 ? 0 : std::min(stored + 1 + random() % 40, expected.size());
    process doomed{by_ops({"backfill", source, "--batch", "3"})};
    for (int look = 0; contents(watcher).size() < goal; ++look) {
      BOOST_REQUIRE_MESSAGE(look < 20'000, "the backfill does not advance");
    }
    std::this_thread::sleep_for(std::chrono::microseconds{random() % 5'000});
    doomed.kill();
    const bool killed = doomed.finish().status == -SIGKILL;
    const auto so_far = contents(watcher);
    BOOST_TEST(std::ranges::includes(expected, so_far));
    BOOST_TEST(so_far.size() >= goal);
    stored = so_far.size();
    cut_short += killed && stored > 0 && stored < expected.size() ? 1 : 0;
  }
  BOOST_TEST_MESSAGE(cut_short << " runs were cut short");
  BOOST_TEST(cut_short >= 2);
  BOOST_TEST(reply_to({"backfill", source})["items"] == expected.size() - stored);
  BOOST_TEST((contents(watcher) == expected));
  BOOST_TEST(reply_to({"members", "t_core"})["members"].size() == 2U);
  BOOST_TEST(reply_to({"backfill", source})["repeated"] == rows.size());
  BOOST_TEST(reply_to({"audit"})["findings"].empty());
  BOOST_TEST(reply_to({"rebuild"})["added"] == 0);
  BOOST_TEST(watcher.must({{"op", "audit_verify"}})["intact"] == true);
}

BOOST_AUTO_TEST_CASE(what_is_unclear_is_a_finding_until_it_is_mended) {
  std::vector<object> rows{{{"id", "1"}, {"space", "t_core"}, {"user", "ada"}, {"text", "plan"}},
                           {{"space", "t_core"}, {"user", "ada"}, {"role", "boss"}}};
  write_source(rows);
  host watcher{{"--db", file}};
  const auto head = watcher.must({{"op", "audit_head"}});
  const auto foreseen = reply_to({"backfill", source, "--dry-run"}, 1);
  BOOST_TEST(watcher.must({{"op", "audit_head"}}) == head);
  BOOST_TEST(contents(watcher).empty());
  BOOST_TEST(reply_to({"backfill", source}, 1) == foreseen);
  BOOST_TEST(reply_to({"audit"}, 1)["findings"][0]["place"].dump().find("line 2") !=
             std::string::npos);
  BOOST_TEST(watcher.outcome(by_user("ada", "backfill", {{"file", source}})) == "denied");

  rows[1]["role"] = "member";
  write_source(rows);
  BOOST_TEST(reply_to({"backfill", source})["members"] == 1);
  BOOST_TEST(reply_to({"audit"})["findings"].empty());
  BOOST_TEST(texts(watcher.must(on_core("ada", "list"))) == "plan");
}

BOOST_AUTO_TEST_CASE(a_rebuild_restores_the_reverse_index) {
  BOOST_TEST(reply_to({"provision", "ada"})["spaces"] == 1);
  execute("DELETE FROM space_ties");
  host ada{{"--db", file}};
  BOOST_TEST(reply_to({"rebuild", "--dry-run"})["added"] == 1);
  BOOST_TEST(ada.must(by_user("ada", "list_spaces"))["spaces"].empty());
  BOOST_TEST(reply_to({"rebuild"})["added"] == 1);
  BOOST_TEST(ada.must(by_user("ada", "list_spaces"))["spaces"][0]["space"] == "u_ada");
}

BOOST_AUTO_TEST_CASE(every_reader_of_json_lines_names_a_file_of_another_form) {
  for (const auto& [text, cause] : {std::pair{"[\n  {}\n]\n", "JSON array"},
                                    {"[{}, {}]", "JSON array"},
                                    {"```json\n{}\n```\n", "Markdown code fence"},
                                    {"{}\r{}\r", "LF or CRLF"}}) {
    write_file(source, text);
    for (const auto& given : {words{"run", "--strict", source}, by_ops({"backfill", source}),
                              words{"import", "jsonl", source, "--db", file, "--agent", "aide"}}) {
      const auto ended = command(given);
      BOOST_TEST(ended.status == 1);
      BOOST_TEST(holds(ended.out + ended.err, cause), ended.out << ended.err);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_list_of_users_is_read_as_people_save_it_or_refused) {
  for (const auto* unclear : {"ada,Ada L\n", "\"ada\"\n", "# staff\nada\n", "ada\rben\r",
                              "Zo\xEB\n", "", "```\nada\n```\n", "[\n7\n]\n"}) {
    write_file(source, unclear);
    BOOST_TEST(reply_to({"provision", "--from", source}, 2)["error"] == "invalid");
  }
  BOOST_TEST(!std::filesystem::exists(file));
  write_file(source,
             "\xEF\xBB\xBF"
             "ada \r\n\r\n  ben");
  BOOST_TEST(reply_to({"provision", "--from", source})["spaces"] == 2);
  BOOST_TEST(reply_to({"provision", "ada", "ben"})["repeated"] == 2);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace tacenda::test
