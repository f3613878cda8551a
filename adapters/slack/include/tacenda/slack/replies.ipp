#pragma once

#include <tacenda/slack/detail/reply.hpp>
#include <tacenda/slack/replies.hpp>

namespace tacenda::slack {

TACENDA_BODY std::optional<std::string> next_cursor(std::string_view body) {
  const auto cursor = detail::read_reply("paging", body, detail::read_cursor);
  return cursor && !cursor->empty() ? std::optional{*cursor} : std::nullopt;
}

}  // namespace tacenda::slack
