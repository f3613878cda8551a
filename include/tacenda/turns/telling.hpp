#pragma once

#include <tacenda/concepts/evidence.hpp>
#include <tacenda/concepts/ids.hpp>

#include <variant>
#include <vector>

namespace tacenda {

/// Where a tool would send text: a conversation, or a room that only this evidence describes. One
/// that was never reported has unknown readers. The web is a public room.
using destination = std::variant<conversation_id, evidence>;

/// Whether everyone at a destination could hear all that a turn has read. A refusal lists what is
/// in the way, all of which the turn's own room has heard. A taint that was passed in has no id.
struct telling {
  bool allowed = false;
  std::vector<memory_id> blockers{};  ///< memories, messages and items, sorted
  std::vector<stamp_id> stamps{};     ///< those that `saw` was given, sorted
};

}  // namespace tacenda
