#pragma once

#include <tacenda/json/parse.hpp>

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <map>
#include <string>
#include <string_view>
#include <vector>

/// Block Kit and attachments, rewritten in the markup of a message's `text`. Slack adds kinds of
/// block often, and none bears on who reads, so what is not understood is passed over.
namespace tacenda::slack::detail {

inline bool is_blank(std::string_view text) {
  return text.find_first_not_of(" \t\r\n") == std::string_view::npos;
}

/// The field, or null. `node` need not be an object.
inline const json::value& part_of(const json::value& node, std::string_view name) {
  static const json::value none;
  const auto found = node.find(name);
  return found == node.end() ? none : *found;
}

inline std::string string_in(const json::value& node, std::string_view name) {
  const auto& part = part_of(node, name);
  return part.is_string() ? part.get<std::string>() : "";
}

inline std::string escaped(std::string text) {
  boost::replace_all(text, "&", "&amp;");
  boost::replace_all(text, "<", "&lt;");
  boost::replace_all(text, ">", "&gt;");
  return text;
}

/// Those that are not blank, with `between` among them.
inline std::string joined(const std::vector<std::string>& pieces, std::string_view between = "\n") {
  std::string all;
  for (const auto& piece : pieces) {
    if (!is_blank(piece)) {
      all += all.empty() || all.ends_with(between) ? "" : between;
      all += piece;
    }
  }
  return all;
}

/// What `show` makes of each item of a list.
template <class Show>
std::vector<std::string> each_shown(const json::value& list, Show show) {
  std::vector<std::string> pieces;
  if (list.is_array()) {
    pieces.reserve(list.size());
    for (const auto& item : list) {
      pieces.push_back(show(item));
    }
  }
  return pieces;
}

inline std::string link_markup(const std::string& url, const std::string& label) {
  return url.empty() ? label : "<" + escaped(url) + (label.empty() ? "" : "|") + label + ">";
}

/// One element within a line of rich text.
inline std::string run_markup(const json::value& run) {
  struct form {
    const char* before;
    const char* field;
    const char* after;
  };
  static const std::map<std::string_view, form> forms{
      {"user", {"<@", "user_id", ">"}},    {"channel", {"<#", "channel_id", ">"}},
      {"broadcast", {"<!", "range", ">"}}, {"usergroup", {"<!subteam^", "usergroup_id", ">"}},
      {"emoji", {":", "name", ":"}},       {"date", {"", "fallback", ""}},
      {"color", {"", "value", ""}},
  };
  if (const auto found = forms.find(string_in(run, "type")); found != forms.end()) {
    const auto& [before, field, after] = found->second;
    return before + escaped(string_in(run, field)) + after;
  }
  return link_markup(string_in(run, "url"), escaped(string_in(run, "text")));
}

inline std::string block_markup(const json::value& block);

/// An empty cell keeps its place, so that the others stay under their headings.
inline std::string row_markup(const json::value& row) {
  const auto cells = each_shown(row, block_markup);
  if (std::ranges::all_of(cells, is_blank)) {
    return "";
  }
  std::string line;
  for (const auto& cell : cells) {
    line += (&cell == cells.data() ? "" : " | ") + cell;
  }
  return line;
}

/// A block, a part of one, or a list of either.
inline std::string block_markup(const json::value& block) {
  if (block.is_string()) {
    return escaped(block.get<std::string>());
  }
  if (!block.is_object()) {
    return joined(each_shown(block, block_markup));
  }
  const auto type = string_in(block, "type");
  if (type == "actions" || type == "context_actions" || type == "input") {
    return "";
  }
  if (type == "mrkdwn") {
    return string_in(block, "text");
  }
  if (type == "plain_text") {
    // It has no markup, but may have escapes.
    return boost::replace_all_copy(string_in(block, "text"), "<", "&lt;");
  }
  if (type == "raw_number" && part_of(block, "value").is_number() && !block.contains("text")) {
    return part_of(block, "value").dump();
  }
  if (type == "rich_text_section" || type == "rich_text_quote" ||
      type == "rich_text_preformatted") {
    std::string line;
    for (const auto& run : each_shown(part_of(block, "elements"), run_markup)) {
      line += run;
    }
    return line;
  }
  std::vector<std::string> parts;
  for (const auto* name : {"title", "subtitle", "caption", "text", "body", "description", "fields",
                           "elements", "child_blocks"}) {
    if (const auto& part = part_of(block, name); !part.is_null()) {
      parts.push_back(block_markup(part));
    }
  }
  parts.push_back(joined(each_shown(part_of(block, "rows"), row_markup)));
  return joined(parts);
}

/// Nothing for the preview of a page or of another message: those are not the author's words.
inline std::string attachment_markup(const json::value& attachment) {
  for (const auto* mark : {"from_url", "original_url", "app_unfurl_url", "service_name", "is_share",
                           "is_msg_unfurl", "is_reply_unfurl", "is_app_unfurl"}) {
    if (const auto& given = part_of(attachment, mark); !given.is_null() && given != false) {
      return "";
    }
  }
  const auto text = [&](std::string_view name) { return string_in(attachment, name); };
  const auto field_markup = [](const json::value& field) {
    return joined({string_in(field, "title"), string_in(field, "value")}, ": ");
  };
  const auto& blocks = part_of(attachment, "blocks");
  auto shown =
      joined({text("pretext"), link_markup(text("title_link"), text("title")), text("text"),
              joined(each_shown(part_of(attachment, "fields"), field_markup)), block_markup(blocks),
              text("footer")});
  return shown.empty() && blocks.empty() ? text("fallback") : shown;
}

}  // namespace tacenda::slack::detail
