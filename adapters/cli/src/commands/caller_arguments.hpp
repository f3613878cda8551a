#pragma once

#include "command.hpp"
#include "commands/routing_arguments.hpp"
#include "protocol/operation.hpp"

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

/// Subcommands on spaces turn their options into a line of `run`, so the two cannot disagree.
namespace tacenda::cli {

/// Does the work of one line, and returns the fields of its reply. Throws `failure`.
inline json::value perform(session& now, const json::value& line) {
  json::object fields{line};
  return read_action(fields)(now);
}

/// Leaves an option that was not given out of the line, where null can have a meaning.
inline void set_given(json::value& line, const char* name, const std::optional<std::string>& text) {
  if (text) {
    line[name] = *text;
  }
}

/// The `NAME=VALUE` settings of an option, as an object. Throws `failure`.
inline json::value pairs_of(const std::string& flag, const std::vector<std::string>& settings) {
  auto pairs = json::value::object();
  for (const auto& setting : settings) {
    const auto sign = setting.find('=');
    if (sign == std::string::npos ||
        !pairs.emplace(setting.substr(0, sign), setting.substr(sign + 1)).second) {
      detail::raise(errc::invalid, "usage", flag + " takes NAME=VALUE, with each name once");
    }
  }
  return pairs;
}

/// The options that say who calls, and where they stand.
struct caller_arguments {
  database_arguments db;
  std::string org = caller{}.org.str();
  std::optional<std::string> user;
  std::optional<std::string> agent;
  std::optional<std::string> session_name;
  std::string role{name_of(caller{}.role)};
  std::vector<std::string> at;
  routing_arguments rules;

  /// A line with this caller.
  [[nodiscard]] json::value line(const char* op, json::value fields = json::value::object()) const {
    if (!user && !agent) {
      detail::raise(errc::invalid, "usage", "say who calls, with --user, --agent or both");
    }
    fields["op"] = op;
    auto& who = fields["caller"] = {{"org", org}, {"role", role}};
    set_given(who, "user", user);
    set_given(who, "agent", agent);
    set_given(who, "session", session_name);
    if (!at.empty()) {
      fields["coordinates"] = pairs_of("--at", at);
    }
    return fields;
  }

  [[nodiscard]] session open(if_missing absent = if_missing::refuse) const {
    session now{open_services(db, absent, {.routing = rules.load()})};
    if (absent == if_missing::refuse) {
      warn_if_absent(now.data, org_id{org});
    }
    return now;
  }

  [[nodiscard]] std::vector<option> place_flags(bool needs_db = true) {
    return joined(db.flags(needs_db ? nullptr : "all spaces are open"),
                  {{"--org", &org, "The organisation"}});
  }

  [[nodiscard]] std::vector<option> caller_flags(bool needs_db = true) {
    return joined(place_flags(needs_db),
                  {{"--user", &user, "Call as this user"},
                   {"--agent", &agent, "Call as, or through, this agent"},
                   {"--role", &role, "The caller's rank", false, choices_of<org_role>()}});
  }

  [[nodiscard]] std::vector<option> standing_flags() {
    return {{"--at", &at, "A coordinate, as in project=apollo; repeat it"},
            {"--session", &session_name, "The caller's session"}};
  }
};

/// Prints a reply as JSON, or has `print` do it.
inline void report(const json::value& reply, format style,
                   const std::function<void(const json::value&)>& print) {
  if (style == format::json) {
    print_reply(succeeded(reply));
  } else {
    print(reply);
  }
}

}  // namespace tacenda::cli
