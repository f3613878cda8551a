#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/concepts/schema/items.hpp>
#include <tacenda/concepts/schema/people.hpp>
#include <tacenda/concepts/trust.hpp>
#include <tacenda/turns/engagement.hpp>
#include <tacenda/turns/policy.hpp>
#include <tacenda/turns/rules/person.hpp>
#include <tacenda/turns/rules/room.hpp>

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

namespace tacenda::detail {

/// All the facts that a turn rests on. If they change, the turn is over.
struct turn_facts {
  detail::room room;
  std::int64_t epoch = 0;
  account_id speaker{};  ///< empty when no one prompted the turn
  person author{};
  person principal{};
  agent_type type = agent_type::personal;
  bool active = false;
  bool recall_unknown = false;
  bool principal_reads = false;
  bool from_guest = false;
  /// Each group that the room reaches, with its stamp, or zero if it does not exist.
  std::map<group_id, std::int64_t> groups{};
  std::vector<schema::admission_row> admissions{};  ///< of the room's readers
  std::vector<schema::user_row> users{};  ///< of the readers and the author, if there are spaces
  host_roles<turn_policy> roles{};        ///< the host's word, with its policy

  friend bool operator==(const turn_facts&, const turn_facts&) = default;
};

tacenda::engagement engagement_of(const turn_facts& now);

/// An unprompted turn needs no verdict, but a personal agent opens one only where its principal
/// reads.
turn_role role_of(const turn_facts& now);

/// On every axis of the turn's policy. An observed author has none that count.
role_bits roles_held(const turn_facts& now);

/// Whether a personal agent's unprompted turn may have been shown what someone else said.
bool is_among_strangers(const turn_facts& now);

/// The authors whose channel memories a down-scoped turn keeps; nothing, when it keeps everyone's.
std::optional<account_set> downscope_of(const turn_facts& now, std::optional<bool> asked);

/// The most trust that a text said in this room can ever be recalled with.
trust ceiling_in(const room& here);

/// Whether an account is the author's or a reader's, and so is no name that a model made up.
bool is_known(const turn_facts& now, const account_id& account);

/// `speakers` are the participants whom the text may repeat: it is trusted no further than they
/// are.
trust trust_of(const account_id& author, std::span<const account_id> speakers, trust ceiling,
               const turn_facts& now);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/turns/rules/turn_facts.ipp>
#endif
