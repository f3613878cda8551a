#pragma once

#include <tacenda/turns/detail/admissions.hpp>
#include <tacenda/turns/detail/engaging.hpp>
#include <tacenda/turns/detail/entries.hpp>
#include <tacenda/turns/detail/explaining.hpp>

#include <string>
#include <utility>

namespace tacenda::detail {

TACENDA_BODY hearing_rule hearing_of(const schema::revision_row& revision, const label_class& in,
                                     const turn_facts& now, const downscope& kept) {
  return unless_barred(revision.state, now, hearing_of(in, revision.author, now, kept));
}

inline explanation explain_own(const agent_work& work, const memory_id& id,
                               const read_bounds& from) {
  const auto revision = last_revision(work, id);
  auto in = work.memories().class_of(revision.class_no);
  const auto rule = hearing_of(revision, in, from.facts, from.kept);
  auto hearers = revision.state == schema::revision_state::live ? accounts_of(hearers_of(work, in))
                                                                : account_set{};
  return {.heard = is_heard(rule),
          .rule = rule,
          .room_band = from.facts.room.band,
          .revision = revision.revision,
          .label = std::move(in.label),
          .author = unless_empty(revision.author),
          .conversation = unless_empty(work.memories().stored(revision).conversation),
          .hearers = std::move(hearers)};
}

TACENDA_BODY explanation explain(const agent_work& work, const memory_id& id, const viewpoint& from,
                                 const operator_id& asker) {
  const auto now = turn_facts_of(work, from);
  check_id("id", id, work.limits());
  const read_bounds bounds{now, downscope_of(now, from.downscope)};
  const auto& bridge = work.host().spaces;
  const auto of_item = bridge && work.memories().revisions(id).empty()
                           ? bridge->explain(work, bounds, id)
                           : std::nullopt;
  auto why = of_item ? *of_item : explain_own(work, id, bounds);
  work.record("memory.explained", {{"operator", asker.str()},
                                   {"conversation", now.room.id.str()},
                                   {"memory", id.str()},
                                   {"rule", std::string{name_of(why.rule)}}});
  return why;
}

}  // namespace tacenda::detail
