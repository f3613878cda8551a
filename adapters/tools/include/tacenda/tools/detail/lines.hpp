#pragma once

#include <tacenda/text/validate.hpp>

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Viewing and editing a file's text, whose own line ends are kept and never shown.
namespace tacenda::tools::detail {

using namespace tacenda::detail;

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

inline std::string_view unmarked(std::string_view text) {
  return text.substr(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

/// Each with its end.
inline std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  for (text = unmarked(text); !text.empty(); text.remove_prefix(lines.back().size())) {
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
  }
  return lines;
}

inline std::string_view without_end(std::string_view line) {
  return line.substr(0, line.find_last_not_of("\r\n") + 1);
}

/// `range` is the first and the last line, from 1, or -1 for the end.
inline std::string numbered(std::string_view text, std::span<const std::int64_t> range) {
  const auto lines = lines_of(text);
  if (range.size() != 2 || range[0] < 1 ||
      range[0] > std::max<std::int64_t>(std::ssize(lines), 1) ||
      (range[1] != -1 && range[1] < range[0])) {
    refuse_field("view_range",
                 "must be a first and a last line; the file has " + std::to_string(lines.size()));
  }
  std::string shown;
  for (auto number = range[0];
       number <= std::ssize(lines) && (range[1] == -1 || number <= range[1]); ++number) {
    const auto line = lines[static_cast<std::size_t>(number - 1)];
    shown.append(std::to_string(number)).append("\t").append(without_end(line)).append("\n");
  }
  return shown;
}

/// A model's text, with the line ends that the file starts with.
inline std::string ended_like(std::string_view file, std::string_view text) {
  const bool crlf = file.substr(0, file.find('\n') + 1).ends_with("\r\n");
  std::string ended;
  for (const char each : text) {
    ended.append(crlf && each == '\n' && !ended.ends_with('\r') ? "\r" : "").push_back(each);
  }
  return ended;
}

inline std::string replaced_once(std::string text, std::string_view old_text,
                                 std::string_view new_text) {
  const auto sought = text.find(old_text) == std::string::npos || old_text.starts_with('\n')
                          ? ended_like(text, old_text)
                          : std::string{old_text};
  const auto at = text.find(sought);
  if (sought.empty() || at == std::string::npos || at != text.rfind(sought)) {
    refuse_field("old_str", at == std::string::npos
                                ? "is not in the file"
                                : "must occur just once; include more of its surroundings");
  }
  return text.replace(at, sought.size(), ended_like(text, new_text));
}

/// Whether both texts have so many lines, and those are the same.
inline bool start_alike(std::string_view one, std::string_view other, std::size_t count) {
  const auto left = lines_of(one);
  const auto right = lines_of(other);
  return count <= std::min(left.size(), right.size()) &&
         std::ranges::equal(std::span{left}.first(count), std::span{right}.first(count), {},
                            without_end, without_end);
}

/// Line 0 is before the first.
inline std::string inserted_after(std::string text, std::size_t line, std::string added) {
  const auto lines = lines_of(text);
  if (line > lines.size()) {
    refuse_field("insert_line", "must be from 0 to " + std::to_string(lines.size()));
  }
  const auto at = line == lines.size() ? text.size()
                                       : static_cast<std::size_t>(lines[line].data() - text.data());
  added.append(added.ends_with('\n') ? "" : "\n");
  added.insert(0, line == 0 || lines[line - 1].ends_with('\n') ? "" : "\n");
  return text.insert(at, ended_like(text, added));
}

}  // namespace tacenda::tools::detail
