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

/// Runs one of `folder_tools` as the actor. The name `memory` takes the real one in `command`.
template <open_folder Folder>
[[nodiscard]] json::value call(const memory_tree<Folder>& tree, const actor_id& actor,
                               std::string name, json::value arguments) {
  return detail::call_on_tree(tree, actor, std::move(name), std::move(arguments));
}

}  // namespace tacenda::tools

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/tools/folder.ipp>
#endif
