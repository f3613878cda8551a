#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/concepts/schema/sources.hpp>
#include <tacenda/turns/label.hpp>
#include <tacenda/turns/rules/room.hpp>
#include <tacenda/turns/taint.hpp>

#include <map>
#include <optional>
#include <vector>

namespace tacenda::detail {

/// The label of what is learned in a room that is frozen.
[[nodiscard]] label label_in(const room& here, bool room_only);

/// The same for any room. `seen` has taken in its sources as they stand now.
[[nodiscard]] label label_in(const room& here, const taint& seen);

/// What must cover a destination for a taint that was passed in. It names no text, so what is
/// narrower than a workspace is kept to this room's readers, or to no one if they are not named.
[[nodiscard]] std::vector<label> labels_of(const taint& carried, const room& here);

/// For each group, those of a room's accounts that are in it, directly or through another.
using memberships = std::map<group_id, account_set>;

struct hearing {
  hearing_rule rule = hearing_rule::unknown;
  account_id reader{};  ///< one who is not covered, if the room names any
  std::optional<source_restriction> source{};
};

/// The one rule of who hears what, for a label's frozen restrictions. `admitted` were let into its
/// audience afterwards.
[[nodiscard]] hearing hearing_of(const label& memory, const room& here,
                                 const account_set& admitted);

/// The same for one of its sources, which has these `readers`.
[[nodiscard]] hearing hearing_of(const source_restriction& source,
                                 const schema::source_row& readers, const room& here,
                                 const memberships& groups, const account_set& admitted);

/// Whom a label covers at one moment.
struct hearers {
  workspace_id workspace{};
  std::vector<person> guests{};
  std::optional<std::vector<person>> audience{};
  conversation_id room{};
};

/// Whether someone who is among `before` could not hear what is written here with the label
/// `after`.
[[nodiscard]] bool narrows(const hearers& before, const room& here, const label& after);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/turns/rules/eligibility.ipp>
#endif
