#pragma once

#include <tacenda/text/quote.hpp>
#include <tacenda/text/spelling.hpp>
#include <tacenda/yaml/detail/node.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tacenda::yaml::detail {

inline std::string lower_case(std::string text) {
  for (char& byte : text) {
    byte = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
  }
  return text;
}

/// Names the key that was probably meant, or else all of them.
inline std::string suggestion(const std::string& key, std::span<const std::string> known) {
  const auto typed = lower_case(key.substr(0, 64));
  const auto distance = [&](const std::string& name) {
    const bool is_part = typed.size() > 2 && name.find(typed) != std::string::npos;
    return std::min(tacenda::detail::edit_distance(typed, name), is_part ? 2 : std::string::npos);
  };
  const auto nearest = std::ranges::min_element(known, {}, distance);
  if (nearest != known.end() && distance(*nearest) <= 2) {
    return "did you mean '" + *nearest + "'?";
  }
  std::string all;
  for (const auto& name : known) {
    all.append(all.empty() ? "the keys here are " : ", ").append(name);
  }
  return all.empty() ? "there are no keys here" : all;
}

/// Reads the members of a map. A key without a value counts as absent. A value of the wrong type
/// adds a fault and reads as absent. Call `finish` last.
class fields {
 public:
  /// `what` names the map in a fault, such as "a class".
  fields(const node& map, const std::string& what, fault_list& faults)
      : map_(map), faults_(faults) {
    if (map.kind != node_kind::map) {
      refuse(map, what + " must be a map, with a 'key: value' on each line");
    }
  }

  /// The value as it stands, or null.
  const node* take(const std::string& key) {
    if (std::ranges::find(known_, key) == known_.end()) {
      known_.push_back(key);
    }
    const auto* value = map_.find(key);
    return value == nullptr || value->kind == node_kind::null ? nullptr : value;
  }

  std::string text(const std::string& key) {
    const auto* value = take(key);
    return value == nullptr ? "" : text_of(*value, key).value_or("");
  }

  /// Takes true, yes and on, or false, no and off, in any case, quoted or not.
  bool flag(const std::string& key) {
    const auto* value = take(key);
    const auto word = value == nullptr ? "false" : lower_case(value->text);
    if (word == "true" || word == "yes" || word == "on") {
      return true;
    }
    if (word != "false" && word != "no" && word != "off") {
      refuse(*value, key + " must be true or false");
    }
    return false;
  }

  std::span<const node> list(const std::string& key) {
    const auto* value = take(key);
    if (value != nullptr && value->kind != node_kind::list) {
      refuse(*value, key + " must be a list; start each entry with '- '");
      return {};
    }
    return value == nullptr ? std::span<const node>{} : value->children();
  }

  /// A list of texts, or one text. An item of the wrong type keeps its place, as an empty text.
  std::optional<std::vector<std::string>> texts(const std::string& key) {
    const auto* value = take(key);
    if (value == nullptr) {
      return std::nullopt;
    }
    std::vector<std::string> all;
    for (const auto& item :
         value->kind == node_kind::list ? value->children() : std::span{value, 1}) {
      all.push_back(text_of(item, key).value_or(""));
    }
    return all;
  }

  /// Adds a fault for each key that was not asked for.
  void finish() {
    for (const auto& member : map_.children()) {
      if (map_.kind == node_kind::map && std::ranges::find(known_, member.key) == known_.end()) {
        faults_.push_back({member.key_line, "unknown_key",
                           "unknown key " + tacenda::detail::in_quotes(member.key) + "; " +
                               suggestion(member.key, known_)});
      }
    }
  }

 private:
  std::optional<std::string> text_of(const node& value, const std::string& key) {
    if (value.kind == node_kind::scalar) {
      return value.text;
    }
    refuse(value, key + " must be text; quote it if it starts with '{' or '[', or holds ': '");
    return std::nullopt;
  }

  void refuse(const node& value, std::string message) {
    faults_.push_back({value.line, "wrong_type", std::move(message)});
  }

  const node& map_;
  fault_list& faults_;
  std::vector<std::string> known_;
};

}  // namespace tacenda::yaml::detail
