#pragma once

#include <tacenda/turns/detail/listener.hpp>
#include <tacenda/turns/detail/presenting.hpp>
#include <tacenda/turns/detail/room_selection.hpp>
#include <tacenda/turns/detail/stamping.hpp>
#include <tacenda/turns/detail/stamps.hpp>
#include <tacenda/turns/detail/writing.hpp>

#include <range/v3/range/conversion.hpp>
#include <range/v3/view/map.hpp>

#include <algorithm>
#include <utility>

namespace tacenda::detail {

TACENDA_BODY std::map<stamp_id, found_entry> heard_stamps(const agent_work& work,
                                                          const turn_facts& now,
                                                          const downscope& kept,
                                                          const std::set<stamp_id>& stamps) {
  const auto rows = work.rows().all<schema::stamp_row>(each_of(stamps));
  std::set<std::int64_t> numbers;
  for (const auto& row : rows) {
    numbers.insert(row.class_no);
  }
  const auto classes = listener{work, now}.heard_among(numbers);
  std::map<stamp_id, found_entry> heard;
  for (const auto& row : rows) {
    const auto in = classes.find(row.class_no);
    if (in != classes.end() && survives(kept, in->second, row.alone)) {
      // Third-party text may repeat anyone, so it counts as no one's.
      const auto author = row.ceiling == trust::third_party ? account_id{} : row.alone;
      heard.emplace(row.stamp, found_in(in->second, {.author = author, .ceiling = row.ceiling}));
    }
  }
  return heard;
}

/// A stamp has no author, so it is trusted only if one person alone can be behind it.
inline stamp_terms terms_of(const agent_work& work, const turn_facts& now, const taint& seen) {
  if (work.keys().writes_personal() || seen.personal_only) {
    raise(errc::denied, "personal_only",
          "only personal keys may seal what this turn writes, so no other index may hold it");
  }
  stamp_terms terms{class_of_memory(work, now, seen), now.room.id};
  if (now.room.readers.size() == 1) {
    terms.alone = now.speaker.empty() ? now.room.audience.front() : now.speaker;
    const auto like = tainted_entry(work, now, seen, {});
    terms.ceiling = is_own_words(like, now) ? trust_of(like, now) : trust::third_party;
  }
  return terms;
}

TACENDA_BODY stamp_id stamp(turn_state& turn, permit<turn_entry::stamp> allowed,
                            const stamp_options& options) {
  auto seen = turn.seen();
  seen.room_only = seen.room_only || options.room_only;
  // Nearly every stamp exists already, and making one waits for the other writers.
  auto known = turn.enter(std::move(allowed), access::read, [&](agent_work& work, const auto&) {
    return known_stamp(work, terms_of(work, turn.facts(), seen));
  });
  if (known) {
    return *std::move(known);
  }
  return turn.enter(turn.authorize<turn_entry::stamp>(turn.facts().room.id), access::write,
                    [&](agent_work& work, const auto&) {
                      return stamp_for(work, terms_of(work, turn.facts(), seen));
                    });
}

TACENDA_BODY std::vector<stamp_id> hearable(turn_state& turn,
                                            permit<turn_entry::hearable> allowed) {
  return turn.enter(std::move(allowed), access::read, [&](const agent_work& work, const auto&) {
    const auto classes = listener{work, turn.facts()}.eligible_classes(schema::content::memories);
    prefixes numbers;
    for (const auto& each : classes) {
      numbers.add(each.first);
    }
    std::vector<stamp_id> all;
    work.rows().scan<schema::filed_stamp_row>(numbers, {}, [&](schema::filed_stamp_row&& row) {
      const auto& in = classes.at(row.index_no);
      if (!std::ranges::binary_search(in.suspended, row.class_no) &&
          survives(turn.bounds().kept, in, row.alone)) {
        all.push_back(std::move(row.stamp));
      }
    });
    std::ranges::sort(all);
    return all;
  });
}

/// What cannot be an id is no stamp either, and must not reach the store.
inline std::set<stamp_id> sound_among(const std::vector<stamp_id>& given, const limits& most) {
  std::set<stamp_id> sound{given.begin(), given.end()};
  check_limit("the number of stamps", sound.size(), most.sources, "sources");
  std::erase_if(sound, [&](const stamp_id& each) {
    return !guarded([&] { check_id("stamp", each, most); });
  });
  return sound;
}

template <class Entry>
std::map<stamp_id, found_entry> heard_stamps(turn_state& turn, permit<Entry> allowed,
                                             const std::vector<stamp_id>& given) {
  return turn.enter(std::move(allowed), access::read, [&](const agent_work& work, const auto&) {
    return heard_stamps(work, turn.facts(), turn.bounds().kept, sound_among(given, work.limits()));
  });
}

TACENDA_BODY std::vector<stamp_id> hearable_among(turn_state& turn,
                                                  permit<turn_entry::hearable> allowed,
                                                  const std::vector<stamp_id>& among) {
  const auto heard = heard_stamps(turn, std::move(allowed), among);
  return heard | ranges::views::keys | ranges::to<std::vector>;
}

TACENDA_BODY std::vector<trust> saw(turn_state& turn, permit<turn_entry::saw> allowed,
                                    const std::vector<stamp_id>& stamps) {
  const auto heard = heard_stamps(turn, std::move(allowed), stamps);
  std::vector<trust> trusts;
  trusts.reserve(stamps.size());
  for (const auto& each : stamps) {
    const auto found = heard.find(each);
    if (found == heard.end()) {
      raise(errc::denied, "stamp",
            "this room does not hear the stamp at index " + std::to_string(trusts.size()) +
                "; show the model none of these rows");
    }
    trusts.push_back(trust_of(found->second.entry, turn.facts()));
  }
  turn.hear(heard);
  return trusts;
}

}  // namespace tacenda::detail
