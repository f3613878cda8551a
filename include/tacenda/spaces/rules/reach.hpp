#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/spaces/rules/access_list.hpp>

#include <optional>
#include <span>
#include <string>
#include <string_view>

/// Which of a space's items a caller, or a whole room, can read.
namespace tacenda::detail {

struct reach {
  bool open = false;
  std::optional<std::string> only_author{};  ///< as `party::str` spells it

  [[nodiscard]] bool includes(std::string_view author) const;
};

/// For a caller who was let in. In an individual space that gives only their own items, unless
/// their user is its sole owner, or they hold a grant to read, or are root.
reach reach_of(const caller_view& who, const access_list& space, timestamp now);

/// What every one of `users` could reach through the agent. With no user, nothing.
reach reach_of_all(std::span<const user_id> users, caller_view through, const access_list& space,
                   timestamp now);

/// What anyone at all in the organisation could reach through the agent, by role: the wildcard must
/// open the space, and no user's record close it.
reach reach_of_everyone(caller_view through, const access_list& space, timestamp now);

/// What a user whom the space does not name can do there, alone or through some agent.
struct stranger_rights {
  bool add = false;
  bool revise_others = false;
};

stranger_rights rights_of_strangers(const access_list& space, timestamp now);

/// Whether nobody but this user can read the space.
bool is_private_to(std::string_view user, const access_list& space, timestamp now);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/spaces/rules/reach.ipp>
#endif
