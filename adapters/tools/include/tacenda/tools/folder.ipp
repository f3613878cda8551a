#pragma once

#include <tacenda/tools/detail/lines.hpp>
#include <tacenda/tools/detail/toolbox.hpp>
#include <tacenda/tools/folder.hpp>
#include <tacenda/tree/rules/resolution.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

namespace tacenda::tools {

namespace detail {

/// Models know the root as /memories.
inline std::string path_in(json::object& fields, std::string_view name = "path") {
  constexpr std::string_view root = "/memories/";
  auto path = fields.required<std::string>(name);
  path.append(path.ends_with('/') || path.empty() ? "" : "/");
  path.erase(0, path.starts_with(root) ? root.size() : 0);
  return path == "./" ? "" : path.substr(0, path.size() - (path.size() > 1 ? 1 : 0));
}

inline const std::string& text_in(const path_contents& found) {
  if (found.is_folder || !is_utf8(found.bytes)) {
    raise(errc::conflict, "not_text", "the path is not a file of UTF-8 text");
  }
  return found.bytes;
}

inline json::value reply_of(const write_result& done) {
  json::value reply{{"sequence", done.value().sequence}};
  if (const auto& warning = done->warning) {
    reply["warning"] = why_refused(warning->decided);
  }
  return reply;
}

/// If someone else changes the file meanwhile, the edit is made anew on their text, unless they
/// changed one of its first `lines_counted` lines, by which the edit finds its place.
template <std::invocable<const std::string&> Edit>
json::value edit(const any_memory_tree& tree, const actor_id& actor, const std::string& path,
                 std::size_t lines_counted, Edit change) {
  constexpr int most_tries = 100;
  auto old = tree.read(path).value();
  for (int tries = 1;; ++tries) {
    const auto done = tree.put_if(actor, path, change(text_in(old)), old.sha256);
    if (done || done.error().rule != "precondition" || tries == most_tries) {
      return reply_of(done);
    }
    auto fresh = tree.read(path).value();
    if (!start_alike(old.bytes, fresh.bytes, lines_counted)) {
      raise(errc::conflict, "precondition",
            "someone has just changed the lines above that place; view the file again");
    }
    old = std::move(fresh);
  }
}

inline constexpr parameter path_parameter{"path", "string", "Such as /memories/notes.md"};

struct view_tool {
  static tool described() {
    tool made{"view", "Show a memory file with line numbers, or list a folder. Start at /memories.",
              schema_of({path_parameter,
                         {"view_range", "array", "The first and last line; -1 is the end", false}}),
              true};
    made.input_schema["properties"]["view_range"]["items"]["type"] = "integer";
    return made;
  }

  static auto read(json::object& fields) {
    const auto range = fields.optional<std::vector<std::int64_t>>("view_range")
                           .value_or(std::vector<std::int64_t>{1, -1});
    return [range, path = path_in(fields)](const any_memory_tree& tree, const actor_id& /*actor*/) {
      auto found = tree.read(path).value();
      std::erase_if(found.names, [](const std::string& name) { return !is_utf8(name); });
      return found.is_folder ? json::value{{"names", found.names}}
                             : json::value{{"text", numbered(text_in(found), range)}};
    };
  }
};

struct create_tool {
  using entry = tree_entry::put;

  static tool described() {
    return {"create", "Write a memory file, replacing any that is there.",
            schema_of({path_parameter, {"file_text", "string", "All of its text"}})};
  }

  static auto read(json::object& fields) {
    return [path = path_in(fields), text = fields.required<std::string>("file_text")](
               const any_memory_tree& tree, const actor_id& actor) {
      return reply_of(tree.put(actor, path, text));
    };
  }
};

struct replace_tool {
  using entry = tree_entry::put_if;

  static tool described() {
    return {"str_replace", "Replace some text that occurs just once in a memory file.",
            schema_of({path_parameter,
                       {"old_str", "string", "The exact text"},
                       {"new_str", "string", "What takes its place; nothing by default", false}})};
  }

  static auto read(json::object& fields) {
    return [path = path_in(fields), from = fields.required<std::string>("old_str"),
            to = fields.optional<std::string>("new_str").value_or("")](const any_memory_tree& tree,
                                                                       const actor_id& actor) {
      return edit(tree, actor, path, 0,
                  [&](const auto& text) { return replaced_once(text, from, to); });
    };
  }
};

struct insert_tool {
  using entry = tree_entry::put_if;

