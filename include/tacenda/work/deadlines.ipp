#pragma once

#include <tacenda/work/deadlines.hpp>

#include <algorithm>
#include <chrono>

namespace tacenda::detail {

TACENDA_BODY std::optional<timestamp> deadline_of(std::span<const schema::retention_row> rules,
                                                  const aging& text) {
  const auto fits = [](const auto& named, const auto& is) { return named.empty() || named == is; };
  std::optional<timestamp> first;
  for (const auto& rule : rules) {
    if (rule.of == text.as && fits(rule.agent, text.place.agent) &&
        fits(rule.conversation, text.place.conversation) && fits(rule.space, text.place.space)) {
      const timestamp::duration span = std::chrono::days{rule.days};
      const auto end = std::min(text.said_at, timestamp::max() - span) + span;
      first = std::min(first.value_or(end), end);
    }
  }
  return first;
}

TACENDA_BODY void set_deadline(org_work& unit, schema::deadline_row due) {
  if (auto state = unit.upkeep(); !std::exchange(state.has_deadlines, true)) {
    unit.save(state);
  }
  due.at = std::max(due.at, timestamp{});  // no key is negative
  unit.rows().put(due);
}

}  // namespace tacenda::detail
