#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/tools/tool.hpp>
#include <tacenda/tree.hpp>

#include <string>
#include <utility>
#include <vector>

namespace tacenda::tools {
namespace detail {

json::value call_on_tree(const any_memory_tree& tree, const actor_id& actor, std::string name,
                         json::value arguments);

}  // namespace detail

/// `view`, `create`, `str_replace`, `insert`, `delete` and `rename`. None has an argument for the
/// actor.
[[nodiscard]] std::vector<tool> folder_tools();

/// The same as the one tool `memory`, whose `command` names one of `folder_tools`.
[[nodiscard]] tool single_folder_tool();

/// Runs one of `folder_tools`, or `single_folder_tool`, as the actor.
template <open_folder Folder>
[[nodiscard]] json::value call(const memory_tree<Folder>& tree, const actor_id& actor,
                               std::string name, json::value arguments) {
  return detail::call_on_tree(tree, actor, std::move(name), std::move(arguments));
}

}  // namespace tacenda::tools

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/tools/folder.ipp>
#endif
