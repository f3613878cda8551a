#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/concepts/schema/people.hpp>
#include <tacenda/policy/entries.hpp>
#include <tacenda/turns/detail/agent_work.hpp>
#include <tacenda/turns/requests.hpp>

#include <cstddef>

/// Changes to an agent's ledger, with what they mean for personal keys and for copies in spaces.
namespace tacenda::detail {

/// Stores a live revision; of a new memory, unless the entry names one. `sources` are the memories
/// that take it with them when they go.
receipt add_entry(agent_work& work, const label_class& in, schema::entry_row entry,
                  const memory_set& sources = {});

/// The same, for a revision that takes the place of `old` in the listing.
receipt replace_entry(agent_work& work, const schema::revision_row& old, const label_class& in,
                      schema::entry_row entry);

/// What a write stored, and then `more`, for an audit record.
audit_fields fields_of(const receipt& made, audit_fields more = {});

/// The live revision, or else the last that there was. For the host and operators, not for turns.
schema::revision_row last_revision(const agent_work& work, const memory_id& id);

/// Retires these, and all that was derived or shared from them.
void retire(agent_work& work, memory_set roots);

/// The same, but for the memory itself.
void retire_derivatives(agent_work& work, const memory_id& source);

/// Retires each summary that rests on a link that no longer holds.
void retire_unlinked_summaries(agent_work& work);

/// Of a memory, the messages and replies of the turns that wrote it. Of a message, its imports.
[[nodiscard]] memory_set companions_of(const agent_work& work, const memory_id& id);

using ties_of_a_memory = schema::rows<schema::linked_summary_row, schema::companion_row>;

struct removal {
  std::size_t erased = 0;
  bool held = false;  ///< a legal hold keeps some of it

  removal& operator+=(const removal& more) {
    erased += more.erased;
    held = held || more.held;
    return *this;
  }
};

/// As `destroy`, but what a legal hold covers only leaves recall.
removal discard(agent_work& work, memory_set roots);

removal discard_items(const agent_work& work, const std::map<space_id, memory_set>& doomed);

/// Removes these memories or messages, with all that was derived or shared from them. Returns how
/// many went.
std::size_t destroy(agent_work& work, memory_set roots);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/turns/detail/entries.ipp>
#endif
