#pragma once

#include <tacenda/turns/rules/eligibility.hpp>

#include <algorithm>

namespace tacenda::detail {

TACENDA_BODY label label_in(const room& here, bool room_only) {
  return {.unknown = here.band == band::unknown,
          .workspace = here.band == band::workspace ? here.inside : workspace_id{},
          .audience = here.audience,
          .room = room_only ? here.id : conversation_id{}};
}

TACENDA_BODY hearing_rule hearing_of(const label& memory, const room& here,
                                     const account_set& admitted) {
  const auto counts_in = [&](const person& reader) {
    return reader.is_among(memory.audience) || reader.is_among(admitted);
  };
  if (memory.unknown) {
    return hearing_rule::unknown;
  }
  if (!memory.workspace.empty() && memory.workspace != here.inside) {
    return hearing_rule::workspace;
  }
  if (!memory.audience.empty() &&
      !(here.band == band::confidential && std::ranges::all_of(here.readers, counts_in))) {
    return hearing_rule::audience;
  }
  if (!memory.room.empty() && memory.room != here.id) {
    return hearing_rule::room;
  }
  const bool unaided = admitted.empty() || all_among(here.readers, memory.audience);
  return unaided ? hearing_rule::eligible : hearing_rule::admitted;
}

TACENDA_BODY bool narrows(const label& before, std::span<const person> heard, const label& after) {
  const bool by_workspace = !after.workspace.empty() && after.workspace != before.workspace;
  const bool by_audience =
      !after.audience.empty() && (heard.empty() || !all_among(heard, after.audience));
  const bool by_room = !after.room.empty() && after.room != before.room;
  return !before.unknown && (by_workspace || by_audience || by_room);
}

}  // namespace tacenda::detail
