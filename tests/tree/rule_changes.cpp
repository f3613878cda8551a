#include "fixture.hpp"

namespace tacenda::test::folders {

struct watched_garden : garden {
  /// The events since the last call, each with the file of rules that it is about.
  std::string news() {
    std::string all;
    for (const auto& each : log()) {
      if (each.seq > told) {
        const bool of_rules = each.event.starts_with("store.");
        all += (all.empty() ? "" : ", ") + each.event +
               (of_rules ? ' ' + std::string{each.field("yaml_path")} : "");
        told = each.seq;
      }
    }
    return all;
  }

  /// Each write has a tree of its own, as each run of a command has.
  std::string after_put(const actor_id& actor, const std::string& path) {
    static_cast<void>(tree_at(root).put(actor, path, ""));
    return news();
  }

  /// Makes the log long enough to be summed.
  void lengthen() {
    for (int i = 0; i < 20; ++i) {
      BOOST_TEST(!tree.put(job, "locked/" + long_path(), ""));
    }
    BOOST_REQUIRE(fs::exists(summary));
    news();
  }

  static std::string long_path() {
    std::string path = "a";
    while (path.size() < 3'500) {
      path += '/' + std::string(200, 'x');
    }
    return path;
  }

  static constexpr auto open_to_all = "store_id: locked\ndefault_mode: read-write\nacl: []\n";
  fs::path summary = root / ".tacenda/rules";
  std::int64_t told = 0;
};

BOOST_FIXTURE_TEST_SUITE(changes_of_rules, watched_garden)

BOOST_AUTO_TEST_CASE(an_edit_is_recorded_once_and_each_write_names_its_rules) {
  const auto strict = digest_of("locked/STORE.yaml");
  BOOST_TEST(after_put(job, "locked/a") == "store.seen locked/STORE.yaml, memory.acl_denied");
  BOOST_TEST(after_put(ada, "locked/a") == "memory.put");
  BOOST_TEST(log().back().field("rules_sha256") == strict);

  save("locked/STORE.yaml", open_to_all);
  const auto loose = digest_of("locked/STORE.yaml");
  BOOST_TEST(after_put(job, "locked/a") == "store.changed locked/STORE.yaml, memory.put");
  const audit_fields change{{"store_id", "locked"},
                            {"yaml_path", "locked/STORE.yaml"},
                            {"rules_sha256", loose},
                            {"previous_sha256", strict},
                            {"sequence", "1"}};
  BOOST_TEST((log().at(3).fields == change));
  tree.remove(job, "locked/a").value();
  BOOST_TEST(news() == "memory.deleted");
  BOOST_TEST((log().back().field("rules_sha256") == loose && log_is_sound()));
}

BOOST_AUTO_TEST_CASE(so_is_a_file_that_appears_breaks_or_goes) {
  after_put(ada, "locked/inner/a");
  save("locked/inner/STORE.yaml", open_to_all);
  BOOST_TEST(after_put(job, "locked/inner/a") == "store.seen locked/inner/STORE.yaml, memory.put");
  BOOST_TEST(after_put(ada, "locked/a") == "memory.put");

  fs::remove(root / "locked/inner/STORE.yaml");
  fs::create_symlink("../STORE.yaml", root / "locked/inner/STORE.yaml");
  BOOST_TEST(after_put(ada, "locked/inner/a") ==
             "store.changed locked/inner/STORE.yaml, memory.acl_denied");
  BOOST_TEST(log().back().field("rules_sha256") == "unreadable");

  fs::remove_all(root / "locked");
  BOOST_TEST(after_put(job, "locked/inner/a") ==
             "store.removed locked/inner/STORE.yaml, store.removed locked/STORE.yaml, memory.put");
  BOOST_TEST(after_put(job, "locked/inner/a") == "memory.put");
  save("STORE.yaml", open_to_all);
  BOOST_TEST(after_put(job, "open/a") == "store.seen STORE.yaml, memory.put");
}

BOOST_AUTO_TEST_CASE(a_move_tells_of_both_ends_and_init_of_what_it_made) {
  tree.init().value();
  BOOST_TEST(log().back().field("rules_sha256") == digest_of("open/STORE.yaml"));
  news();
  tree.move(ada, "open/note.md", "locked/note.md").value();
  BOOST_TEST(news() == "store.seen locked/STORE.yaml, memory.moved");
  BOOST_TEST(log().back().field("rules_sha256") == digest_of("open/STORE.yaml"));
  BOOST_TEST(log().back().field("destination_rules_sha256") == digest_of("locked/STORE.yaml"));

  fs::remove(root / "locked/STORE.yaml");
  tree.init().value();
  BOOST_TEST(news() == "store.removed locked/STORE.yaml, store.created ");
}

BOOST_AUTO_TEST_CASE(a_write_that_fails_still_tells_of_the_change) {
  after_put(ada, "locked/a");
  save("locked/STORE.yaml", open_to_all);
  BOOST_TEST(after_put(job, "locked/inner") == "store.changed locked/STORE.yaml");
  BOOST_TEST(after_put(job, "locked/a") == "memory.put");
}

BOOST_AUTO_TEST_CASE(only_the_log_counts_and_not_its_summary) {
  lengthen();
  const auto old = read_file(summary);
  BOOST_TEST(after_put(ada, "locked/a") == "memory.put");
  save("locked/STORE.yaml", open_to_all);
  BOOST_TEST(after_put(ada, "locked/a") == "store.changed locked/STORE.yaml, memory.put");
  save("locked/STORE.yaml", "store_id: locked\ndefault_mode: read\nacl: []\n");
  lengthen();
  const auto fresh = read_file(summary);
  for (const auto& bytes : {old, fresh.substr(0, fresh.size() - 9), std::string{}, fresh}) {
    write_file(summary, bytes);
    BOOST_TEST(after_put(ada, "locked/a") == "memory.acl_denied");
  }

  fs::rename(root / ".tacenda/audit.log", home / "old.log");
  told = 0;
  BOOST_TEST(after_put(ada, "locked/a") == "store.seen locked/STORE.yaml, memory.acl_denied");
}

BOOST_AUTO_TEST_CASE(the_log_of_the_first_release_goes_on) {
  const fs::path released = TACENDA_SOURCE_DIR "/tests/released/0.1/tree";
  for (const auto* file : {".tacenda/audit.log", "runbooks/STORE.yaml"}) {
    save(file, read_file(released / file));
  }
  const auto head = tree.verify_log()->head;
  news();
  BOOST_TEST(after_put(ada, "runbooks/b.md") == "store.seen runbooks/STORE.yaml, memory.put");
  BOOST_TEST((log().back().field("sequence") == "5" && !tree.verify_log(head).value().fault));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test::folders
