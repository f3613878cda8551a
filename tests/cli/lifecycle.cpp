#include "database.hpp"
#include "host.hpp"

#include <support/world.hpp>

#include <tacenda/operators.hpp>

#include <string>

namespace tacenda::test {
BOOST_AUTO_TEST_SUITE(a_privacy_review)

struct reviewed : host {
  reviewed() {
    furnish();
    report_dm("ada");
    by_olga("appoint", {{"role", "owner"}});
  }

  object by_olga(const std::string& op, object fields = object::object()) {
    fields.update({{"op", op}, {"operator", "olga"}});
    return must(fields);
  }
};

BOOST_FIXTURE_TEST_CASE(texts_expire_and_are_swept, reviewed) {
  must(by_ada("remember", {{"text", "brief"}, {"expires", "2020-01-01"}}));
  must(by_ada("remember", {{"text", "lasting"}, {"expires", "30d"}}));
  must(on_a("import", {{"messages",
                        {{{"conversation", "old"},
                          {"visibility", "public"},
                          {"text", "ancient"},
                          {"request_key", "1"},
                          {"time", 86'400}}}}}));
  by_olga("retention", {{"agent", "a"}, {"of", "memories"}, {"days", 365}});
  BOOST_TEST(by_olga("retention_rules").at("rules").at(0).at("days") == 365);
  BOOST_TEST(texts(must(by_ada("list"))) == "lasting");
  BOOST_TEST(must({{"op", "sweep"}, {"dry_run", true}}).at("erased") == 2);
  BOOST_TEST(must({{"op", "sweep"}}).at("erased") == 2);
  by_olga("retention", {{"agent", "a"}, {"lift", true}});
  BOOST_TEST(by_olga("retention_rules").at("rules").empty());
}

BOOST_FIXTURE_TEST_CASE(a_person_is_heard_given_their_data_and_forgotten, reviewed) {
  const auto turn = must(by_ada("begin", {{"text", "keep this"}})).at("turn");
  const auto first = must({{"op", "remember"}, {"turn", turn}, {"text", "first"}}).at("id");
  must(by_ada("forget", {{"id", first}, {"everywhere", true}}));
  const auto id = must(by_ada("remember", {{"text", "second"}})).at("id");
  BOOST_TEST(texts(must(in_dm("ada", "my_data"))) == "second");
  BOOST_TEST(by_olga("heard_by", {{"id", id}}).at("turns").at(0).at("readers") ==
             object::array({"ada"}));
  BOOST_TEST(by_olga("heard_in", {{"agent", "a"}, {"conversation", "ada"}, {"since", "1h"}})
                 .at("turns")
                 .size() == 1U);

  const auto stamp = must(in_dm("ada", "stamp")).at("stamp");
  const auto other = must(by_ada("remember", {{"text", "third"}})).at("id");
  BOOST_TEST(by_olga("remove_memory", {{"id", other}, {"reason", "abuse"}}).at("erased") == 1);
  BOOST_TEST(by_olga("export_person", {{"account", "ada"}}).at("withheld") == 1);
  BOOST_TEST(by_olga("forget_person", {{"account", "ada"}, {"dry_run", true}})
                 .at("rooms")
                 .at(0)
                 .at("memories") == 1);
  const auto receipt = by_olga("forget_person", {{"account", "ada"}});
  BOOST_TEST((receipt.at("erased") == 1 && receipt.at("stamps").at(0) == stamp &&
              receipt.at("accounts").at(0) == "ada"));
}

BOOST_FIXTURE_TEST_CASE(the_commands_archive_the_old_log_and_write_out_a_person, database) {
  {
    const manual_clock long_ago;
    long_ago.advance(-std::chrono::years{10});
    const memory memories{sqlite::store::open(file).value(), botan::crypto{}, {}, long_ago};
    const agent_ref agent{.id = agent_id{"a"}};
    const operator_ref olga{.id = operator_id{"olga"}};
    memories.define_agent(agent).value();
    memories.report(agent, conversation_id{"forum"}, public_channel()).value();
    memories.begin(agent, {conversation_id{"forum"}, account_id{"ada"}, "line\none"}).value();
    operators{memories}.appoint(olga, {operator_role::owner}).value();
    operators{memories}.set_retention(olga, {.of = retained::audit, .days = 1}).value();
  }
  const std::string archive = folder / "old.jsonl";
  BOOST_TEST(command({"sweep", "--db", file}).err.find("--archive") != std::string::npos);
  write_file(archive, "precious");
  BOOST_TEST(command({"sweep", "--db", file, "--archive", archive}).status != 0);
  BOOST_TEST(read_file(archive) == "precious");
  std::filesystem::remove(archive);
  BOOST_TEST(command({"sweep", "--db", file, "--archive", archive}).status == 0);
  BOOST_TEST(command({"audit", "verify", "--db", file}).out.find("pruned up to record 5") !=
             std::string::npos);
  BOOST_TEST(command({"audit", "verify", "--db", file, "--file", archive})
                 .out.starts_with("The file holds 5 sound"));

  const auto written = command(
      {"export-person", folder / "ada", "--db", file, "--operator", "olga", "--account", "ada"});
  BOOST_TEST(written.out == read_file(folder / "ada" / "index.txt"));
  BOOST_TEST(object::parse(read_file(folder / "ada" / "texts.jsonl")).at("text") == "line\none");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test
