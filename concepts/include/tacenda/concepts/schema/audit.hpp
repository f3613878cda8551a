#pragma once

#include <tacenda/concepts/clock.hpp>
#include <tacenda/concepts/schema/row.hpp>
#include <vector>

#include <cstdint>
#include <string>

namespace tacenda::schema {

/// A record of the organisation's log. It refers to no other row, so it outlives them all.
struct audit_row {
  static constexpr layout stored_as{"audit", of_org, 1};
  using parents = rows<>;

  std::int64_t seq = 0;
  timestamp at{};
  std::string event{};
  std::string fields{};  ///< a line each: the name, a tab, and the value
  std::string previous{};
  std::string hash{};
};
BOOST_DESCRIBE_STRUCT(audit_row, (), (seq, at, event, fields, previous, hash))

/// A record that committed with its change while another writer held the end of the chain.
struct unlinked_row {
  static constexpr layout stored_as{"audit_unlinked", of_org, 2, 2};
  using parents = rows<>;

  std::int64_t number = 0;    ///< one that its transaction drew
  std::int64_t position = 0;  ///< among that transaction's records
  timestamp at{};
  std::string event{};
  std::string fields{};
  std::string hash{};
};
BOOST_DESCRIBE_STRUCT(unlinked_row, (), (number, position, at, event, fields, hash))

enum class audit_key {
  memory,    ///< a turn read it
  room,      ///< a turn read something there
  turn,      ///< it wrote after it had read
  verdicts,  ///< of a conversation
};
BOOST_DESCRIBE_ENUM(audit_key, memory, room, turn, verdicts)

/// Finds a record without a walk of the log.
struct audit_key_row {
  static constexpr layout stored_as{"audit_keys", of_org, 3, 2};
  using parents = rows<>;

  audit_key kind = audit_key::memory;
  std::string name{};
  std::int64_t seq = 0;
};
BOOST_DESCRIBE_STRUCT(audit_key_row, (), (kind, name, seq))

struct audit_marks_row {
  static constexpr layout stored_as{"audit_marks", of_org, 0, 2};
  using parents = rows<>;

  std::int64_t indexed = 0;  ///< the records up to this one have their keys
  std::int64_t pruned = 0;   ///< the log starts after this one, which had this hash
  std::string pruned_hash{};
};
BOOST_DESCRIBE_STRUCT(audit_marks_row, (), (indexed, pruned, pruned_hash))

/// The readers of a room that has too many to list in each record.
struct roll_row {
  static constexpr layout stored_as{"audit_rolls", of_org, 1, 2};
  using parents = rows<>;

  std::string digest;
  timestamp used_until{};  ///< no later record names it
  std::vector<account_id> accounts{};
};
BOOST_DESCRIBE_STRUCT(roll_row, (), (digest, used_until, accounts))

using audit = rows<audit_row, unlinked_row, audit_key_row, audit_marks_row, roll_row>;

}  // namespace tacenda::schema
