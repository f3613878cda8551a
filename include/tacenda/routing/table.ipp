#pragma once

#include <tacenda/routing/detail/checker.hpp>
#include <tacenda/routing/detail/meaning.hpp>
#include <tacenda/routing/detail/name_template.hpp>
#include <tacenda/routing/table.hpp>

#include <algorithm>

namespace tacenda {

TACENDA_BODY std::vector<routing_fault> check(const routing_spec& spec) {
  return detail::routing_checker{spec}.faults();
}

TACENDA_BODY result<routing_table> routing_table::make(routing_spec spec) {
  std::string report;
  for (const auto& fault : check(spec)) {
    report += (report.empty() ? "" : "\n") + fault.place.str() + ": " + fault.message + " [" +
              std::string{name_of(fault.check)} + ']';
  }
  if (!report.empty()) {
    return error{errc::invalid, "routing_table", std::move(report)};
  }
  return routing_table{std::move(spec)};
}

TACENDA_BODY const memory_class& routing_table::fallback() const {
  return *std::ranges::find_if(spec_->memory_classes, &memory_class::fallback);
}

TACENDA_BODY const memory_class* routing_table::find_class(std::string_view name) const {
  const auto found = std::ranges::find(spec_->memory_classes, name, &memory_class::name);
  return found == spec_->memory_classes.end() ? nullptr : &*found;
}

TACENDA_BODY bool routing_table::declares(std::string_view name) const {
  return detail::is_listed(spec_->coord_entities, name);
}

TACENDA_BODY std::vector<std::string> routing_table::tag_keys() const {
  std::vector<std::string> keys;
  for (const auto& dimension : spec_->narrow_dims) {
    keys.push_back(dimension.tag_key);
  }
  for (const auto& kind : spec_->memory_classes) {
    if (kind.record_only) {
      keys.push_back(detail::tag_key_of(kind));
    }
  }
  return keys;
}

TACENDA_BODY bool routing_table::is_tag_key(std::string_view name) const {
  if (name.ends_with(detail::unresolved_suffix)) {
    name.remove_suffix(detail::unresolved_suffix.size());
  }
  return detail::is_listed(tag_keys(), name);
}

TACENDA_BODY std::optional<space_id> routing_table::space_for(const memory_class& kind,
                                                              const coordinates& at) const {
  const auto* own = find_class(kind.name);
  if (own == nullptr || own->record_only) {
    return std::nullopt;
  }
  return detail::name_template::parse(own->space_template).value().render(at);
}

}  // namespace tacenda
