#include "fixture.hpp"

#include <fcntl.h>

#include <cstdio>
#include <thread>

namespace tacenda::test::folders {

struct hedge : garden {
  /// Every way of writing to the path, in every mode, gives the rule and changes nothing.
  void check_barred(const std::string& path, const std::string& rule) const {
    BOOST_TEST_CONTEXT(path) {
      const auto before = contents();
      for (const auto mode : {enforcement::enforce, enforcement::warn}) {
        const auto own = tree_at(root, {mode});
        for (const auto& done : {own.put(ada, path, "x"), own.put_if(ada, path, "x", absent_file{}),
                                 own.remove(ada, path), own.move(ada, path, "open/taken"),
                                 own.move(ada, "open/note.md", path)}) {
          BOOST_TEST((!done && (rule == "invalid" ? done.error().code == errc::invalid
                                                  : done.error().rule == rule)),
                     rule_of(done));
        }
      }
      BOOST_TEST((contents() == before));
    }
  }
};

BOOST_FIXTURE_TEST_SUITE(escaping_the_tree, hedge)

BOOST_AUTO_TEST_CASE(no_path_leads_out) {
  for (const auto& path : std::vector<std::string>{
           "", ".", "..", "../outside/note.md", "open/../locked/a", "open/./a", "open//a", "open/",
           home / "outside/note.md", "open\\a", "a\nb", std::string{"a\0b", 3}, "\xff"}) {
    check_barred(path, "invalid");
  }
}

BOOST_AUTO_TEST_CASE(no_link_is_followed_but_the_roots) {
  fs::create_directory_symlink(home / "outside", root / "open/out");
  fs::create_directory_symlink("../locked/inner", root / "open/in");
  fs::create_symlink("../locked/inner/note.md", root / "open/file");
  fs::create_symlink("../../outside/new", root / "open/dangling");
  for (const auto* path : {"open/out/note.md", "open/out/new/a", "open/in/note.md", "open/in",
                           "open/file", "open/dangling", "open/dangling/a"}) {
    check_barred(path, "symlink");
  }
  fs::create_hard_link(root / "locked/inner/note.md", root / "open/hard");
  fs::create_directory_symlink(root, home / "alias");
  const auto aliased = tree_at(home / "alias");
  BOOST_TEST((rule_of(aliased.put(job, "open/hard", "x")) == "ok" &&
              read_file(root / "locked/inner/note.md") == "hers"));
  BOOST_TEST(rule_of(aliased.put(job, "locked/a", "")) == "acl_denied");
}

BOOST_AUTO_TEST_CASE(the_rules_and_the_log_cannot_be_changed) {
  save("holder/deep/STORE.yaml", "store_id: s\nacl: []");
  save("other/Store.Yaml", "");
  save("docs/rules.md", "");
  fs::create_symlink("docs/rules.md", root / "AGENTS.md");
  tree.put(ada, "open/AGENTS.md", "only the root's is protected").value();
  for (const auto* path :
       {"STORE.yaml", "locked/STORE.yaml", "open/store.YAML", "open/\u017fTORE.yaml",
        "open/STORE.yaml.", "open/STORE.yaml/a", "AGENTS.md", "agents.MD", "AGENTS.md/a",
        "docs/rules.md", "docs", ".tacenda", ".tacenda/audit.log", ".TACENDA/audit.log",
        "open/.tacenda/a", "locked", "holder", "other"}) {
    check_barred(path, "protected_path");
  }
  BOOST_TEST((log().size() == 2 + (18 * 10) && log_is_sound()));
}

BOOST_AUTO_TEST_CASE(nor_can_any_link_on_the_way_to_the_anchor) {
  save("docs/other.md", "");
  fs::create_symlink("docs/agents.md", root / "AGENTS.md");
  fs::create_symlink("../open/../real.md", root / "docs/agents.md");
  for (const auto* path : {"docs", "docs/agents.md", "open", "real.md"}) {
    check_barred(path, "protected_path");
  }
  fs::create_symlink("AGENTS.md", root / "real.md");
  BOOST_TEST((tree.put(ada, "docs/other.md", "") && tree.put(ada, "open/note.md", "")));
}

BOOST_AUTO_TEST_CASE(a_move_nests_nothing_past_the_limit) {
  std::string deep = "a";
  for (int depth = 1; depth < 63; ++depth) {
    deep += "/a";
  }
  BOOST_TEST(rule_of(tree.move(ada, "open", deep + "/a")) == "nesting");
  BOOST_TEST(rule_of(tree.move(ada, "open", deep)) == "ok");
}

BOOST_AUTO_TEST_CASE(a_link_in_place_of_the_log_is_not_followed) {
  fs::create_directory_symlink(home / "outside", root / ".tacenda");
  check_barred("open/a", "symlink");
  fs::remove(root / ".tacenda");
  fs::create_directory(root / ".tacenda");
  fs::create_symlink(home / "outside/note.md", root / ".tacenda/audit.log");
  check_barred("open/a", "symlink");
}

BOOST_AUTO_TEST_CASE(a_link_that_a_racing_thread_swaps_in_leads_nowhere) {
  const auto others = [&] {
    auto all = contents();
    std::erase_if(
        all, [&](const auto& each) { return each.first.starts_with((root / "open").string()); });
    return all;
  };
  const auto before = others();
  for (const auto& [name, path, target] :
       std::vector<std::tuple<std::string, std::string, fs::path>>{
           {"open/a", "open/a/note.md", home / "outside"},
           {"open/b", "open/b/note.md", root / "locked/inner"},
           {"open/c", "open/c", root / "locked/inner/note.md"}}) {
    save(path, "real");
    const auto real = root / name;
    const auto link = root / (name + "-link");
    fs::create_symlink(target, link);
    const std::jthread racer{[&](const std::stop_token& stop) {
      while (!stop.stop_requested()) {
        ::renameat2(AT_FDCWD, real.c_str(), AT_FDCWD, link.c_str(), RENAME_EXCHANGE);
        // A write may have replaced the link.
        if (std::error_code ignored; !fs::is_symlink(real) && !fs::is_symlink(link)) {
          fs::remove(link, ignored);
          fs::create_symlink(target, link, ignored);
        }
      }
    }};
    std::map<std::string, int> outcomes;
    for (int i = 0; i < 20'000 && std::min(outcomes["ok"], outcomes["symlink"]) < 100; ++i) {
      ++outcomes[rule_of(i % 3 == 2 && name != path ? tree.remove(job, path)
                                                    : tree.put(job, path, "overwritten"))];
    }
    BOOST_TEST((outcomes["ok"] > 0 && outcomes["symlink"] > 0));
  }
  BOOST_TEST((others() == before && log_is_sound()));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test::folders
