// A warm check of a memory folder, beside the bare `stat` calls of its walk.

#include "benchmark.hpp"
#include "samples.hpp"

#include <support/scratch.hpp>

#include <tacenda/botan/crypto.hpp>
#include <tacenda/filesystem/folder.hpp>
#include <tacenda/tree.hpp>
#include <tacenda/yaml/store.hpp>

#include <sys/stat.h>

#include <cstdio>
#include <stdexcept>
#include <string>
#include <vector>

namespace tacenda::bench::folders {

const actor_id ada{"ada@ops.example.com"};
constexpr int each = 200;

/// The file that governs the target is the root's, so the walk is as long as it can be.
struct forest {
  explicit forest(std::size_t stores) {
    const std::string acl =
        "default_mode: read\nacl: [{actor: importer, mode: deny}, {actor: \"*@ops.example.com\", "
        "mode: read-write}]\n";
    test::write_file(root / "STORE.yaml", "store_id: top\n" + acl);
    walk.push_back(root / "STORE.yaml");
    for (int depth = 0; depth < 8; ++depth) {
      target += "level" + std::to_string(depth) + '/';
      std::filesystem::create_directory(root / target);
      walk.insert(walk.begin(), root / (target + "STORE.yaml"));
    }
    target += "note.md";
    for (std::size_t i = 0; i < stores; ++i) {
      const auto name = "s" + std::to_string(i);
      std::filesystem::create_directory(root / name);
      test::write_file(root / (name + "/STORE.yaml"), ("store_id: " + name + '\n').append(acl));
      tree.explain(ada, name + "/note.md").value();
    }
  }

  void check() const {
    for (int i = 0; i < each; ++i) {
      if (const auto decided = tree.explain(ada, target).value();
          !decided.allows_write() || decided.store_id != "top") {
        throw std::runtime_error{"the wrong file decided"};
      }
    }
  }

  void stat_all() const {
    struct stat status{};
    for (int i = 0; i < each; ++i) {
      for (const auto& path : walk) {
        ::stat(path.c_str(), &status);
      }
    }
  }

  test::scratch root;
  memory_tree<filesystem::folder> tree{filesystem::folder::open(root.path()).value(),
                                       yaml::parse_store, botan::crypto{}};
  std::string target;
  std::vector<std::string> walk;
};

bool run(std::size_t stores) {
  const forest small{stores};
  const forest large{10 * stores};
  samples bare;
  samples few;
  samples many;
  for (int round = 0; round < 301; ++round) {
    bare.time([&] { small.stat_all(); });
    few.time([&] { small.check(); });
    many.time([&] { large.check(); });
  }
  const double scale = 1e3 / each;
  std::printf("nine stat calls: %.1f us; a check beside %zu stores: %.1f us, beside %zu: %.1f us\n",
              bare.median() * scale, stores, few.median() * scale, 10 * stores,
              many.median() * scale);
  const bool fast = at_most(3, "against the stat calls", few.median() / bare.median());
  return at_most(1.1, "ten times the tree", many.median() / few.median()) && fast;
}

const registered added{"tree", {"stores", 1'000, run}};

}  // namespace tacenda::bench::folders
