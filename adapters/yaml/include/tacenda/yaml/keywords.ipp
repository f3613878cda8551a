#pragma once

#include <tacenda/search/tokenizer.hpp>
#include <tacenda/yaml/detail/document.hpp>
#include <tacenda/yaml/detail/fields.hpp>
#include <tacenda/yaml/keywords.hpp>

#include <range/v3/algorithm/stable_sort.hpp>

#include <span>
#include <string>
#include <utility>
#include <vector>

namespace tacenda::yaml {

namespace detail {

/// One text could be a phrase, or words whose brackets were forgotten; the second would match
/// nothing, and a fallback's keyword that never matches lets personal text be shared.
inline void check_keywords(const node& list, fault_list& faults) {
  if (list.kind == node_kind::scalar && list.text.find_first_of(",;") != std::string::npos) {
    faults.push_back({list.line, "wrong_type", "put the keywords in a list, as in [one, two]"});
  }
  for (const auto& word : list.kind == node_kind::list ? list.children() : std::span{&list, 1}) {
    if (word.kind == node_kind::scalar && tacenda::detail::document_terms(word.text).empty()) {
      faults.push_back(
          {word.line, "well_formed", in_quotes(word.text) + " holds no word, so it never matches"});
    }
  }
}

template <class Entry>
keyword_lists lists_in(const node* map, const std::vector<Entry>& entries,
                       std::string Entry::* name, fault_list& faults) {
  keyword_lists lists;
  if (map == nullptr) {
    return lists;
  }
  fields in{*map, map->key, faults};
  for (const auto& entry : entries) {
    if (auto words = in.texts(entry.*name)) {
      check_keywords(*map->find(entry.*name), faults);
      lists.emplace(entry.*name, std::move(*words));
    }
  }
  in.finish();
  return lists;
}

inline routing_keywords read_keywords(std::string_view text, const routing_table& table,
                                      const limits& most, fault_list& faults) {
  const auto root = parse(text, most, faults);
  if (!root) {
    return {};
  }
  const auto& spec = table.spec();
  fields in{*root, "the keyword file", faults};
  routing_keywords found{
      lists_in(in.take("classes"), spec.memory_classes, &memory_class::name, faults),
      lists_in(in.take("dimensions"), spec.narrow_dims, &narrow_dim::tag_key, faults),
      in.flag("coordinate_values")};
  in.finish();
  ranges::stable_sort(faults, {}, &fault::line);
  return found;
}

}  // namespace detail

TACENDA_BODY fault_list keyword_faults(std::string_view text, const routing_table& table,
                                       const limits& most) {
  fault_list faults;
  detail::read_keywords(text, table, most, faults);
  return faults;
}

TACENDA_BODY result<routing_keywords> load_keywords(const std::filesystem::path& file,
                                                    const routing_table& table,
                                                    const limits& most) {
  const auto text = detail::read_file(file, most);
  if (!text) {
    return text.error();
  }
  fault_list faults;
  auto found = detail::read_keywords(*text, table, most, faults);
  if (!faults.empty()) {
    return to_error(faults, file.string(), "keywords");
  }
  return found;
}

}  // namespace tacenda::yaml
