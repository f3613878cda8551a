#pragma once

#include <tacenda/turns/detail/locating.hpp>
#include <tacenda/turns/detail/reading.hpp>

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

/// What a person wrote and what is about them, as far as their direct conversation hears it.
namespace tacenda::detail {

/// A sealed text keeps its subject to itself, so each that the room hears is opened.
inline memory_set heard_about(const agent_work& work, const read_bounds& from) {
  const auto& them = from.facts.author;
  const room_selection heard{
      work, listener{work, from.facts}.eligible_classes(schema::content::memories), from.kept};
  const auto& index = heard.sources().back()->index();
  const auto with_sealed = index.sealed(false).unindexed;
  auto hits = index.listed_in(with_sealed);
  std::vector<std::string_view> subjects;
  std::ranges::transform(them.accounts, std::back_inserter(subjects), &account_id::str);
  for (const auto& in : index.match({}, subjects)) {
    for (const auto seq :
         with_sealed.contains(in.class_no) ? std::span<const std::int64_t>{} : in.boosted) {
      hits.push_back({.seq = seq, .class_no = in.class_no});
    }
  }
  memory_set ids;
  for (auto& each : heard.at(hits).entries) {
    if (them.has(unpacked(each.entry.subject.str()).subject)) {
      ids.insert(std::move(each.entry.memory));
    }
  }
  return ids;
}

/// Each with its space, if it is an item. Not all need be heard here.
inline std::map<memory_id, space_id> candidates_for(const agent_work& work,
                                                    const read_bounds& from) {
  const auto& them = from.facts.author;
  std::map<memory_id, space_id> all;
  for (const auto& id : heard_about(work, from)) {
    all[id];
  }
  work.rows().scan<schema::authored_row>(each_of(them.accounts), {},
                                         [&](const auto& row) { all[row.memory]; });
  if (work.host().spaces) {
    std::set<std::string> names;
    for (const auto& account : them.accounts) {
      names.insert(account.str());
    }
    for (const auto& mapped : from.facts.users) {
      if (them.has(mapped.account)) {
        names.insert(party{mapped.user}.str());
      }
    }
    for (const auto& listed : work.org().rows().all<schema::registry_row>(under())) {
      work.org()
          .rows()
          .within(listed.space)
          .scan<schema::item_writer_row>(each_of(names), {},
                                         [&](const auto& row) { all[row.item] = listed.space; });
    }
  }
  return all;
}

/// Unlike `history`, it gives a message of any conversation whose label this room hears.
inline void add_if_heard(const agent_work& work, const read_bounds& from, const memory_id& id,
                         findings& page) {
  const auto live = work.memories().live(id);
  if (!live) {
    return;
  }
  const auto& in = work.memories().class_of(live->class_no);
  auto as_memories = in;
  as_memories.content = schema::content::memories;
  if (listener{work, from.facts}.hears(as_memories) && survives(from.kept, in, live->author)) {
    auto entry = work.memories().stored(*live);
    if (work.keys().is_locked(entry.key_epoch)) {
      ++page.locked;
    } else {
      page.entries.push_back(found_in(in, work.memories().opened(in, std::move(entry))));
    }
  }
}

inline context my_data(turn_state& turn, permit<turn_entry::my_data> allowed,
                       const list_options& options) {
  const auto& from = turn.bounds();
  if (from.facts.room.shape != shape::direct ||
      from.facts.room.readers != std::vector{from.facts.author}) {
    raise(errc::denied, "not_direct", "a person gets their data only in their direct conversation");
  }
  auto found = find_for(turn, std::move(allowed), [&](const agent_work& work, const auto&) {
    check_k(options.k, work.limits());
    locate_first(work.org());
    const auto all = candidates_for(work, from);
    findings page;
    for (auto next = all.upper_bound(options.after.value_or(memory_id{}));
         next != all.end() && page.entries.size() < options.k; ++next) {
      if (const auto& [id, space] = *next; space.empty()) {
        add_if_heard(work, from, id, page);
      } else if (auto item = bridge_of(work.host()).find(work, from, space, id)) {
        page.entries.push_back(*std::move(item));
      }
    }
    return page;
  });
  return hand_over(turn, std::move(found));
}

}  // namespace tacenda::detail
