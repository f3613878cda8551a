#pragma once

#include <tacenda/json/parse.hpp>
#include <tacenda/slack/detail/export_files.hpp>
#include <tacenda/slack/detail/users.hpp>
#include <tacenda/slack/options.hpp>
#include <tacenda/turns/detail/import_run.hpp>

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace tacenda::slack::detail {

/// The workspace that an export is of: the agent's, or else the one that most of the list is in.
/// An organisation's list is the same for each of its workspaces, so there a majority says nothing.
inline std::optional<std::string> home_team(const std::vector<user>& users, const std::string& self,
                                            bool organisation_list) {
  std::map<std::string, std::size_t> sizes;
  std::size_t all = 0;
  for (const auto& one : users) {
    if (one.id == self && one.teams.size() == 1) {
      return one.teams.front();
    }
    for (const auto& team : one.teams) {
      sizes[team] += one.guest ? 0 : 1;
      all += one.guest ? 0 : 1;
    }
  }
  for (const auto& [team, size] : sizes) {
    if (sizes.size() == 1 || (!organisation_list && 2 * size > all)) {
      return team;
    }
  }
  return std::nullopt;
}

/// One such account can make years of a channel unknown, so the summary says what would help.
inline void warn_of_deactivated(const std::vector<user>& users, const std::string& file,
                                import_run& run) {
  const auto unproven = [](const user& one) { return one.deactivated && one.guest; };
  if (const auto first = std::ranges::find_if(users, unproven); first != users.end()) {
    run.warn("deactivated accounts count as guests (" +
             std::to_string(std::ranges::count_if(users, unproven)) + ", such as " +
             json::quoted_name(first->id) +
             R"() unless "is_restricted" and "is_ultra_restricted" are false for them in )" +
             json::quoted_name(file));
  }
}

inline people read_people(const export_files& files, const std::string& root,
                          const import_options& options, import_run& run) {
  const bool organisation_list = !files.contains(root + "users.json");
  const auto file = root + (organisation_list ? "org_users.json" : "users.json");
  const auto users = files.read_list(file, read_user);
  const auto team = options.team ? options.team : home_team(users, options.self, organisation_list);
  if (!team) {
    raise_at(file, "it does not show which workspace the export is of; give the team id");
  }
  people found{users, *team, options.self};
  if (!found.listed(options.self)) {
    run.warn("the agent's account " + json::quoted_name(options.self) + " is not in " +
             json::quoted_name(file) + "; the workspace is taken to be " +
             json::quoted_name(*team));
  }
  warn_of_deactivated(users, file, run);
  return found;
}

}  // namespace tacenda::slack::detail
