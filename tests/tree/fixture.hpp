#pragma once

#include <support/scratch.hpp>

#include <tacenda/botan/crypto.hpp>
#include <tacenda/filesystem/folder.hpp>
#include <tacenda/text/framing.hpp>
#include <tacenda/tree.hpp>
#include <tacenda/yaml/store.hpp>

#include <boost/test/unit_test.hpp>

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace tacenda::test::folders {

namespace fs = std::filesystem;
using disk_tree = memory_tree<filesystem::folder>;

inline const actor_id ada{"ada"};
inline const actor_id job{"job"};

inline disk_tree tree_at(const fs::path& root, const tree_options& options = {}) {
  return {filesystem::folder::open(root).value(), yaml::parse_store, botan::crypto{}, options};
}

/// "ok", or the rule.
inline std::string rule_of(const write_result& done) {
  return done ? "ok" : done.error().rule;
}

/// Anyone may write in "open", and only Ada in "locked". "outside" is beside the root.
struct garden {
  garden() {
    save("locked/STORE.yaml",
         "store_id: locked\ndefault_mode: read\nacl:\n  - {actor: job, mode: deny}\n  - {actor: "
         "ada, mode: read-write}\n");
    save("locked/inner/note.md", "hers");
    save("open/note.md", "anyone's");
    save("../outside/note.md", "elsewhere");
  }

  void save(const std::string& path, std::string_view text) const {
    fs::create_directories((root / path).parent_path());
    write_file(root / path, text);
  }

  /// Every name in and beside the root but for the log's, with its bytes.
  [[nodiscard]] std::map<std::string, std::string> contents() const {
    std::map<std::string, std::string> all;
    for (const auto& each : fs::recursive_directory_iterator{home.path()}) {
      if (each.path().string().find("root/.tacenda") == std::string::npos) {
        all[each.path()] =
            each.is_regular_file() && !each.is_symlink() ? read_file(each.path()) : "";
      }
    }
    return all;
  }

  [[nodiscard]] std::vector<audit_record> log() const {
    std::vector<audit_record> all;
    tree.read_log({}, [&](const audit_record& each) { all.push_back(each); }).value();
    return all;
  }

  [[nodiscard]] std::string digest_of(const std::string& path) const {
    return detail::to_hex(botan::crypto::sha256(read_file(root / path)));
  }

  [[nodiscard]] bool log_is_sound() const { return !tree.verify_log().value().fault; }

  static fs::path made(fs::path folder) {
    fs::create_directory(folder);
    return folder;
  }

  scratch home;
  fs::path root = made(home / "root");
  disk_tree tree = tree_at(root);
};

}  // namespace tacenda::test::folders
