#pragma once

#include <tacenda/concepts/error.hpp>
#include <tacenda/json/object.hpp>
#include <tacenda/slack/detail/body.hpp>
#include <tacenda/slack/detail/moment.hpp>
#include <tacenda/slack/detail/users.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace tacenda::slack::detail {

/// One item of a daily file.
struct record {
  enum class kind {
    said,
    comment,  ///< on a file; Slack showed it wherever the file was, so it proves no presence
    joined,
    left,
    made_public,
    deletion,
    bot,
    notice,
  };

  kind what = kind::notice;
  std::string user{};
  std::string ts{};
  std::optional<moment> at{};
  std::optional<moment> edited{};
  std::optional<moment> deletes{};
  std::string text{};           ///< still in Slack's markup
  bool from_elsewhere = false;  ///< it is stamped with another team
};

/// A subtype that is not known here is a notice, so nothing new is taken for a person's words.
inline record::kind kind_of(std::string_view subtype) {
  using enum record::kind;
  static const std::map<std::string_view, record::kind> kinds{
      {"", said},
      {"file_share", said},
      {"me_message", said},
      {"thread_broadcast", said},
      {"reply_broadcast", said},
      {"file_comment", comment},
      {"channel_join", joined},
      {"group_join", joined},
      {"channel_leave", left},
      {"group_leave", left},
      {"channel_convert_to_public", made_public},
      {"message_deleted", deletion},
      {"bot_message", bot},
  };
  const auto found = kinds.find(subtype);
  return found == kinds.end() ? notice : found->second;
}

/// Slack stamps a message with the teams of its author and of the side that it was posted from.
inline bool is_from_elsewhere(json::object& fields, const people& users) {
  const auto author = text_field(fields, "user");
  return std::ranges::any_of(std::array{"user_team", "source_team", "team"}, [&](const char* name) {
    return users.is_foreign_stamp(text_field(fields, name), author);
  });
}

/// An app's post may name no user. The agent's is then known by its `bot_id`.
inline std::string read_author(json::object& fields, const people& users) {
  const auto named = text_field(fields, "user");
  return named.empty() && users.is_own_app(text_field(fields, "bot_id")) ? users.self() : named;
}

/// Fills in what a person or the agent wrote.
inline void read_words(json::object& fields, const people& users, record& found) {
  if (found.what == record::kind::comment) {
    auto comment = nested(fields, "comment");
    found.user = comment.optional<std::string>("user").value_or(found.user);
  }
  if (users.is_other_bot(found.user, fields.find("bot_id") != nullptr)) {
    found.what = record::kind::bot;
    return;
  }
  if (found.at) {
    found.ts = fields.required<std::string>("ts");
  }
  found.text = read_body(fields);
  if (fields.find("edited") != nullptr) {
    auto edit = nested(fields, "edited");
    found.edited = moment_field(edit, "ts").value_or(moment::max() - moment::duration{1});
  }
}

inline record read_record(json::object& fields, const people& users) {
  using enum record::kind;
  record found{.what = kind_of(text_field(fields, "subtype")),
               .at = moment_field(fields, "ts"),
               .from_elsewhere = is_from_elsewhere(fields, users)};
  if (found.what == bot && read_author(fields, users) == users.self()) {
    found.what = said;
  }
  if (found.what == said || found.what == comment) {
    found.user = read_author(fields, users);
    read_words(fields, users, found);
  } else if (found.what == deletion) {
    found.deletes =
        moment_field(fields, fields.find("deleted_ts") != nullptr ? "deleted_ts" : "original_ts");
  } else if (found.what == joined || found.what == left || found.what == made_public) {
    if (!found.at) {
      tacenda::detail::raise(errc::invalid, "slack_export",
                             "a change of readers has no valid \"ts\"");
    }
    found.user = text_field(fields, "user");
  }
  return found;
}

}  // namespace tacenda::slack::detail
