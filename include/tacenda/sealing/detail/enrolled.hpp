#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/sealing/detail/key_ring.hpp>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace tacenda::detail {

std::string milliseconds_of(timestamp moment);

/// Whose key stands for a reader, in one transaction. No row leaves it unauthenticated, so nothing
/// is ever wrapped to a key that someone put in the database.
class enrolled_people {
 public:
  using enrolment = schema::enrolment_row;

  /// `ring` holds the integrity key.
  enrolled_people(const keyed_platform& host, const scope& rows, const key_ring& ring)
      : host_(&host), rows_(&rows), ring_(&ring) {}

  /// The account's own enrolment, or null.
  const enrolment* find(const account_id& account);

  void save(enrolment row);

  /// An account without a key shares that of the first of its person's accounts that has one. So no
  /// later link is a way to replace a key.
  const enrolment* of_account(const agent_id& agent, const account_id& account);

  /// Adds the keys of one of the epoch's readers. Returns whether they have any.
  bool add_keys(key_holders& to, const schema::epoch_row& epoch, const account_id& reader);

 private:
  [[nodiscard]] std::string mac_of(const enrolment& row) const;

  /// Those that any agent maps to the user.
  const std::vector<account_id>& accounts_of(const user_id& user);

  const keyed_platform* host_;
  const scope* rows_;
  const key_ring* ring_;
  std::map<account_id, std::optional<enrolment>> known_;
  std::optional<std::map<user_id, std::vector<account_id>>> mapped_;
};

bool is_anyone_enrolled(const scope& rows);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/sealing/detail/enrolled.ipp>
#endif
