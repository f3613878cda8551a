#pragma once

#include <tacenda/turns/detail/turn_state.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>

/// A turn's reads. Each takes its permit.
namespace tacenda::detail {

/// A hidden memory and a missing one raise the same error.
[[noreturn]] inline void no_such_memory() {
  raise(errc::not_found, "memory", "there is no such memory");
}

inline found_entry reachable_item(const agent_work& work, const read_bounds& from,
                                  const memory_id& id) {
  const auto& bridge = work.host().spaces;
  auto found = bridge ? bridge->find(work, from, {}, id) : std::nullopt;
  if (!found) {
    no_such_memory();
  }
  return *std::move(found);
}

inline found_entry look_up(const agent_work& work, const read_bounds& from, const memory_id& id) {
  auto own = eligible_memory(work, from.facts, id, from.kept);
  return own ? found_in(own->in, std::move(own->entry)) : reachable_item(work, from, id);
}

template <class Entry, class Find>
context read(turn_state& turn, permit<Entry> allowed, Find find) {
  return turn.hear(turn.enter(std::move(allowed), access::read, find));
}

inline context recall(turn_state& turn, permit<turn_entry::recall> allowed, std::string_view query,
                      const recall_options& options) {
  return read(turn, std::move(allowed), [&](const agent_work& work, const auto&) {
    return recall_from(work, turn.bounds(), query, options);
  });
}

inline context list(turn_state& turn, permit<turn_entry::list> allowed,
                    const list_options& options) {
  return read(turn, std::move(allowed), [&](const agent_work& work, const auto&) {
    search_request newest;
    // The cursor is an id, since a position would tell how much is hidden.
    if (options.after) {
      newest.before = look_up(work, turn.bounds(), *options.after).entry.seq;
    }
    return memories_for(work, turn.bounds()).search(newest, options.k);
  });
}

inline context history(turn_state& turn, permit<turn_entry::history> allowed, std::size_t count) {
  return read(turn, std::move(allowed), [&](const agent_work& work, const auto&) {
    auto classes = eligible_classes(work, turn.facts(), schema::content::messages);
    auto found = room_selection{work, std::move(classes), turn.bounds().kept}.search({}, count);
    std::ranges::reverse(found.entries);
    return found;
  });
}

inline recalled get(turn_state& turn, permit<turn_entry::get> allowed) {
  return read(turn, std::move(allowed), [&](const agent_work& work, const memory_id& id) {
    return findings{{look_up(work, turn.bounds(), id)}};
  })[0];
}

/// The turn's facts are unchanged and labels never change, so a memory that is live is still
/// eligible. Access to a space can change by itself.
inline bool still_heard(const agent_work& work, const turn_state& turn) {
  prefixes own;
  std::ptrdiff_t count = 0;
  for (const auto& [revision, space] : turn.heard()) {
    const auto& [id, number] = revision;
    if (space.empty()) {
      own.add(id, number);
      ++count;
    } else if (const auto item = bridge_of(work.host()).find(work, turn.bounds(), space, id);
               !item || item->entry.revision != number) {
      return false;
    }
  }
  return count == std::ranges::count(work.rows().all<schema::revision_row>(own),
                                     schema::revision_state::live, &schema::revision_row::state);
}

inline void confirm(turn_state& turn, permit<turn_entry::confirm> allowed) {
  turn.save_context();
  turn.enter(std::move(allowed), access::read, [&](const agent_work& work, const auto&) {
    if (!still_heard(work, turn)) {
      raise(errc::conflict, "recall_changed",
            "something that the turn recalled has since been changed or removed; begin another");
    }
  });
}

}  // namespace tacenda::detail
