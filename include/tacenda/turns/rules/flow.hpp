#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/concepts/trust.hpp>
#include <tacenda/turns/label.hpp>
#include <tacenda/turns/rules/person.hpp>
#include <tacenda/turns/taint.hpp>

#include <span>
#include <utility>
#include <vector>

/// How restrictions pass from what was read to what is written.
namespace tacenda::detail {

/// What one text that a turn read brings with it.
struct reading {
  tacenda::trust trust = trust::third_party;
  tacenda::band band = band::unknown;
  bool room_only = false;
  account_id author{};
  std::span<const account_id> speakers{};
  bool inherited = false;    ///< it may itself repeat someone else's confidence
  workspace_id workspace{};  ///< of its label, if it is someone else's text
  workspace_id bound{};      ///< of someone else's text that it may repeat
};

/// Two workspaces leave nowhere to share to.
void bind_to(taint& seen, const workspace_id& workspace);

/// Notes that something was read whose restriction has this band.
void narrow_to(taint& seen, band of, const workspace_id& workspace);

/// The same for sources. The room's `own` is only kept, since it counts in other rooms.
void narrow_to(taint& seen, std::span<const source_restriction> sources, const source_id& own);

void absorb(taint& seen, const reading& text);
void absorb(taint& seen, const taint& more);

/// Whether what `writer` writes with this taint may repeat another's confidence.
bool inherits(const taint& seen, const person& writer);

/// Whether what `writer` writes is held back further with the taint `after` than it was `before`.
[[nodiscard]] bool is_worse(const taint& after, const taint& before, const person& writer);

/// A label with every restriction of both. Audiences and guests meet account by account.
label meet(const label& left, const label& right);

/// Two accounts of one person: one of each audience.
using linked_pair = std::pair<account_id, account_id>;

/// A pair for each of `people` who is in both audiences, but by no one account.
std::vector<linked_pair> links_between(const account_set& left, const account_set& right,
                                       std::span<const person> people);

/// All that a derived memory takes from a source.
struct provenance {
  tacenda::label label;
  account_id author;
  trust ceiling = trust::third_party;
  account_set speakers;
  bool broadcast = false;
  bool inherited = false;
  workspace_id bound;
};

provenance meet(const provenance& left, const provenance& right);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/turns/rules/flow.ipp>
#endif
