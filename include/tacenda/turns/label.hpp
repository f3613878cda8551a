#pragma once

#include <tacenda/concepts/evidence.hpp>
#include <tacenda/concepts/ids.hpp>
#include <tacenda/concepts/names.hpp>

#include <vector>

namespace tacenda {

/// Who may hear a revision: every restriction that is not empty must hold. With none, it is public.
/// It is derived from evidence and frozen; no call takes one.
struct label {
  bool unknown = true;  ///< nothing was proven about who could read, so it is not recalled
  workspace_id workspace{};
  std::vector<account_id> audience{};  ///< sorted
  conversation_id room{};

  [[nodiscard]] tacenda::band band() const {
    if (unknown) {
      return band::unknown;
    }
    if (!audience.empty()) {
      return band::confidential;
    }
    return workspace.empty() ? band::public_ : band::workspace;
  }

  friend bool operator==(const label&, const label&) = default;
};

/// The rule that admits a memory to a room, or the first that withholds it.
enum class hearing_rule {
  eligible,        ///< every restriction holds
  admitted,        ///< as `eligible`, but only because a reader was admitted
  recall_unknown,  ///< it is unknown, and the agent is set to recall that where it was learned
  unknown,
  workspace,
  audience,
  room,
  downscope,
  retired,      ///< a source of it was revised, or a link that it rested on undone
  compromised,  ///< an account wrote it that was then unlinked as compromised
  not_engaged,  ///< the agent only observes the one who asks
  space,        ///< it is an item of a space, and not everyone here can read it there
};
BOOST_DESCRIBE_ENUM(hearing_rule, eligible, admitted, recall_unknown, unknown, workspace, audience,
                    room, downscope, retired, compromised, not_engaged, space)

namespace detail {

[[nodiscard]] constexpr bool is_heard(hearing_rule rule) {
  return rule == hearing_rule::eligible || rule == hearing_rule::admitted ||
         rule == hearing_rule::recall_unknown;
}

}  // namespace detail

}  // namespace tacenda
