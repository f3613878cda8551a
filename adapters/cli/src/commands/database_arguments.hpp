#pragma once

#include "command.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace tacenda::cli {

/// The options that name a database, and the keys that it is sealed under.
struct database_arguments {
  std::optional<std::string> file;
  std::optional<std::string> key;
  std::vector<std::string> old_keys;
  std::optional<std::string> wraps;
  std::size_t key_cache_seconds = 0;
  std::vector<std::string> shards;

  /// `if_absent` says what happens without `--db`; null makes it required.
  [[nodiscard]] std::vector<option> flags(const char* if_absent = nullptr) {
    const std::string help = "A SQLite file, or a postgresql:// URL";
    return {
        {"--db", &file, if_absent == nullptr ? help : help + "; without it, " + if_absent,
         if_absent == nullptr},
        {"--shard", &shards, "A further PostgreSQL database, as NAME=URL; repeat it"},
        {"--key", &key,
         "Seal under a keyring file, env:NAME, vault+https://..., gcpkms://... or awskms://..."},
        {"--old-key", &old_keys, "A key that only unwraps, until `keys rotate` has run"},
        {"--wraps", &wraps,
         "The file or URL of the wrapped keys; for a file, by default its name and .wraps"}};
  }
};

}  // namespace tacenda::cli
