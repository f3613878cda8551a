#pragma once

#include <tacenda/concepts/error.hpp>
#include <tacenda/json/object.hpp>
#include <tacenda/json/parse.hpp>
#include <tacenda/slack/detail/users.hpp>

#include <concepts>
#include <string>
#include <string_view>

namespace tacenda::slack::detail {

/// What `read` makes of a reply that says `ok`. An error's message begins with the method.
template <std::invocable<json::object&> Read>
auto read_reply(std::string_view method, std::string_view body, Read read) {
  auto found = tacenda::detail::guarded([&] {
    const auto parsed = json::parse(body);
    json::object fields{parsed.value()};
    if (!fields.required<bool>("ok")) {
      tacenda::detail::raise(errc::unavailable, "slack_error",
                             "Slack answered " + json::quoted_name(text_field(fields, "error")));
    }
    return read(fields);
  });
  if (!found) {
    auto cause = found.error();
    cause.message = std::string{method} + ": " + cause.message;
    return decltype(found){cause};
  }
  return found;
}

inline std::string read_cursor(json::object& reply) {
  return nested(reply, "response_metadata").required<std::string>("next_cursor");
}

}  // namespace tacenda::slack::detail
