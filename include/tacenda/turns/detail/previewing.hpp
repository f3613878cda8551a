#pragma once

#include <tacenda/turns/detail/classes.hpp>
#include <tacenda/turns/detail/conversations.hpp>
#include <tacenda/turns/detail/engaging.hpp>
#include <tacenda/turns/detail/presenting.hpp>
#include <tacenda/turns/detail/room_selection.hpp>
#include <tacenda/turns/preview.hpp>

#include <algorithm>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

/// Asking on a room's behalf, with the host's power and without a turn.
namespace tacenda::detail {

inline hearing_rule hearing_of(const label_class& in, const account_id& author,
                               const turn_facts& now, const downscope& kept) {
  const auto rule = hearing_of(in, now);
  return is_heard(rule) && !survives(kept, in, author) ? hearing_rule::downscope : rule;
}

inline std::vector<withheld_memory> withheld_from(const agent_work& work, const turn_facts& now,
                                                  const downscope& kept, std::string_view query,
                                                  const recall_options& options) {
  const auto k = options.k;
  class_map suspects;
  work.rows().scan<schema::class_row>(under(), {}, [&](schema::class_row&& row) {
    auto in = class_from(std::move(row));
    if (in.content == schema::content::memories &&
        !is_heard(hearing_of(in, account_id{}, now, kept))) {
      suspects.emplace(in.number, std::move(in));
    }
  });

  // Down-scope keeps some of a class, so ask for more than `k`.
  const auto asked = kept ? work.limits().results : k;
  std::vector<withheld_memory> withheld;
  auto matches = room_selection{work, suspects}.search(
      {.query = query, .embedding = options.embedding}, asked);
  for (auto& found : matches.entries) {
    auto& entry = found.entry;
    const auto rule = hearing_of(suspects.at(entry.class_no), entry.author, now, kept);
    if (!is_heard(rule) && withheld.size() < k) {
      withheld.push_back({std::move(entry.memory), found.band, rule, std::move(entry.conversation),
                          unless_empty(std::move(entry.author))});
    }
  }
  return withheld;
}

inline preview preview_of(const agent_work& work, const viewpoint& from, std::string_view query,
                          const preview_options& options) {
  const auto now = turn_facts_of(work, from);
  pass_gate(work, now);
  const auto kept = downscope_of(now, from.downscope);
  auto heard = present_all(recall_from(work, {now, kept}, query, options.recall), now);
  auto fields = fields_of(now);
  for (const auto& item : heard) {
    fields.emplace_back("memory", item.id.str());
  }
  work.record("preview.read", std::move(fields));
  return {.band = now.room.band,
          .heard = std::move(heard),
          .withheld = options.list_withheld ? withheld_from(work, now, kept, query, options.recall)
                                            : std::vector<withheld_memory>{}};
}

}  // namespace tacenda::detail
