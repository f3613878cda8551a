#pragma once

#include <tacenda/policy/rights.hpp>
#include <tacenda/policy/roles.hpp>
#include <tacenda/policy/rule.hpp>

#include <cstddef>
#include <string>
#include <string_view>

namespace tacenda {
namespace detail {

inline void append_item(std::string& list, std::string_view separator, std::string_view name) {
  list.append(list.empty() ? "" : separator).append("`").append(name).append("`");
}

/// The actions in `held` that are not in `except`.
inline std::string action_cell(const axis_rule& axis, action_set held, action_set except = {}) {
  std::string cell;
  for (std::size_t value = 0; value < axis.action_names.size(); ++value) {
    if (held.has_value(value) && !except.has_value(value)) {
      append_item(cell, ", ", axis.action_names[value]);
    }
  }
  return cell.empty() ? "-" : cell;
}

inline void append_axis(std::string& page, const axis_rule& axis) {
  page.append("| Role on `").append(axis.name).append("` | Actions | Only on own items |\n");
  page.append("|---|---|---|\n");
  for (const role_rule& role : axis.roles) {
    page.append("| `").append(role.name).append("` | ").append(action_cell(axis, role.on_any));
    page.append(" | ").append(action_cell(axis, role.on_own, role.on_any)).append(" |\n");
  }
  page.append("\n");
}

template <class Policy>
void append_rights(std::string& page) {
  page.append("\n| Right without a role | Held by | Entry points |\n|---|---|---|\n");
  for (const right_rule<Policy>& right : rights_of<Policy>) {
    std::string opened;
    for (const entry_rule<Policy>& rule : rules_of<Policy>) {
      if (right.opens(rule)) {
        append_item(opened, ", ", rule.name);
      }
    }
    page.append("| `").append(right.name).append("` | ").append(right.holder);
    page.append(" | ").append(opened).append(" |\n");
  }
}

}  // namespace detail

/// `Policy` as Markdown: a table for each axis, one of the entry points, and one of its rights if
/// it has any.
template <class Policy>
[[nodiscard]] std::string to_markdown() {
  std::string page;
  for (const axis_rule& axis : axes_of<Policy>) {
    detail::append_axis(page, axis);
  }
  page.append("| Entry point | Axis | Action |\n|---|---|---|\n");
  for (const entry_rule<Policy>& rule : rules_of<Policy>) {
    std::string axis_cell;
    for (const std::size_t axis : rule.axes) {
      detail::append_item(axis_cell, " or ", axes_of<Policy>[axis].name);
    }
    page.append("| `").append(rule.name).append("` | ").append(axis_cell);
    page.append(" | `")
        .append(rule.action_name)
        .append(rule.own_counts ? "` |\n" : "` in bulk |\n");
  }
  if constexpr (!rights_of<Policy>.empty()) {
    detail::append_rights<Policy>(page);
  }
  return page;
}

}  // namespace tacenda
