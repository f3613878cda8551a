#pragma once

#include <tacenda/json/object.hpp>
#include <tacenda/slack/detail/conversation.hpp>
#include <tacenda/slack/detail/membership.hpp>
#include <tacenda/slack/detail/reply.hpp>
#include <tacenda/slack/detail/users.hpp>
#include <tacenda/slack/evidence.hpp>

#include <algorithm>

namespace tacenda::slack {

namespace detail {

inline void check(const installation& agent) {
  check_self(agent.self);
  if (!agent.team.starts_with('T') || agent.team.find(':') != std::string::npos) {
    tacenda::detail::raise(errc::invalid, "team", "the team must be a workspace id, such as T042");
  }
}

inline evidence proven_by(const replies& from, const installation& agent,
                          std::vector<error>& gaps) {
  check(agent);
  const auto kind = read_reply("conversations.info", from.info, [&](json::object& reply) {
                      return read_kind(reply, agent.team);
                    }).value();
  const auto members = read_membership(from.members, gaps);
  const people users{read_user_replies(from.users, gaps), agent.team, agent.self};
  const auto unlisted = std::ranges::find_if(
      members.ids, [&](const auto& id) { return users.is_reader(id) && !users.listed(id); });
  if (unlisted != members.ids.end()) {
    gaps.push_back({errc::not_found, "user_record",
                    "the member " + json::quoted_name(*unlisted) + " has no user record"});
  }
  const bool outsider =
      std::ranges::any_of(members.ids, [&](const auto& id) { return users.is_outsider(id); });
  // The replies are of different moments, so a member can show sharing that the flags do not yet.
  const bool shared = kind.shared || std::ranges::any_of(members.ids, [&](const auto& id) {
                        return users.is_foreign(id);
                      });
  // Each side of a shared channel sets its own privacy, so more than its members may read it.
  const bool members_only = kind.is_private && !(kind.shape == shape::channel && shared);
  return {.shape = kind.shape,
          .visibility = kind.is_private ? visibility::private_ : visibility::workspace,
          .workspace = users.workspace(),
          .external = shared || outsider || !members.whole,
          .readers = users.readers(members.ids),
          .complete = members_only && members.whole};
}

}  // namespace detail

TACENDA_BODY assessment assess(const replies& from, const installation& agent) {
  assessment found;
  const auto proven = tacenda::detail::guarded(
      [&] { found.evidence = detail::proven_by(from, agent, found.gaps); });
  if (!proven) {
    // It may be the principal's DM, which must not lose its down-scope.
    found.evidence = {.shape = shape::direct};
    found.gaps.push_back(proven.error());
  }
  return found;
}

}  // namespace tacenda::slack
