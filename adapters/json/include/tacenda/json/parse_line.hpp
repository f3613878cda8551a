#pragma once

#include <tacenda/concepts/error.hpp>
#include <tacenda/concepts/limits.hpp>
#include <tacenda/json/mistakes.hpp>
#include <tacenda/json/parse.hpp>

#include <string>
#include <string_view>

namespace tacenda::json {

/// Parses a line of JSON Lines, which must be an object. Where the line shows a usual mistake, the
/// error names it and the remedy.
[[nodiscard]] inline result<value> parse_line(std::string_view text, const limits& bounds = {}) {
  auto parsed = parse(text, bounds);
  if (parsed ? parsed->is_object() : parsed.error().rule != "json") {
    return parsed;
  }
  auto cause = parsed ? error{errc::invalid, "field_type", "a JSON object is expected here"}
                      : parsed.error();
  if (const auto mistake = mistake_in_line(text); !mistake.empty()) {
    cause.message += ": " + std::string{mistake};
  }
  return cause;
}

}  // namespace tacenda::json
