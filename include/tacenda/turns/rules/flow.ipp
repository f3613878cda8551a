#pragma once

#include <tacenda/concepts/empty_ids.hpp>
#include <tacenda/turns/rules/flow.hpp>

#include <range/v3/range/conversion.hpp>
#include <range/v3/view/set_algorithm.hpp>

#include <algorithm>

namespace tacenda::detail {

TACENDA_BODY void bind_to(taint& seen, const workspace_id& workspace) {
  if (!workspace.empty()) {
    seen.unshareable = seen.unshareable || (!seen.workspace.empty() && seen.workspace != workspace);
    seen.workspace = workspace;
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
}

TACENDA_BODY bool inherits(const taint& seen, const person& writer) {
  return seen.unshareable ||
         !std::ranges::all_of(seen.confidants, [&](const auto& each) { return writer.has(each); });
}

TACENDA_BODY label meet(const label& left, const label& right) {
  if (left.unknown || right.unknown || clash(left.workspace, right.workspace) ||
      clash(left.room, right.room)) {
    return {};
  }
  label both{false, either(left.workspace, right.workspace), either(left.audience, right.audience),
             either(left.room, right.room)};
  if (!left.audience.empty() && !right.audience.empty()) {
    both.audience =
        ranges::views::set_intersection(left.audience, right.audience) | ranges::to<account_set>;
    return both.audience.empty() ? label{} : both;
  }
  return both;
}

TACENDA_BODY std::vector<linked_pair> links_between(const account_set& left,
                                                    const account_set& right,
                                                    std::span<const person> people) {
  std::vector<linked_pair> pairs;
  for (const auto& them : people) {
    const person here{ranges::views::set_intersection(them.accounts, left) |
                      ranges::to<account_set>};
    const auto there = std::ranges::find_if(
        them.accounts, [&](const auto& each) { return contains(right, each); });
    if (here.exists() && there != them.accounts.end() && !here.is_among(right)) {
      pairs.emplace_back(here.accounts.front(), *there);
    }
  }
  return pairs;
}

TACENDA_BODY provenance meet(const provenance& left, const provenance& right) {
  return {
      .label = meet(left.label, right.label),
      .author = left.author == right.author ? left.author : account_id{},
      .ceiling = std::min(left.ceiling, right.ceiling),
      .speakers = ranges::views::set_union(left.speakers, right.speakers) | ranges::to<account_set>,
      .broadcast = left.broadcast || right.broadcast,
      .inherited = left.inherited || right.inherited || clash(left.bound, right.bound),
      .bound = either(left.bound, right.bound)};
}

}  // namespace tacenda::detail
