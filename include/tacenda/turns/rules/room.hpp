#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/concepts/evidence.hpp>
#include <tacenda/turns/rules/person.hpp>

#include <span>
#include <vector>

namespace tacenda::detail {

/// A conversation as the rules see it: only what its evidence proves.
struct room {
  conversation_id id;
  tacenda::shape shape = shape::channel;
  tacenda::band band = band::unknown;
  workspace_id inside{};  ///< the workspace that all who can read here belong to, if any

  // These are empty unless the room is confidential.
  account_set audience{};         ///< the readers, as reported
  std::vector<person> readers{};  ///< the same, as people
  account_set present{};          ///< every account of those people

  friend bool operator==(const room&, const room&) = default;
};

/// `readers` leaves out the agent's own accounts. `author` is nobody when no one prompted the turn.
band band_of(const evidence& facts, std::span<const person> readers, const person& author);

/// Whether the evidence lists this person, or else shows a room that is open to more than it lists.
bool is_read_by(const evidence& facts, const person& reader);

/// `readers` are the distinct people behind `audience`.
room room_of(conversation_id id, const evidence& facts, account_set audience,
             std::vector<person> readers, const person& author);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/turns/rules/room.ipp>
#endif
