#pragma once

#include <tacenda/turns/detail/entries.hpp>
#include <tacenda/turns/detail/space_copies.hpp>
#include <tacenda/turns/detail/stamps.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

/// Undoing what accounts wrote while they passed as someone else.
namespace tacenda::detail {

using link_periods = std::span<const schema::link_period_row>;

inline bool written_in(link_periods periods, const account_id& author, std::int64_t seq) {
  return std::ranges::any_of(periods, [&](const auto& period) {
    return period.member == author && period.since < seq && seq < period.until;
  });
}

inline std::size_t disown_memories(agent_work& work, link_periods periods) {
  std::vector<schema::revision_row> theirs;
  work.rows().scan<schema::revision_row>(under(), {}, [&](schema::revision_row&& row) {
    if (written_in(periods, row.author, row.first_seq)) {
      theirs.push_back(std::move(row));
    }
  });
  // So that what is restored comes back in an order that random ids do not decide.
  std::ranges::sort(theirs, {}, &schema::revision_row::seq);
  std::vector<schema::revision_row> replaced;
  for (const auto& revision : theirs) {
    if (revision.state == schema::revision_state::live) {
      replaced.emplace_back(revision).state = schema::revision_state::compromised;
    }
    work.memories().shelve(revision, schema::revision_state::compromised);
  }
  for (const auto& lost : replaced) {
    // A message keeps its place in the history, as it did when it was edited.
    const bool is_message = work.memories().stored(lost).kind == schema::entry_kind::message;
    work.memories().restore_previous(lost.memory, is_message ? std::optional{lost} : std::nullopt);
  }
  // Last, so that a restored revision goes too if it rests on a source that did.
  for (const auto& lost : replaced) {
    retire_derivatives(work, lost.memory);
  }
  return theirs.size();
}

inline std::size_t disown_items(item_ledger& items, const agent_id& agent, const memory_set& ids,
                                link_periods periods) {
  std::size_t count = 0;
  memory_set evolved;
  for (const auto& id : ids) {
    const bool was_live = items.live(id).has_value();
    for (const auto& revision : items.revisions(id)) {
      const auto item = items.stored(revision);
      if (item.through == agent && written_in(periods, item.account, item.first_seq)) {
        items.shelve(revision, schema::revision_state::compromised);
        ++count;
      }
    }
    if (was_live && !items.live(id)) {
      items.restore_previous(id);
      evolved.merge(items.derived_from(id));
    }
  }
  items.retire(std::move(evolved));
  return count;
}

/// Makes unknown what was written in these periods. Returns how many revisions that was. A stamp
/// does not say when a row was written, so those of the accounts' own rooms end whole.
inline std::size_t disown(agent_work& work, link_periods periods) {
  for (const auto& period : periods) {
    end_stamps_of(work, std::span{&period.member, 1});
  }
  std::size_t count = 0;
  for (const auto& in : items_in<schema::routed_row>(work, under())) {
    count += in_space(work.org(), in.first, [&](item_ledger& items) {
      return disown_items(items, work.id(), in.second, periods);
    });
  }
  return count + disown_memories(work, periods);
}

}  // namespace tacenda::detail
