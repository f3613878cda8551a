#pragma once

#include <tacenda/concepts/clock.hpp>
#include <tacenda/concepts/ids.hpp>
#include <tacenda/concepts/schema/directory.hpp>
#include <tacenda/concepts/schema/row.hpp>

#include <cstdint>
#include <string>
#include <vector>

/// What widens an audience at read time, kept beside the labels that it leaves as they were.
namespace tacenda::schema {

/// Each account of a person who has several. They form a tree, by who vouched for whom.
struct link_row {
  static constexpr layout stored_as{"links", of_agent, 1};
  using parents = rows<agent_row>;

  account_id account;
  account_id sponsor{};              ///< empty for the account that was known first
  std::int64_t since = 0;            ///< its writes after this `seq` were made while linked
  std::vector<account_id> person{};  ///< all of the person's accounts, so that one read finds them
};
BOOST_DESCRIBE_STRUCT(link_row, (), (account, sponsor, since, person))

/// `member` was linked, itself or through `account`, between these two `seq`s. It is kept so that a
/// compromise can still be declared after a plain unlink.
struct link_period_row {
  static constexpr layout stored_as{"link_periods", of_agent, 3};
  using parents = rows<agent_row>;

  account_id account;
  std::int64_t until = 0;
  account_id member;
  std::int64_t since = 0;
};
BOOST_DESCRIBE_STRUCT(link_period_row, (), (account, until, member, since))

/// A code was redeemed, and `known` has yet to confirm the name behind it.
struct claim_row {
  static constexpr layout stored_as{"link_claims", of_agent, 3};
  using parents = rows<agent_row>;

  account_id known;
  token_purpose purpose = token_purpose::link;
  std::string claimant;
  timestamp expires{};
};
BOOST_DESCRIBE_STRUCT(claim_row, (), (known, purpose, claimant, expires))

/// `account` counts into the audience of what the conversation taught before this epoch.
struct admission_row {
  static constexpr layout stored_as{"admissions", of_agent, 2};
  using parents = rows<conversation_row>;

  account_id account;
  conversation_id conversation;
  std::int64_t epoch = 0;

  friend bool operator==(const admission_row&, const admission_row&) = default;
};
BOOST_DESCRIBE_STRUCT(admission_row, (), (account, conversation, epoch))

/// A summary that `account` hears only because it is the same person as `same_as`.
struct linked_summary_row {
  static constexpr layout stored_as{"linked_summaries", of_agent, 3, 2};
  using parents = rows<agent_row>;

  memory_id memory;
  account_id account;
  account_id same_as;
};
BOOST_DESCRIBE_STRUCT(linked_summary_row, (), (memory, account, same_as))

using people = rows<link_row, link_period_row, claim_row, admission_row, linked_summary_row>;

}  // namespace tacenda::schema
