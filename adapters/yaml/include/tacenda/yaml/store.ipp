#pragma once

#include <tacenda/text/utf8.hpp>
#include <tacenda/tree/rules/resolution.hpp>
#include <tacenda/yaml/detail/document.hpp>
#include <tacenda/yaml/detail/fields.hpp>
#include <tacenda/yaml/store.hpp>

#include <utf8proc.h>
#include <range/v3/algorithm/stable_sort.hpp>

#include <optional>
#include <string>
#include <utility>

namespace tacenda::yaml {

namespace detail {

/// A member that must be some text. Without one it adds a fault, and gives null.
inline const node* required_text(fields& in, const node& map, const std::string& key,
                                 std::string_view example, fault_list& faults) {
  const auto before = faults.size();
  if (!in.text(key).empty()) {
    return map.find(key);
  }
  if (faults.size() == before && map.kind == node_kind::map) {
    const auto* empty = map.find(key);
    faults.push_back({empty == nullptr ? map.line : empty->line, "missing",
                      key + " has no value; write it as in " + key + ": " + std::string{example}});
  }
  return nullptr;
}

inline acl_mode mode_in(const node* value, fault_list& faults) {
  if (value == nullptr) {
    return acl_mode::deny;
  }
  for (const auto& [mode, name] : names_of<acl_mode>) {
    if (value->text == spelling_of(mode)) {
      return mode;
    }
  }
  faults.push_back({value->line, "mode",
                    in_quotes(value->text) + " is no mode; write read, read-write or deny"});
  return acl_mode::deny;
}

/// An entry that a word processor has mangled would match nobody, and so a `deny` would allow.
inline bool is_mangled(std::string_view pattern) {
  using namespace tacenda::detail;
  const auto is_stray = [](code_point point) {
    const auto category = utf8proc_category(point);
    return category == UTF8PROC_CATEGORY_PI || category == UTF8PROC_CATEGORY_PF ||
           category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_CF;
  };
  const bool has_control = any_code_point(pattern, is_control);
  const auto first = take_code_point(pattern);
  auto last = first;
  while (!pattern.empty()) {
    last = take_code_point(pattern);
  }
  return has_control || is_stray(first) || is_stray(last);
}

inline std::optional<acl_entry> entry_in(const node& map, fault_list& faults) {
  fields in{map, "an entry, with its actor and mode,", faults};
  const auto* actor = required_text(in, map, "actor", "\"*\"", faults);
  const auto mode = mode_in(required_text(in, map, "mode", "deny", faults), faults);
  in.finish();
  if (actor == nullptr) {
    return std::nullopt;
  }
  if (is_mangled(actor->text)) {
    faults.push_back({actor->line, "actor",
                      in_quotes(actor->text) + " has a curly quote or a space at one end, or a "
                                               "control character; retype it in straight quotes"});
  }
  return acl_entry{actor_pattern{actor->text}, mode, map.line};
}

inline store_acl store_in(const node& map, fault_list& faults) {
  store_acl read;
  if (map.kind == node_kind::null) {
    faults.push_back(
        {1, "empty", "the file is empty; give it a store_id and an acl, which may be []"});
    return read;
  }
  fields in{map, "the file", faults};
  if (const auto* id = required_text(in, map, "store_id", "runbooks", faults)) {
    if (tacenda::detail::is_store_id(id->text)) {
      read.store_id = id->text;
    } else {
      faults.push_back(
          {id->line, "store_id",
           in_quotes(id->text) +
               " is no store_id; start with a-z, and use up to 64 of a-z, 0-9, _ and -"});
    }
  }
  // Left blank, it must not fall back to the default, which allows everyone.
  if (in.take("default_mode") != nullptr || map.find("default_mode") != nullptr) {
    read.default_mode = mode_in(required_text(in, map, "default_mode", "read", faults), faults);
  }
  for (const auto& each : in.list("acl")) {
    if (auto entry = entry_in(each, faults)) {
      read.entries.push_back(*std::move(entry));
    }
  }
  in.finish();
  if (map.kind == node_kind::map && map.find("acl") == nullptr) {
    faults.push_back({map.line, "missing", "acl is missing; without entries, write acl: []"});
  }
  return read;
}

}  // namespace detail

TACENDA_BODY store_acl parse_store(std::string_view text, const limits& most) {
  fault_list faults;
  const auto root = detail::parse(text, most, faults);
  auto read = root ? detail::store_in(*root, faults) : store_acl{};
  // A misspelt key is also a missing one, and its own fault has the better fix.
  ranges::stable_sort(
      faults, {}, [](const fault& each) { return std::pair{each.check == "missing", each.line}; });
  for (auto& each : faults) {
    read.faults.push_back(
        {each.line,
         std::move(each.message) + (each.code == errc::limit ? " (" + each.check + ')' : "")});
  }
  return read;
}

}  // namespace tacenda::yaml
