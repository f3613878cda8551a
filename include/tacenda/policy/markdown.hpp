#pragma once

#include <tacenda/policy/rights.hpp>
#include <tacenda/policy/roles.hpp>
#include <tacenda/policy/rule.hpp>

#include <algorithm>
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
  const bool limits =
      std::ranges::any_of(axis.roles, [](const auto& role) { return role.at_most.has_value(); });
  page.append("| Role on `").append(axis.name).append("` | Actions | Only on own items |");
  page.append(limits ? " At most |\n|---|---|---|---|\n" : "\n|---|---|---|\n");
  for (const role_rule& role : axis.roles) {
    page.append("| `").append(role.name).append("` | ").append(action_cell(axis, role.on_any));
    page.append(" | ").append(action_cell(axis, role.on_own, role.on_any));
    if (limits) {
      page.append(" | ").append(role.at_most ? action_cell(axis, *role.at_most) : "no limit");
    }
    page.append(" |\n");
  }
  page.append("\n");
}

/// The action that a rule needs, and all else that it asks.
template <class Policy>
std::string terms_cell(const entry_rule<Policy>& rule) {
  if (rule.off) {
    return "turned off";
  }
  std::string cell;
  append_item(cell, "", rule.action_name);
  cell.append(rule.own_counts ? "" : " in bulk").append(rule.sends ? ", sends" : "");
  for (std::size_t axis = 0; axis < rule.least.size(); ++axis) {
    if (rule.least[axis] > 0) {
      append_item(cell, ", at least ", axes_of<Policy>[axis].ranked(rule.least[axis]).name);
      append_item(cell, " on ", axes_of<Policy>[axis].name);
    }
  }
  return cell;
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
    page.append(" | ").append(detail::terms_cell(rule)).append(" |\n");
  }
  if constexpr (!rights_of<Policy>.empty()) {
    detail::append_rights<Policy>(page);
  }
  return page;
}

}  // namespace tacenda