  static tool described() {
    return {"insert", "Add lines to a memory file.",
            schema_of({path_parameter,
                       {"insert_line", "integer", "The line to add after; 0 is the top"},
                       {"insert_text", "string", "The new lines"}})};
  }

  static auto read(json::object& fields) {
    return [path = path_in(fields), line = fields.required<std::size_t>("insert_line"),
            added = fields.required<std::string>("insert_text")](const any_memory_tree& tree,
                                                                 const actor_id& actor) {
      return edit(tree, actor, path, line,
                  [&](const auto& text) { return inserted_after(text, line, added); });
    };
  }
};

struct delete_tool {
  using entry = tree_entry::delete_path;

  static tool described() {
    return {"delete", "Delete a memory file, or a folder with all that is in it.",
            schema_of({path_parameter})};
  }

  static auto read(json::object& fields) {
    return [path = path_in(fields)](const any_memory_tree& tree, const actor_id& actor) {
      return reply_of(tree.remove(actor, path));
    };
  }
};

struct rename_tool {
  using entry = tree_entry::move_from;

  static tool described() {
    return {"rename", "Move a memory file or folder to a path that is free.",
            schema_of(
                {{"old_path", "string", "Where it is"}, {"new_path", "string", "Where it goes"}})};
  }

  static auto read(json::object& fields) {
    return [from = path_in(fields, "old_path"), to = path_in(fields, "new_path")](
               const any_memory_tree& tree, const actor_id& actor) {
      return reply_of(tree.move(actor, from, to));
    };
  }
};

static_assert(
    api<create_tool, replace_tool, insert_tool, delete_tool, rename_tool>::covered_by<tree_policy>);
using folder_toolbox =
    toolbox<view_tool, create_tool, replace_tool, insert_tool, delete_tool, rename_tool>;

inline constexpr const char* single_tool_name = "memory";

/// Takes `command` out of the single tool's arguments, and the placeholders that a model has sent
/// for those of other commands.
inline std::string take_command(json::value& arguments) {
  const auto all = folder_tools();
  const auto command = arguments.contains("command") ? arguments["command"] : json::value{};
  const auto chosen =
      std::ranges::find_if(all, [&](const tool& each) { return command == each.name; });
  if (chosen == all.end()) {
    raise(command.is_string() ? errc::not_found : errc::invalid,
          command.is_string() ? "tool" : "missing_field",
          "the field \"command\" must be one of " + folder_toolbox::names());
  }
  arguments.erase("command");
  const auto single = single_folder_tool();
  for (const auto& each : single.input_schema.at("properties").items()) {
    if (!chosen->input_schema.at("properties").contains(each.key()) &&
        arguments.contains(each.key()) && is_placeholder(arguments[each.key()], each.value())) {
      arguments.erase(each.key());
    }
  }
  return chosen->name;
}

TACENDA_BODY json::value call_on_tree(const any_memory_tree& tree, const actor_id& actor,
                                      std::string name, json::value arguments) {
  if (name == single_tool_name) {
    arguments = unquoted(arguments);
    const auto command = guarded([&] { return take_command(arguments); });
    if (!command) {
      return refusal(command.error());
    }
    name = *command;
  }
  return folder_toolbox::call(name, arguments, tree, actor);
}

}  // namespace detail

TACENDA_BODY std::vector<tool> folder_tools() {
  return detail::folder_toolbox::described();
}

TACENDA_BODY tool single_folder_tool() {
  tool single{detail::single_tool_name, "Read and write the memory folder. The commands are:",
              schema_of({{"command", "string", "What to do"}})};
  auto& properties = single.input_schema["properties"];
  for (const auto& each : folder_tools()) {
    std::string names;
    for (const auto& argument : each.input_schema.at("properties").items()) {
      detail::add_to_list(names, argument.key());
      properties[argument.key()] = argument.value();
    }
    properties["command"]["enum"].push_back(each.name);
    single.description.append("\n")
        .append(each.name)
        .append(" (")
        .append(names)
        .append("): ")
        .append(each.description);
  }
  return single;
}

}  // namespace tacenda::tools
