#pragma once

#include <tacenda/text/validate.hpp>
#include <tacenda/turns/detail/entries.hpp>
#include <tacenda/turns/detail/people.hpp>
#include <tacenda/turns/detail/space_copies.hpp>
#include <tacenda/turns/rules/room.hpp>

#include <string>
#include <utility>

namespace tacenda::detail {

/// Whether the entry must be kept from the organisation. Only the author's own word, in `share`,
/// gives such text a label that keys cannot guard.
inline bool must_be_personal(const agent_work& work, const label_class& in,
                             const schema::entry_row& entry) {
  const auto room = work.rows().find<schema::conversation_row>(entry.conversation);
  const bool personal = work.keys().writes_personal() || (room && room->personal_only);
  if (personal && in.label.band() != band::confidential &&
      entry.kind != schema::entry_kind::shared) {
    raise(errc::denied, "personal_only",
          "only personal keys may seal this, and its readers are not known by name");
  }
  return personal;
}

TACENDA_BODY receipt add_entry(agent_work& work, const label_class& in, schema::entry_row entry,
                               const memory_set& sources) {
  entry.class_no = in.number;
  const bool personal = work.keys().root() != nullptr && must_be_personal(work, in, entry);
  auto made = work.memories().add(in, std::move(entry), sources, personal);
  return {std::move(made.memory), made.revision, in.label.band()};
}

TACENDA_BODY receipt replace_entry(agent_work& work, const schema::revision_row& old,
                                   const label_class& in, schema::entry_row entry) {
  entry.class_no = in.number;
  entry.memory = old.memory;
  entry.revision = work.memories().last(old.memory).value().revision + 1;
  const bool personal = work.keys().root() != nullptr && must_be_personal(work, in, entry);
  auto made = work.memories().add_in_place_of(old, in, std::move(entry), personal);
  return {std::move(made.memory), made.revision, in.label.band()};
}

TACENDA_BODY audit_fields fields_of(const receipt& made, audit_fields more) {
  more.insert(more.begin(), {{"memory", made.id.str()},
                             {"revision", std::to_string(made.revision)},
                             {"band", std::string{name_of(made.band)}}});
  return more;
}

TACENDA_BODY schema::revision_row last_revision(const agent_work& work, const memory_id& id) {
  check_id("id", id, work.limits());
  work.check_agent();
  auto found = work.memories().live(id);
  if (!found) {
    found = work.memories().last(id);
  }
  if (!found) {
    raise(errc::not_found, "memory", "there is no such memory");
  }
  return *std::move(found);
}

TACENDA_BODY void retire(agent_work& work, memory_set roots) {
  const auto retired = work.memories().retire(std::move(roots));
  retire_items(work, items_in<schema::copy_row>(work, each_of(retired)));
}

TACENDA_BODY void retire_derivatives(agent_work& work, const memory_id& source) {
  retire(work, work.memories().derived_from(source));
  retire_items(work, items_in<schema::copy_row>(work, under(source)));
}

TACENDA_BODY void retire_unlinked_summaries(agent_work& work) {
  memory_set unfounded;
  for (const auto& row : work.rows().all<schema::linked_summary_row>(under())) {
    if (!person_of(work, row.account).has(row.same_as)) {
      unfounded.insert(row.memory);
    }
  }
  work.rows().erase<schema::linked_summary_row>(each_of(unfounded));
  retire(work, std::move(unfounded));
}

TACENDA_BODY memory_set companions_of(const agent_work& work, const memory_id& id) {
  memory_set all;
  for (auto& row : work.rows().all<schema::companion_row>(under(id))) {
    all.insert(std::move(row.message));
  }
  return all;
}

TACENDA_BODY removal discard_items(const agent_work& work, const items_by_space& doomed) {
  removal all;
  for (const auto& in : doomed) {
    const auto done = in_space(work.org(), in.first,
                               [&](item_ledger& items) { return items.discard(in.second); });
    all += {done.gone.size(), !done.held.empty()};
  }
  return all;
}

TACENDA_BODY removal discard(agent_work& work, memory_set roots) {
  const auto reached = work.memories().with_descendants(std::move(roots));
  auto all = discard_items(work, items_in<schema::copy_row>(work, each_of(reached)));
  const auto done = work.memories().discard_alone(reached);
  all += {done.gone.size(), !done.held.empty()};
  work.rows().erase_all<ties_of_a_memory>(each_of(done.gone));
  if (!all.held) {
    work.rows().erase<schema::derivation_row>(each_of(reached));
    work.rows().erase<schema::copy_row>(each_of(reached));
  }
  return all;
}

TACENDA_BODY std::size_t destroy(agent_work& work, memory_set roots) {
  const auto gone = work.memories().destroy(std::move(roots));
  work.rows().erase_all<ties_of_a_memory>(each_of(gone));
  return gone.size() + destroy_copies(work, gone);
}

}  // namespace tacenda::detail
