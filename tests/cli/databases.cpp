#include "database.hpp"
#include "host.hpp"

#include <filesystem>
#include <map>

namespace tacenda::test {

struct suspect_database : database {
  [[nodiscard]] std::map<std::string, std::string> snapshot() const {
    std::map<std::string, std::string> files;
    for (const auto& entry : std::filesystem::directory_iterator{folder.path()}) {
      files[entry.path()] = read_file(entry.path());
    }
    return files;
  }

  void check_refused_untouched(std::string_view cause) const {
    const auto before = snapshot();
    for (const auto& ended :
         {command({"run", "--db", file}, R"({"op":"agent","id":"b"})"),
          command({"import", "jsonl", "-", "--db", file, "--agent", "b"}),
          command({"audit", "verify", "--db", file}), command({"scrub", "--db", file}),
          command({"recall", "--db", file, "--agent", "a", "--conversation", "c"})}) {
      BOOST_TEST(ended.status == 2);
      BOOST_TEST((holds(ended.err, file) && holds(ended.err, cause)), ended.err);
      BOOST_TEST(ended.out.empty());
    }
    BOOST_TEST((snapshot() == before));
  }
};

BOOST_FIXTURE_TEST_SUITE(databases, suspect_database)

BOOST_AUTO_TEST_CASE(a_text_file_is_refused_untouched) {
  write_file(file, "milk, eggs and flour\n");
  check_refused_untouched("database");
}

BOOST_AUTO_TEST_CASE(a_foreign_database_is_refused_untouched) {
  execute("CREATE TABLE notes (text); INSERT INTO notes VALUES ('mine')");
  check_refused_untouched("not a tacenda database");
  execute("PRAGMA journal_mode = WAL");
  check_refused_untouched("not a tacenda database");
}

BOOST_AUTO_TEST_CASE(a_newer_schema_is_refused_untouched) {
  BOOST_TEST(command({"run", "--db", file}).status == 0);
  execute("PRAGMA user_version = 9999");
  check_refused_untouched("schema version 9999");
}

BOOST_AUTO_TEST_CASE(no_database_is_made_for_a_question_or_a_missing_input) {
  const std::string missing = folder / "missing";
  BOOST_TEST(command({"recall", "--db", file, "--agent", "a", "--conversation", "c"}).status == 2);
  BOOST_TEST(
      command({"explain", "x", "--db", file, "--agent", "a", "--conversation", "c"}).status == 2);
  for (const auto* verb : {"list", "export", "head", "verify"}) {
    BOOST_TEST(command({"audit", verb, "--db", file}).status == 2);
  }
  BOOST_TEST(command({"scrub", "--db", file}).status == 2);
  BOOST_TEST(command({"run", missing, "--db", file}).status == 2);
  BOOST_TEST(
      command({"import", "slack", missing, "--db", file, "--agent", "a", "--self", "U"}).status ==
      2);
  BOOST_TEST(snapshot().empty());
}

BOOST_AUTO_TEST_CASE(scrub_clears_what_another_program_left_in_a_plain_file) {
  BOOST_TEST(command({"run", "--db", file}, R"({"op":"agent","id":"b"})").status == 0);
  execute(
      "PRAGMA secure_delete = OFF; INSERT INTO audit VALUES ('other', 1, 0, 'zqxjk', '', '', '');"
      "DELETE FROM audit WHERE org = 'other'");
  BOOST_TEST(holds(read_file(file), "zqxjk"));
  BOOST_TEST(holds(command({"scrub", "--db", file, "--json"}).out, R"("scrubbed":true)"));
  BOOST_TEST((snapshot().size() == 1 && !holds(read_file(file), "zqxjk")));
  BOOST_TEST(command({"audit", "verify", "--db", file}).status == 0);
  BOOST_TEST(holds(command({"scrub", "--db", "postgresql:///db?host=" + file}).err, "VACUUM FULL"));
}

BOOST_AUTO_TEST_CASE(an_emptied_file_does_not_pass_for_a_sound_log) {
  write_file(file, "");
  const auto before = snapshot();
  BOOST_TEST(command({"audit", "verify", "--db", file}).status == 2);
  BOOST_TEST((snapshot() == before));
}

BOOST_AUTO_TEST_CASE(an_empty_path_is_not_taken_for_a_store_in_memory) {
  BOOST_TEST(command({"run", "--db", ""}).status == 2);
}

BOOST_AUTO_TEST_CASE(a_url_is_refused_without_its_password) {
  const auto ended = command({"run", "--db", "postgresql://ada:swordfish@/db?host=" + file});
  BOOST_TEST(ended.status == 2);
  BOOST_TEST(holds(ended.err, "PostgreSQL"));
  BOOST_TEST(!holds(ended.out + ended.err, "swordfish"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace tacenda::test
