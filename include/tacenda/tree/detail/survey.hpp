#pragma once

#include <tacenda/tree/detail/writing.hpp>

#include <set>
#include <string>
#include <vector>

/// What takes the whole tree: listing its stores, checking them, and giving it its first.
namespace tacenda::detail {

struct tree_survey {
  std::vector<store_listing> stores;
  std::vector<tree_fault> faults;
};

inline std::string store_id_for(const std::string& folder, std::set<std::string>& taken) {
  auto stem = folded_name(folder).substr(0, 50);
  std::ranges::replace_if(
      stem, [](char letter) { return !is_store_id(std::string{'a', letter}); }, '-');
  stem = is_store_id(stem) ? stem : "store-" + stem;
  auto id = stem;
  for (int count = 2; !taken.insert(id).second; ++count) {
    id = stem + '-' + std::to_string(count);
  }
  return id;
}

inline bool is_misnamed_store(const std::string& name) {
  const auto folded = folded_name(name);
  return name != store_file_name &&
         (folded == "store.yaml" || folded == "store.yml" || folded == "store.yaml.txt");
}

inline tree_survey survey_of(tree_parts& parts) {
  tree_survey found;
  std::vector<std::string> top;
  const auto visit = [&](const any_folder& folder, const auto& segments, const auto& names) {
    if (const auto acl = acl_in(folder, 0, segments, parts.cache)) {
      const auto path = joined_path(segments, store_file_name);
      found.stores.push_back({path, *acl});
      const bool bad = !acl->faults.empty();
      for (const auto& fault : bad ? acl->faults : hidden_entries(*acl)) {
        found.faults.push_back({path, fault, bad});
      }
    }
    for (const auto& name : names) {
      if (is_misnamed_store(name)) {
        found.faults.push_back(
            {joined_path(segments, name), {1, "this file governs nothing; name it STORE.yaml"}});
      }
    }
    return true;
  };
  walk_folders(*parts.root, top, visit, [&](const error& fault) {
    found.faults.push_back(
        {joined_path(top), {1, fault.message + "; nothing in it was checked"}, false});
  });
  return found;
}

/// The scope, or else the top-level folders but for hidden ones, such as `.git`.
inline std::vector<std::string> folders_to_govern(const any_folder& root,
                                                  const init_options& options) {
  if (options.scope) {
    return {*options.scope};
  }
  auto names = root.names();
  std::erase_if(names, [&](const std::string& name) {
    return name.starts_with('.') || root.kind_of(name) != file_kind::folder;
  });
  std::ranges::sort(names);
  return names;
}

inline std::vector<store_listing> init_stores(tree_parts& parts, const init_options& options) {
  std::set<std::string> taken;
  const auto found = survey_of(parts);
  for (const auto& known : found.stores) {
    taken.insert(known.acl.store_id);
  }
  std::vector<store_listing> made;
  for (const auto& folder : folders_to_govern(*parts.root, options)) {
    const auto is_its = [&](const tree_fault& each) { return each.yaml_path == folder; };
    if (!options.scope && std::ranges::any_of(found.faults, is_its)) {
      continue;  // it cannot be opened
    }
    const auto field = "the folder " + in_quotes(folder);
    const auto file = std::string{folder}.append("/").append(store_file_name);
    const place at{*parts.root, {field, file, parts.cache.most()}};
    if (at.parent() == nullptr || std::ranges::any_of(at.path().folders(), is_protected_name)) {
      raise(errc::not_found, "scope", field + " is not in the tree");
    }
    // One that cannot be read counts as governed.
    if (at.decide("", parts.cache).yaml_path.empty()) {
      if (std::ranges::any_of(at.parent()->names(), is_misnamed_store)) {
        raise(errc::conflict, "misnamed",
              field + " holds a file that is nearly named STORE.yaml; rename that");
      }
      made.push_back({at.path().text(), {store_id_for(at.path().folders().back(), taken)}});
    }
  }
  std::optional<acl_refusal> none;
  for (const auto& [path, acl] : options.dry_run ? std::vector<store_listing>{} : made) {
    tree_write{parts, {}, "init", none}.create_store(
        {"path", path, parts.cache.most()}, acl.store_id,
        "store_id: \"" + acl.store_id +
            "\"\ndefault_mode: read-write  # or read, or deny; for an actor that no entry matches\n"
            "acl: []  # the first match wins, as in [{actor: \"importer-*\", mode: deny}]\n");
  }
  return made;
}

}  // namespace tacenda::detail
