#pragma once

#include <tacenda/concepts/clock.hpp>
#include <tacenda/concepts/evidence.hpp>
#include <tacenda/concepts/ids.hpp>
#include <tacenda/concepts/schema/directory.hpp>
#include <tacenda/concepts/schema/row.hpp>
#include <tacenda/concepts/trust.hpp>

#include <cstdint>
#include <string>
#include <vector>

/// Memories and messages, laid out by the class of their label.
namespace tacenda::schema {

enum class content { memories, messages };
BOOST_DESCRIBE_ENUM(content, memories, messages)

/// A label, interned: eligibility is decided once for all that a class holds. It never changes.
struct class_row {
  static constexpr layout stored_as{"classes", of_agent, 1};
  using parents = rows<agent_row>;

  std::int64_t class_no = 0;
  schema::content content = content::memories;
  bool unknown = true;
  workspace_id workspace{};
  std::vector<account_id> audience{};
  conversation_id room{};
  conversation_id origin{};  ///< set for messages, and for what a private or unknown room taught
  std::int64_t epoch = 0;    ///< of `origin`
  bool broadcast = false;    ///< learned in a channel or shared: down-scope asks for the author
};
BOOST_DESCRIBE_STRUCT(class_row, (),
                      (class_no, content, unknown, workspace, audience, room, origin, epoch,
                       broadcast))

enum class anchor {
  digest,
  everyone,
  workspace,
  account,
  room,
  transcript,
  origin,
  group,
  source,     ///< the label names it
  follower,   ///< its other anchors, or its pool, change with that source
  pool,       ///< it is indexed there
  suspended,  ///< it is in a pool, but no one hears it for now
  roster,     ///< its audience is in the stays of that conversation
};
BOOST_DESCRIBE_ENUM(anchor, digest, everyone, workspace, account, room, transcript, origin, group,
                    source, follower, pool, suspended, roster)

/// Finds the few classes that a room might hear without looking at the others.
struct anchor_row {
  static constexpr layout stored_as{"class_anchors", of_agent, 3};
  using parents = rows<class_row>;

  schema::anchor anchor = anchor::digest;
  std::string name;
  std::int64_t class_no = 0;
};
BOOST_DESCRIBE_STRUCT(anchor_row, (), (anchor, name, class_no))

enum class entry_kind { memory, message, reply, derived, shared, chunk };
BOOST_DESCRIBE_ENUM(entry_kind, memory, message, reply, derived, shared, chunk)

/// One revision of a memory, or one message. It never changes.
struct entry_row {
  static constexpr layout stored_as{"entries", of_agent, 2};
  using parents = rows<class_row>;

  std::int64_t class_no = 0;
  std::int64_t seq = 0;
  memory_id memory{};
  std::int64_t revision = 1;
  entry_kind kind = entry_kind::memory;
  account_id author{};  ///< for a reply, whom it answers
  conversation_id conversation{};
  tacenda::shape shape = shape::channel;
  trust ceiling = trust::third_party;  ///< the most trust that it can be recalled with
  /// It may repeat them, so it is trusted only where they are. Third-party text lists its author if
  /// only its room makes it so, and else no one.
  std::vector<account_id> speakers{};
  bool inherited = false;  ///< it may repeat a confidence that is not its author's to share
  workspace_id bound{};  ///< it may repeat another's text of this workspace, so no copy leaves that
  std::int64_t first_seq = 0;  ///< when it was written; `seq` changes if it is restored
  timestamp written_at{};
  std::int64_t key_epoch = 0;  ///< if not zero, `body` is a sealed record that holds `subject` too
  std::int64_t words = 0;      ///< of a sealed text, so that it can be removed unopened
  account_id subject{};        ///< or, if it has more beside its text, all of its notes

  blob body{};
  std::int64_t dimensions =
      0;             ///< of the embedding, if it has one; above 24 bits, a hash of its model
  blob embedding{};  ///< little-endian floats; empty if `body` is sealed, which then holds it
};
BOOST_DESCRIBE_STRUCT(entry_row, (),
                      (class_no, seq, memory, revision, kind, author, conversation, shape, ceiling,
                       speakers, inherited, bound, first_seq, written_at, key_epoch, words, subject,
                       body, dimensions, embedding))

enum class revision_state { live, superseded, retired, compromised };
BOOST_DESCRIBE_ENUM(revision_state, live, superseded, retired, compromised)

/// Where a revision is, and what became of it. Only a live one is in the index.
struct revision_row {
  static constexpr layout stored_as{"revisions", of_agent, 2};
  using parents = rows<class_row>;

  memory_id memory;
  std::int64_t revision = 1;
  std::int64_t class_no = 0;
  std::int64_t seq = 0;
  account_id author{};  ///< so that down-scope can drop it without loading its text
  std::int64_t first_seq = 0;
  revision_state state = revision_state::live;
};
BOOST_DESCRIBE_STRUCT(revision_row, (), (memory, revision, class_no, seq, author, first_seq, state))

/// Some revision of this memory or message was written in this conversation.
struct origin_row {
  static constexpr layout stored_as{"origins", of_agent, 2};
  using parents = rows<conversation_row>;

  conversation_id conversation;
  memory_id memory;
};
BOOST_DESCRIBE_STRUCT(origin_row, (), (conversation, memory))

/// `derived` is a summary or a shared copy of `source`.
struct derivation_row {
  static constexpr layout stored_as{"derivations", of_agent, 2};
  using parents = rows<agent_row>;

  memory_id source;
  memory_id derived;
};
BOOST_DESCRIBE_STRUCT(derivation_row, (), (source, derived))

enum class operation { remember, revise, forget, message, reply, derive, share, import };
BOOST_DESCRIBE_ENUM(operation, remember, revise, forget, message, reply, derive, share, import)

/// The first result of a write that carried a request key. It outlives the memory, so that a late
/// retry or a second import cannot bring forgotten text back.
struct request_row {
  static constexpr layout stored_as{"requests", of_agent, 2};
  using parents = rows<agent_row>;

  conversation_id conversation;  ///< empty for a write outside any turn
  std::string hash;              ///< of the author and the key
  schema::operation operation = operation::remember;
  memory_id memory{};
  std::int64_t revision = 0;
  tacenda::band band = band::unknown;
};
BOOST_DESCRIBE_STRUCT(request_row, (), (conversation, hash, operation, memory, revision, band))

using memories =
    rows<class_row, anchor_row, entry_row, revision_row, origin_row, derivation_row, request_row>;

}  // namespace tacenda::schema
