#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/concepts/schema/keys.hpp>
#include <tacenda/storage/scope.hpp>

#include <cstdint>
#include <map>
#include <set>
#include <utility>
#include <vector>

/// Who an epoch's readers are today.
namespace tacenda::detail {

/// Accounts, and the names of users, as an epoch lists them.
using reader_names = std::set<account_id>;

/// The users who read all of a space by name: its members, or the sole owner of an individual one.
/// The wildcard and grants name no lasting reader.
std::vector<account_id> named_readers_of(const scope& space);

std::vector<account_id> linked_accounts(const scope& agent, const account_id& account);

/// Every name under which the account's key may stand for a reader.
reader_names names_of_holder(const scope& rows, const account_id& account);

std::vector<std::int64_t> epochs_read_by(const scope& rows, const reader_names& names);

/// Tells leavers from the rest, and reads each room and space once.
class attendance {
 public:
  explicit attendance(const scope& rows) : rows_(&rows) {}

  /// Only a whole list of readers proves that someone has left.
  bool has_left(const schema::epoch_row& epoch, const account_id& reader);

 private:
  const schema::evidence_row& evidence_of(const agent_id& agent, const conversation_id& room);

  const scope* rows_;
  std::map<space_id, std::vector<account_id>> spaces_;
  std::map<std::pair<agent_id, conversation_id>, schema::evidence_row> rooms_;
};

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/sealing/detail/readership.ipp>
#endif
