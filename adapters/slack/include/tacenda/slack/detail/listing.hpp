#pragma once

#include <tacenda/concepts/evidence.hpp>
#include <tacenda/concepts/ids.hpp>
#include <tacenda/json/object.hpp>
#include <tacenda/slack/detail/conversation.hpp>
#include <tacenda/slack/detail/export_files.hpp>
#include <tacenda/slack/detail/layout.hpp>
#include <tacenda/slack/detail/moment.hpp>
#include <tacenda/slack/detail/users.hpp>

#include <array>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace tacenda::slack::detail {

/// A conversation as the export lists it, on the day of the export.
struct listing {
  conversation_id id;
  std::string folder{};
  tacenda::shape shape = shape::channel;
  bool is_private = true;
  bool shared = false;  ///< with another workspace or organisation
  std::string creator{};
  moment created{};
  std::set<std::string> members{};
  bool has_members = false;  ///< the export gives `members`, even if it is empty
};

/// One of the files that list conversations.
struct listing_file {
  const char* name;
  tacenda::shape shape;
  bool is_private;
};

inline constexpr std::array listing_files{
    listing_file{"channels.json", shape::channel, false},
    listing_file{"groups.json", shape::channel, true},
    listing_file{"mpims.json", shape::group, true},
    listing_file{"dms.json", shape::direct, true},
};

inline bool names_another_team(json::object& fields, const people& users) {
  using ids = std::vector<std::string>;
  for (const auto* name :
       {"shared_team_ids", "connected_team_ids", "pending_connected_team_ids", "pending_shared"}) {
    for (const auto& team : fields.optional<ids>(name).value_or(ids{})) {
      if (team != users.workspace().str()) {
        return true;
      }
    }
  }
  return false;
}

inline listing read_listing(json::object& fields, const listing_file& file, const people& users) {
  listing found{
      .id = fields.required<conversation_id>("id"),
      .shape = file.shape,
      .is_private =
          file.is_private || any_flag(fields, {"is_private", "is_group", "is_mpim", "is_im"}),
      .shared = any_flag(fields,
                         {"is_shared", "is_ext_shared", "is_pending_ext_shared", "is_org_shared"}),
      .creator = text_field(fields, "creator"),
      .created = moment_field(fields, "created").value_or(moment{}),
  };
  if (file.shape == shape::channel) {
    found.shared = found.shared || is_record_channel(fields) || names_another_team(fields, users);
  }
  found.folder =
      file.shape == shape::direct ? found.id.str() : fields.required<std::string>("name");
  if (const auto members = fields.optional<std::vector<std::string>>("members")) {
    found.members = {members->begin(), members->end()};
    found.has_members = true;
  }
  return found;
}

inline std::vector<listing> read_listings(const export_files& files, const layout& where,
                                          const people& users) {
  std::vector<listing> all;
  std::set<conversation_id> ids;
  for (const auto& file : listing_files) {
    const auto name = where.root + file.name;
    if (!files.contains(name)) {
      if (!file.is_private) {
        raise_at(name, "the export lacks this file");
      }
      continue;
    }
    const auto read = [&](json::object& fields) { return read_listing(fields, file, users); };
    for (auto& one : files.read_list(name, read)) {
      if (!ids.insert(one.id).second) {
        raise_at(name, "the conversation " + json::quoted_name(one.id.str()) + " is listed twice");
      }
      one.shared = one.shared || (where.organisation && one.shape == shape::channel);
      all.push_back(std::move(one));
    }
  }
  return all;
}

}  // namespace tacenda::slack::detail
