#pragma once

#include <tacenda/concepts/empty_ids.hpp>
#include <tacenda/turns/rules/flow.hpp>

#include <algorithm>
#include <iterator>

namespace tacenda::detail {

TACENDA_BODY void bind_to(taint& seen, const workspace_id& workspace) {
  if (!workspace.empty()) {
    seen.unshareable = seen.unshareable || (!seen.workspace.empty() && seen.workspace != workspace);
    seen.workspace = workspace;
  }
}

inline void narrow_to(taint& seen, coverage covers, const workspace_id& workspace) {
  seen.narrowest =
      clash(seen.covered, workspace) ? coverage::fewer : std::min(seen.narrowest, covers);
  seen.covered = either(seen.covered, workspace);
  if (seen.narrowest == coverage::fewer) {
    seen.covered = {};
    seen.sources.clear();
  }
}

TACENDA_BODY void narrow_to(taint& seen, band of, const workspace_id& workspace) {
  if (of != band::public_) {
    narrow_to(seen, of == band::workspace ? coverage::workspace : coverage::fewer, workspace);
  }
}

TACENDA_BODY void narrow_to(taint& seen, std::span<const source_restriction> sources,
                            const source_id& own) {
  for (const auto& each : sources) {
    if (seen.narrowest != coverage::fewer) {
      seen.sources.insert(each.id);
    }
    if (each.id != own) {
      narrow_to(seen, each.band, each.workspace);
    }
  }
}

TACENDA_BODY void absorb(taint& seen, const reading& text) {
  seen.lowest = std::min(seen.lowest, text.trust);
  if (text.trust == trust::participant) {
    seen.speakers.insert(text.author);
    seen.speakers.insert(text.speakers.begin(), text.speakers.end());
  }
  bind_to(seen, text.workspace);
  bind_to(seen, text.bound);
  // An unknown memory is only ever heard where it was learned.
  const bool stays_in_room = text.room_only || text.band == band::unknown;
  seen.room_only = seen.room_only || stays_in_room;
  if (!stays_in_room && text.band != band::confidential && !text.inherited) {
    return;
  }
  if (text.inherited || text.author.empty()) {
    seen.unshareable = true;
  } else {
    seen.confidants.insert(text.author);
  }
}

TACENDA_BODY void absorb(taint& seen, const taint& more) {
  seen.lowest = std::min(seen.lowest, more.lowest);
  seen.room_only = seen.room_only || more.room_only;
  seen.speakers.insert(more.speakers.begin(), more.speakers.end());
  seen.confidants.insert(more.confidants.begin(), more.confidants.end());
  seen.unshareable = seen.unshareable || more.unshareable;
  seen.personal_only = seen.personal_only || more.personal_only;
  bind_to(seen, more.workspace);
  seen.sources.insert(more.sources.begin(), more.sources.end());
  narrow_to(seen, more.narrowest, more.covered);
}

TACENDA_BODY bool inherits(const taint& seen, const person& writer) {
  return seen.unshareable ||
         !std::ranges::all_of(seen.confidants, [&](const auto& each) { return writer.has(each); });
}

TACENDA_BODY bool is_worse(const taint& after, const taint& before, const person& writer) {
  const auto is_known = [&](const account_id& speaker) {
    return writer.has(speaker) || before.speakers.contains(speaker);
  };
  const bool fewer_trust_it =
      before.lowest != trust::third_party && !std::ranges::all_of(after.speakers, is_known);
  return after.lowest < before.lowest || fewer_trust_it || after.room_only != before.room_only ||
         inherits(after, writer) != inherits(before, writer) || after.workspace != before.workspace;
}

TACENDA_BODY label meet(const label& left, const label& right) {
  if (left.unknown || right.unknown || clash(left.workspace, right.workspace) ||
      clash(left.room, right.room)) {
    return {};
  }
  label all{false, either(left.workspace, right.workspace), either(left.audience, right.audience),
            either(left.room, right.room), either(left.guests, right.guests)};
  if (!left.workspace.empty() && !right.workspace.empty()) {
    all.guests = both(left.guests, right.guests);
  }
  std::ranges::set_union(left.sources, right.sources, std::back_inserter(all.sources), {},
                         &source_restriction::id, &source_restriction::id);
  if (!left.audience.empty() && !right.audience.empty()) {
    all.audience = both(left.audience, right.audience);
    return all.audience.empty() ? label{} : all;
  }
  return all;
}

TACENDA_BODY std::vector<linked_pair> links_between(const account_set& left,
                                                    const account_set& right,
                                                    std::span<const person> people) {
  std::vector<linked_pair> pairs;
  for (const auto& them : people) {
    const person here{both(them.accounts, left)};
    const auto there = std::ranges::find_if(
        them.accounts, [&](const auto& each) { return contains(right, each); });
    if (here.exists() && there != them.accounts.end() && !here.is_among(right)) {
      pairs.emplace_back(here.accounts.front(), *there);
    }
  }
  return pairs;
}

TACENDA_BODY provenance meet(const provenance& left, const provenance& right) {
  const auto ceiling = std::min(left.ceiling, right.ceiling);
  return {.label = meet(left.label, right.label),
          .author = left.author == right.author ? left.author : account_id{},
          .ceiling = ceiling,
          .speakers =
              ceiling == trust::third_party ? account_set{} : joined(left.speakers, right.speakers),
          .broadcast = left.broadcast || right.broadcast,
          .inherited = left.inherited || right.inherited || clash(left.bound, right.bound),
          .bound = either(left.bound, right.bound)};
}

}  // namespace tacenda::detail
