#include "database.hpp"
#include "process.hpp"

#include <boost/test/unit_test.hpp>

namespace tacenda::test {

/// A sealed database of two organisations, each with something that Bob said.
struct backed_up_database : database {
  backed_up_database() {
    BOOST_REQUIRE(command({"keys", "init", key}).status == 0);
    for (const char* org : {"acme", "default"}) {
      run(file, org, R"("op":"agent","id":"a")");
      run(file, org, R"("op":"appoint","operator":"olga","role":"owner")");
      run(file, org,
          R"("op":"conversation","agent":"a","id":"c","shape":"direct",)"
          R"("visibility":"private","readers":["bob"],"complete":true)");
      run(file, org, R"("op":"remember","agent":"a","conversation":"c","author":"bob","text":"x")");
    }
    BOOST_REQUIRE(command({"backup", "--db", file, "--to", backup}).status == 0);
  }

  void run(const std::string& db, const std::string& org, const std::string& fields) const {
    const auto ended = command({"run", "--strict", "--db", db, "--key", key},
                               R"({"org":")" + org + "\"," + fields + "}\n");
    BOOST_REQUIRE_MESSAGE(ended.status == 0, ended.out + ended.err);
  }

  [[nodiscard]] exit_report restore(std::vector<std::string> more) const {
    more.insert(more.begin(), {"restore", "--from", backup, "--to", restored, "--key", key});
    return command(std::move(more));
  }

  std::string key = folder / "org.key";
  std::string backup = folder / "backup.db";
  std::string restored = folder / "restored.db";
  std::string log = folder / "audit.jsonl";
};

BOOST_FIXTURE_TEST_CASE(a_backup_is_restored_with_an_exported_log, backed_up_database) {
  BOOST_TEST(holds(command({"audit", "head", "--db", backup}).err, "it is a backup"));
  BOOST_TEST(command({"backup", "--db", file, "--to", backup}).status == 1);
  run(file, "acme", R"("op":"agent","id":"b","self":["one","two"])");
  run(file, "acme", R"("op":"forget_person","operator":"olga","account":"bob")");
  const auto exported = command({"audit", "export", "--db", file, "--org", "acme"}).out;

  write_file(log, exported.substr(0, exported.size() - 9));
  BOOST_TEST(holds(restore({"--log", log}).err, "ORG="));
  BOOST_TEST(holds(restore({"--log", "acme=" + log}).err, "is no record of `audit export`"));
  BOOST_TEST(holds(command({"doctor", "--db", restored, "--key", key}).err, "has not finished"));
  write_file(log, exported);
  BOOST_TEST(holds(restore({"--log", "default=" + log}).err, "does not continue"));
  BOOST_TEST(
      holds(restore({"--log", "acme=" + log, "--head", "acme=99:" + std::string(64, '0')}).err,
            "saved head"));

  const auto done = restore({"--log", "acme=" + log});
  BOOST_TEST(done.status == 0, done.err);
  BOOST_TEST(holds(done.out, "acme is sound; records looked at: 0"), done.out);
  BOOST_TEST(holds(done.out, "default is sound; records looked at: 1"));
  BOOST_TEST((holds(done.err, "without --log, all that \"default\"") && !holds(done.err, "acme")),
             done.err);
  run(restored, "acme", R"("op":"doctor","expect":{"sound":true,"records":0})");

  execute("DELETE FROM origins WHERE org = 'default'");
  const auto ill = command({"doctor", "--db", file, "--key", key});
  BOOST_TEST(ill.status == 1);
  BOOST_TEST((holds(ill.out, "records, agent a: ") && holds(ill.out, "Cure: run")), ill.out);
}

}  // namespace tacenda::test
