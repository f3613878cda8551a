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
  if (revision.state != schema::revision_state::live) {
    return revision.state == schema::revision_state::compromised ? hearing_rule::compromised
                                                                 : hearing_rule::retired;
  }
  return role_of(now) == turn_role::observed ? hearing_rule::not_engaged
                                             : hearing_of(in, revision.author, now, kept);
}

TACENDA_BODY explanation explain(const agent_work& work, const memory_id& id, const viewpoint& from,
                                 const operator_id& asker) {
  const auto now = turn_facts_of(work, from);
  const auto revision = last_revision(work, id);
  auto in = work.memories().class_of(revision.class_no);
  const auto rule = hearing_of(revision, in, now, downscope_of(now, from.downscope));
  auto hearers = revision.state == schema::revision_state::live ? accounts_of(hearers_of(work, in))
                                                                : account_set{};
  work.record("memory.explained", {{"operator", asker.str()},
                                   {"conversation", now.room.id.str()},
                                   {"memory", id.str()},
                                   {"rule", std::string{name_of(rule)}}});
  return {.heard = is_heard(rule),
          .rule = rule,
          .room_band = now.room.band,
          .revision = revision.revision,
          .label = std::move(in.label),
          .author = unless_empty(revision.author),
          .conversation = unless_empty(work.memories().stored(revision).conversation),
          .hearers = std::move(hearers)};
}

}  // namespace tacenda::detail
