#pragma once

#include <tacenda/concepts/empty_ids.hpp>
#include <tacenda/turns/rules/eligibility.hpp>

#include <algorithm>
#include <concepts>
#include <optional>
#include <span>
#include <utility>

namespace tacenda::detail {

TACENDA_BODY label label_in(const room& here, bool room_only) {
  const bool is_wide = here.band == band::workspace;
  return {.unknown = here.band == band::unknown,
          .workspace = is_wide ? here.workspace : workspace_id{},
          .audience = here.audience,
          .room = room_only ? here.id : conversation_id{},
          .guests = is_wide ? here.guests : account_set{}};
}

TACENDA_BODY label label_in(const room& here, const taint& seen) {
  if (here.source.empty()) {
    return label_in(here, seen.room_only);
  }
  label made{.unknown = false, .room = seen.room_only ? here.id : conversation_id{}};
  if (seen.narrowest == coverage::fewer) {
    made = label_in(here, seen.room_only);
  } else if (seen.narrowest == coverage::workspace) {
    made.workspace = seen.covered;
    made.guests = here.workspace == seen.covered ? here.guests : joined(here.audience, here.guests);
  }
  made.sources.push_back({here.source});
  return made;
}

TACENDA_BODY std::vector<label> labels_of(const taint& carried, const room& here) {
  std::vector<label> all{{.unknown = false, .workspace = carried.workspace},
                         {.unknown = false, .workspace = carried.covered}};
  for (const auto& source : carried.sources) {
    all.back().sources.push_back({source});
  }
  const bool is_confided = carried.unshareable || !carried.confidants.empty();
  if (carried.narrowest == coverage::fewer || carried.room_only ||
      (is_confided && carried.sources.empty())) {
    const bool fits_here = here.band == band::confidential || carried.room_only || !is_confided;
    all.push_back(fits_here ? label_in(here, carried.room_only) : label{});
  }
  return all;
}

/// Set if not everyone is covered: to one such reader, or to no account if none can be named.
using gap = std::optional<account_id>;

template <std::predicate<const person&> Covers>
gap gap_among(std::span<const person> people, Covers covers) {
  const auto left_out = std::ranges::find_if_not(people, covers);
  if (left_out == people.end()) {
    return std::nullopt;
  }
  return left_out->exists() ? left_out->accounts.front() : account_id{};
}

/// Names cover no room that is open to more than it lists.
template <std::predicate<const person&> Covers>
gap gap_in(const room& here, Covers covers) {
  return here.band == band::confidential ? gap_among(here.readers, covers)
                                         : gap_among(here.outsiders, covers).value_or(account_id{});
}

inline gap gap_in(const room& here, const workspace_id& workspace, const account_set& guests) {
  const auto is_guest = [&](const person& reader) { return reader.is_among(guests); };
  return here.workspace == workspace ? gap_among(here.outsiders, is_guest) : gap_in(here, is_guest);
}

/// For a restriction that names people, some of whom may have been admitted later.
template <std::predicate<const person&> Covers>
hearing hearing_by_name(hearing_rule rule, const room& here, Covers covers,
                        const account_set& admitted) {
  const auto counts_in = [&](const person& reader) {
    return covers(reader) || reader.is_among(admitted);
  };
  if (auto missed = gap_in(here, counts_in)) {
    return {rule, *std::move(missed)};
  }
  return {admitted.empty() || !gap_in(here, covers) ? hearing_rule::eligible
                                                    : hearing_rule::admitted};
}

TACENDA_BODY hearing hearing_of(const label& memory, const room& here,
                                const account_set& admitted) {
  if (memory.unknown) {
    return {hearing_rule::unknown};
  }
  if (auto missed =
          memory.workspace.empty() ? gap{} : gap_in(here, memory.workspace, memory.guests)) {
    return {hearing_rule::workspace, *std::move(missed)};
  }
  hearing so_far{hearing_rule::eligible};
  if (!memory.audience.empty()) {
    const auto covers = [&](const person& reader) { return reader.is_among(memory.audience); };
    so_far = hearing_by_name(hearing_rule::audience, here, covers, admitted);
  }
  if (is_heard(so_far.rule) && !memory.room.empty() && memory.room != here.id) {
    return {hearing_rule::room};
  }
  return so_far;
}

TACENDA_BODY hearing hearing_of(const source_restriction& source, const schema::source_row& readers,
                                const room& here, const memberships& groups,
                                const account_set& admitted) {
  const auto covers = [&](const person& reader) {
    return reader.is_among(readers.accounts) ||
           std::ranges::any_of(readers.groups, [&](const group_id& name) {
             const auto members = groups.find(name);
             return members != groups.end() && reader.is_among(members->second);
           });
  };
  hearing decided{hearing_rule::eligible};
  if (source.band == band::confidential) {
    decided = hearing_by_name(hearing_rule::source, here, covers, admitted);
  } else if (source.band == band::unknown) {
    decided = hearing_by_name(hearing_rule::source, here, [](const person&) { return false; }, {});
  } else if (auto missed = source.band == band::public_
                               ? gap{}
                               : gap_in(here, source.workspace, readers.accounts)) {
    decided = {hearing_rule::source, *std::move(missed)};
  }
  if (!is_heard(decided.rule)) {
    decided.source = source;
  }
  return decided;
}

TACENDA_BODY bool narrows(const hearers& before, const room& here, const label& after) {
  if (!after.room.empty() && after.room != before.room) {
    return true;
  }
  if (here.band == band::confidential) {
    // Whatever is written here covers all who are here.
    return !before.audience || !all_among(*before.audience, here.present);
  }
  const auto workspace = either(after.workspace, here.workspace);
  return !workspace.empty() &&
         (workspace != before.workspace || !all_among(before.guests, here.guests));
}

}  // namespace tacenda::detail
