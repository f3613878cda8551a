#pragma once

#include <tacenda/tree/detail/writing.hpp>

#include <string>
#include <vector>

/// Reads, which no `STORE.yaml` limits, but which never leave the root or enter the log's folder.
namespace tacenda::detail {

inline std::vector<std::string> listing_of(const any_folder& folder) {
  std::vector<std::string> shown;
  for (const auto& name : folder.names()) {
    const auto kind = folder.kind_of(name);
    if (!name.starts_with('.') && (kind == file_kind::file || kind == file_kind::folder)) {
      shown.push_back(kind == file_kind::folder ? name + '/' : name);
    }
  }
  std::ranges::sort(shown);
  return shown;
}

inline path_contents read_at(const tree_parts& parts, std::string_view text) {
  if (text.empty()) {
    return {.is_folder = true, .names = listing_of(*parts.root)};
  }
  const auto& most = parts.cache.most();
  const place at{*parts.root, {"path", text, most}};
  if (std::ranges::count(at.path().segments(), log_folder_name, folded_name) > 0) {
    raise(errc::denied, "protected_path", "the tree's own folder is not read by a path");
  }
  if (at.kind() == file_kind::folder) {
    return {.is_folder = true, .names = listing_of(*at.parent()->enter(at.path().name()).value())};
  }
  auto bytes = at.parent() == nullptr ? std::nullopt
                                      : at.parent()->read(at.path().name(), most.text_bytes + 1, 0);
  if (!bytes) {
    raise(errc::not_found, "path", "there is no " + in_quotes(text));
  }
  check_limit("the size of the file", bytes->size(), most.text_bytes, "text_bytes");
  const auto sum = parts.sha256(*bytes);
  return {.bytes = *std::move(bytes), .sha256 = sum};
}

}  // namespace tacenda::detail
