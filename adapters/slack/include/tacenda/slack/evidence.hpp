#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/concepts/error.hpp>
#include <tacenda/concepts/evidence.hpp>
#include <tacenda/slack/account.hpp>
#include <tacenda/slack/replies.hpp>

#include <string>
#include <vector>

namespace tacenda::slack {

/// Where the agent is installed.
struct installation {
  std::string team;  ///< the workspace's id, such as `T042`; never an organisation's
  std::string self;  ///< the agent's own user id, such as `U042`
};

/// What a set of replies proves.
struct assessment {
  tacenda::evidence evidence{};
  std::vector<error> gaps{};  ///< each reply that failed or was missing, for the host's log
};

/// The evidence that the replies prove. Report it whatever the gaps: there is no failure to return,
/// because a host that skipped the report would go on serving the room under its old evidence.
[[nodiscard]] assessment assess(const replies& from, const installation& agent);

}  // namespace tacenda::slack

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/slack/evidence.ipp>
#endif
