#pragma once

#include <tacenda/concepts/empty_ids.hpp>
#include <tacenda/search/notes.hpp>
#include <tacenda/turns/context.hpp>
#include <tacenda/turns/detail/room_selection.hpp>
#include <utility>
#include <vector>

/// Giving what was found the trust that it has in a room.
namespace tacenda::detail {

inline trust trust_of(const schema::entry_row& entry, const turn_facts& now) {
  return trust_of(entry.author, entry.speakers, entry.ceiling, now);
}

inline recalled present(found_entry found, const turn_facts& now) {
  auto& entry = found.entry;
  const auto level = trust_of(entry, now);
  auto notes = unpacked(entry.subject.str());
  std::optional<document_ref> from;
  if (entry.kind == schema::entry_kind::chunk) {
    from = {found.sources.at(0).document, std::move(notes.title), std::move(notes.url)};
  }
  return {
      .id = std::move(entry.memory),
      .revision = entry.revision,
      .band = found.band_now(),
      .trust = level,
      .score = found.score,
      .author = unless_empty(std::move(entry.author)),
      .subject = unless_empty(std::move(notes.subject)),
      .space = unless_empty(std::move(found.space)),
      .written_at = entry.written_at,
      .reply = entry.kind == schema::entry_kind::reply,
      .text = text_maker::make(level, std::move(entry.body.bytes)),
      .document = std::move(from),
      .author_name = std::move(notes.author_name),
      .tags = std::move(notes.tags),
      .conversation = found.is_cited ? std::optional{std::move(entry.conversation)} : std::nullopt};
}

inline context present_all(findings found, const turn_facts& now) {
  std::vector<recalled> items;
  items.reserve(found.entries.size());
  for (auto& each : found.entries) {
    items.push_back(present(std::move(each), now));
  }
  return context{std::move(items), std::move(found.cut), found.locked, std::move(found.left_out)};
}

}  // namespace tacenda::detail
