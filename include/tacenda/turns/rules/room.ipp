#pragma once

#include <tacenda/turns/rules/room.hpp>

#include <algorithm>
#include <utility>

namespace tacenda::detail {

TACENDA_BODY band band_of(const evidence& facts, std::span<const person> readers,
                          const person& author) {
  if (facts.visibility == visibility::public_) {
    return band::public_;
  }
  if (facts.visibility == visibility::workspace && facts.workspace && !facts.external) {
    return band::workspace;
  }
  const bool known_readers = facts.complete && !readers.empty();
  const bool author_reads = !author.exists() || std::ranges::find(readers, author) != readers.end();
  const bool fits_shape = facts.shape != shape::direct || readers.size() == 1;
  if (facts.visibility == visibility::private_ && known_readers && author_reads && fits_shape) {
    return band::confidential;
  }
  return band::unknown;
}

TACENDA_BODY bool is_read_by(const evidence& facts, const person& reader) {
  const bool open =
      facts.visibility == visibility::public_ ||
      (facts.visibility == visibility::workspace && (!facts.complete || facts.readers.empty()));
  return reader.is_among(facts.readers) ||
         (reader.exists() && open && facts.shape != shape::direct);
}

TACENDA_BODY room room_of(conversation_id id, const evidence& facts, account_set audience,
                          std::vector<person> readers, const person& author) {
  room here{.id = std::move(id), .shape = facts.shape, .band = band_of(facts, readers, author)};
  if ((here.band == band::workspace || here.band == band::confidential) && !facts.external) {
    here.inside = facts.workspace.value_or(workspace_id{});
  }
  if (here.band == band::confidential) {
    here.present = accounts_of(readers);
    here.audience = std::move(audience);
    here.readers = std::move(readers);
  }
  return here;
}

}  // namespace tacenda::detail
