#include "host.hpp"

#include <filesystem>

namespace tacenda::test {

struct shelf {
  using words = std::vector<std::string>;

  shelf() {
    write_file(
        root / "runbooks/STORE.yaml",
        "store_id: runbooks\ndefault_mode: read\nacl:\n- {actor: '*@ops', mode: read-write}\n");
    write_file(root / "notes/a.md", "a");
  }

  [[nodiscard]] exit_report acl(words given, std::string_view input = {}) const {
    given.insert(given.begin(), {"acl", "--root", root.path()});
    return command(std::move(given), input);
  }

  object reply_to(words given, int status, std::string_view input = {}) const {
    given.emplace_back("--json");
    const auto ended = acl(std::move(given), input);
    BOOST_REQUIRE_MESSAGE(ended.status == status, ended.out << ended.err);
    return object::parse(ended.out);
  }

  scratch root;
};

BOOST_FIXTURE_TEST_SUITE(acl_commands, shelf)

BOOST_AUTO_TEST_CASE(looking_writes_nothing) {
  auto why = reply_to({"explain", "runbooks/x/y.md", "--actor", "ada@ops"}, 0);
  BOOST_TEST((why["store_id"] == "runbooks" && why["yaml_path"] == "runbooks/STORE.yaml" &&
              why["allowed_write"] == true));
  BOOST_TEST((why["effective_mode"] == "read-write" && why["matched_entry"]["actor"] == "*@ops"));
  why = reply_to({"explain", "runbooks/y.md", "--actor", "job"}, 1);
  BOOST_TEST((why["effective_mode"] == "read" && why.at("matched_entry").is_null()));
  BOOST_TEST(reply_to({"explain", "notes/a.md", "--actor", "job"}, 0).at("store_id").is_null());
  BOOST_TEST(reply_to({"explain", "STORE.yaml", "--actor", "job"}, 1)["allowed_write"] == false);
  BOOST_TEST(reply_to({"show", "--store", "runbooks"}, 0)["stores"][0]["acl"].size() == 1);
  BOOST_TEST(reply_to({"show", "--store", "typo"}, 1)["error"] == "not_found");
  BOOST_TEST(reply_to({"init", "--dry-run"}, 0)["stores"][0]["yaml_path"] == "notes/STORE.yaml");
  BOOST_TEST(reply_to({"audit", "--since", "24h"}, 0)["refusals"].empty());
  BOOST_TEST(command({"acl", "validate", "--root", root.path()}).out == "No faults.\n");
  BOOST_TEST(command({"acl", "--root", root / "typo", "validate"}).status == 2);
  BOOST_TEST((!std::filesystem::exists(root / ".tacenda") &&
              !std::filesystem::exists(root / "notes/STORE.yaml")));

  write_file(root / "e\x1b[2J/STORE.yaml", "store_id: e\ndefault-mode: read\nacl: []\n");
  const auto faults = acl({"validate"});
  BOOST_TEST((faults.status == 1 && holds(faults.out, "/STORE.yaml:2: unknown key") &&
              holds(faults.out, "store-yaml-acl-valid")));
  BOOST_TEST((!holds(faults.out, "\x1b") && !holds(acl({"show"}).out, "\x1b")));
}

BOOST_AUTO_TEST_CASE(the_writer_serves_scripts) {
  const std::string bytes{"\xff\0\r\n", 4};
  BOOST_TEST(reply_to({"put", "runbooks/b", "--actor", "ada@ops", "--if", "absent"}, 0,
                      bytes)["sequence"] == 1);
  BOOST_TEST(read_file(root / "runbooks/b") == bytes);
  const auto refused = reply_to({"move", "notes/a.md", "runbooks/a.md", "--actor", "job"}, 1);
  BOOST_TEST((refused["ok"] == false && refused["outcome"] == "rejected" &&
              refused["reason"] == "acl_denied"));
  BOOST_TEST((refused["actor"] == "job" && refused["path"] == "runbooks/a.md" &&
              refused["store_id"] == "runbooks" && refused["side"] == "destination"));
  const auto warned = acl({"delete", "runbooks/b", "--actor", "job", "--mode", "warn"});
  BOOST_TEST((warned.status == 0 && holds(warned.err, "would be refused")));
  BOOST_TEST(
      reply_to({"audit", "--since", "1h"}, 0)["refusals"] ==
      object::array({{{"actor", "job"}, {"store_id", "runbooks"}, {"refused", 1}, {"warned", 1}}}));
  BOOST_TEST(reply_to({"audit", "--since", "2999-01-01"}, 0)["refusals"].empty());

  const words replace{
      "put", "notes/a.md", "--actor",
      "job", "--if",       "ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb"};
  reply_to(replace, 0, "new");
  BOOST_TEST(reply_to(replace, 1, "newer")["rule"] == "precondition");
  reply_to({"put", "notes/a.md", "--actor", "job", "--if", ""}, 2);
  reply_to({"put", "notes/a.md", "--actor", "job", "--from", root / "notes"}, 2);
  reply_to({"put", "../a.md", "--actor", "job"}, 2);
  BOOST_TEST(read_file(root / "notes/a.md") == "new");
  BOOST_TEST(reply_to({"init"}, 0)["stores"].size() == 1);
  BOOST_TEST((reply_to({"verify"}, 0)["intact"] == true &&
              std::ranges::count(acl({"log"}).out, '\n') == 7));

  host scripted;
  object line{{"op", "acl_put"},
              {"root", root.path()},
              {"actor", "job"},
              {"path", "runbooks/c"},
              {"text", "c"}};
  const auto answer = scripted.ask(line);
  BOOST_TEST(
      (answer["ok"] == false && answer["error"] == "denied" && answer["outcome"] == "rejected"));
  line.update({{"path", "notes/c"}, {"if", nullptr}});
  BOOST_TEST(scripted.outcome(line) == "invalid");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace tacenda::test
