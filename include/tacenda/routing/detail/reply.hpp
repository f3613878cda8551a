#pragma once

#include <tacenda/routing/detail/meaning.hpp>
#include <tacenda/routing/router.hpp>
#include <tacenda/search/tokenizer.hpp>
#include <tacenda/text/scanning.hpp>

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

/// Reads a model's answer to `routing_prompt`.
namespace tacenda::detail::reply {

inline void skip(std::string_view& text, std::string_view characters) {
  text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
}

/// Removes the start of a line of the answer, such as `2 |`, `- **2.**` or `Item 2:`.
inline std::optional<std::size_t> take_number(std::string_view& line) {
  skip(line, " \t|*-`#[");
  if (line.starts_with("Item") || line.starts_with("item") || line.starts_with("ITEM")) {
    line.remove_prefix(4);
    skip(line, " #");
  }
  std::size_t number = 0;
  const auto [end, fault] = std::from_chars(line.data(), line.data() + line.size(), number);
  if (fault != std::errc{}) {
    return std::nullopt;
  }
  line.remove_prefix(static_cast<std::size_t>(end - line.data()));
  skip(line, " \t*`");
  if (line.find_first_of("|:.)]") != 0) {
    return std::nullopt;
  }
  skip(line, ":.)] \t*");
  line.remove_prefix(line.starts_with('|') ? 1 : 0);
  return number;
}

/// The name that the field spells exactly, or else the only one that has the field's words.
inline std::optional<std::string> name_in(std::string_view field,
                                          const std::vector<std::string>& names) {
  constexpr std::string_view wrapping = " \t*`\"'";
  skip(field, wrapping);
  field = field.substr(0, field.find_last_not_of(wrapping) + 1);
  if (is_listed(names, field)) {
    return std::string{field};
  }
  // These mark a doubt or a denial, which comparing words would overlook.
  if (field.find_first_of("?!~") != std::string_view::npos) {
    return std::nullopt;
  }
  const auto words = document_terms(field);
  const auto alike = [&](const std::string& name) { return document_terms(name) == words; };
  if (words.empty() || std::ranges::count_if(names, alike) != 1) {
    return std::nullopt;
  }
  return *std::ranges::find_if(names, alike);
}

inline routing_choice choice_in(std::string_view line, const routing_table& table) {
  const std::string discard = "DISCARD";
  std::vector<std::string> classes{discard};
  for (const auto& kind : table.spec().memory_classes) {
    classes.push_back(kind.name);
  }
  routing_choice choice{name_in(take_until(line, "|"), classes).value_or("")};
  choice.discard = choice.class_name == discard && table.find_class(discard) == nullptr;
  const auto keys = table.tag_keys();
  for (auto tags = take_until(line, "|"); !tags.empty();) {
    if (auto key = name_in(take_until(tags, ",;"), keys)) {
      choice.dimensions.push_back(std::move(*key));
    }
  }
  std::ranges::sort(choice.dimensions);
  return choice;
}

/// Empty unless the numbered lines are those of the items. An item with answers that differ, or
/// with one that is not plainly a class, gets no class.
inline routing_choices choices_in(std::string_view text, const routing_request& request) {
  constexpr std::string_view thought_end = "</think>";
  if (const auto end = text.rfind(thought_end); end != std::string_view::npos) {
    text.remove_prefix(end + thought_end.size());
  }
  text = text.substr(0, text.find("<think>"));

  std::map<std::size_t, routing_choice> answers;
  while (!text.empty()) {
    auto line = take_until(text, "\r\n");
    if (const auto number = take_number(line)) {
      const auto choice = choice_in(line, request.table);
      auto& first = answers.try_emplace(*number, choice).first->second;
      if (first.class_name != choice.class_name || first.dimensions != choice.dimensions) {
        first = {};
      }
    }
  }
  routing_choices choices;
  for (auto& [number, choice] : answers) {
    if (number != choices.size() + 1) {
      return {};
    }
    choices.push_back(std::move(choice));
  }
  return choices.size() == request.items.size() ? choices : routing_choices{};
}

}  // namespace tacenda::detail::reply
