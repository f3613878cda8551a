#pragma once

#include <tacenda/yaml/detail/document.hpp>
#include <tacenda/yaml/detail/fields.hpp>
#include <tacenda/yaml/routing.hpp>

#include <range/v3/algorithm/stable_sort.hpp>

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace tacenda::yaml {

namespace detail {

inline memory_class class_in(const node& map, fault_list& faults) {
  fields in{map, "a class", faults};
  memory_class kind{.name = in.text("name"),
                    .description = in.text("description"),
                    .owner = in.text("owner"),
                    .space_template = in.text("space_template"),
                    .fallback = in.flag("fallback"),
                    .cross_user = in.flag("cross_user"),
                    .members = in.texts("members").value_or(std::vector<std::string>{}),
                    .sanitized = in.flag("sanitized"),
                    .record_only = in.flag("record_only"),
                    .tag_key = in.text("tag_key")};
  in.finish();
  return kind;
}

inline narrow_dim dimension_in(const node& map, fault_list& faults) {
  fields in{map, "a dimension", faults};
  narrow_dim dimension{.entity = in.text("entity"),
                       .tag_key = in.text("tag_key"),
                       .question = in.text("question"),
                       .applies_to = in.texts("applies_to")};
  in.finish();
  return dimension;
}

inline routing_spec spec_in(const node& map, fault_list& faults) {
  fields in{map, "the routing table", faults};
  routing_spec spec{in.texts("coord_entities").value_or(std::vector<std::string>{})};
  for (const auto& entry : in.list("memory_classes")) {
    spec.memory_classes.push_back(class_in(entry, faults));
  }
  for (const auto& entry : in.list("narrow_dims")) {
    spec.narrow_dims.push_back(dimension_in(entry, faults));
  }
  in.finish();
  return spec;
}

/// The root, or `router.default.params`. The keys around the latter are the host's own, unless
/// they are a table's.
inline const node* table_in(const node& root, fault_list& faults) {
  if (root.find("router") == nullptr) {
    return &root;
  }
  const auto* at = &root;
  for (const std::string step : {"router", "default", "params"}) {
    for (const auto& [list, name] : names_of<routing_list>) {
      if (const auto* stray = at->find(name)) {
        faults.push_back(
            {stray->key_line, "unknown_key", stray->key + " belongs under router.default.params"});
      }
    }
    if (at->find(step) == nullptr) {
      faults.push_back({at->key_line, "missing_key",
                        step + " is missing; the table belongs under router.default.params"});
      return nullptr;
    }
    at = at->find(step);
  }
  return at;
}

/// The line of a place, or of what most nearly encloses it.
inline std::size_t line_of(const node& table, const routing_place& place) {
  const auto* list = table.find(name_of(place.list));
  if (list == nullptr) {
    return table.line;
  }
  if (!place.index || list->kind != node_kind::list) {
    return list->key_line;
  }
  const auto& entry = list->children()[*place.index];
  const auto* value = entry.find(place.key);
  return value == nullptr ? entry.line : value->key_line;
}

inline routing_spec read_routing(std::string_view text, const limits& most, fault_list& faults) {
  const auto root = parse(text, most, faults);
  const auto* table = root ? table_in(*root, faults) : nullptr;
  if (table == nullptr) {
    return {};
  }
  if (table->kind == node_kind::null) {
    faults.push_back({table->key_line, "missing_key", "the table is empty; add memory_classes"});
    return {};
  }
  auto spec = spec_in(*table, faults);
  for (auto& found : check(spec)) {
    faults.push_back({line_of(*table, found.place), std::string{name_of(found.check)},
                      std::move(found.message)});
  }
  ranges::stable_sort(faults, {}, &fault::line);
  return spec;
}

}  // namespace detail

TACENDA_BODY fault_list routing_faults(std::string_view text, const limits& most) {
  fault_list faults;
  detail::read_routing(text, most, faults);
  return faults;
}

TACENDA_BODY result<routing_table> parse_routing(std::string_view text, const limits& most,
                                                 std::string_view name) {
  fault_list faults;
  auto spec = detail::read_routing(text, most, faults);
  if (!faults.empty()) {
    return to_error(faults, name, "routing_table");
  }
  return routing_table::make(std::move(spec));
}

TACENDA_BODY result<routing_table> load_routing(const std::filesystem::path& file,
                                                const limits& most) {
  const auto text = detail::read_file(file, most);
  if (!text) {
    return text.error();
  }
  return parse_routing(*text, most, file.string());
}

}  // namespace tacenda::yaml
