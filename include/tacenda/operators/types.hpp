#pragma once

#include <tacenda/concepts/clock.hpp>
#include <tacenda/concepts/evidence.hpp>
#include <tacenda/concepts/host_roles.hpp>
#include <tacenda/concepts/ids.hpp>
#include <tacenda/concepts/operator_role.hpp>
#include <tacenda/turns/agent.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

namespace tacenda {

struct operator_policy;

/// An operator, as the host authenticated them.
struct operator_ref {
  org_id org{"default"};
  operator_id id;
  host_roles<operator_policy> roles{};  ///< under a policy of the host's
};

/// A person, by one of their accounts or as a user of the organisation.
using person_ref = std::variant<account_id, user_id>;

struct appointment {
  operator_role role = operator_role::none;
  std::vector<agent_id> agents{};  ///< for an `agent_operator`
};

/// Up to `k` things in the order of their ids, from the one past `after`.
template <class Id>
struct page_of {
  std::size_t k = 100;
  std::optional<Id> after{};
};

struct conversation_summary {
  conversation_id id;
  conversation_info info;
};

/// All that is known of a memory or message but its text and subject.
struct item_summary {
  memory_id id;
  std::int64_t revision = 1;
  bool message = false;
  bool live = true;  ///< false once it is retired or compromised
  tacenda::band band = band::unknown;
  std::optional<account_id> author;
  timestamp written_at{};
};

/// Keeps text from being erased until it is lifted. It covers what matches all that is set: with
/// nothing set, the whole organisation.
struct legal_hold {
  hold_id name;
  std::optional<agent_id> agent{};
  std::optional<conversation_id> conversation{};
  std::optional<account_id> author{};  ///< and the accounts and users that it stands for
  std::optional<space_id> space{};
  std::optional<user_id>
      user{};  ///< in place of `author`; and the accounts that are mapped to them

  friend bool operator==(const legal_hold&, const legal_hold&) = default;
};

/// What a hold covers at the moment that it is placed. What is written later may be covered too.
struct hold_coverage {
  std::vector<account_id> accounts{};  ///< that its person goes by, if it names one
  std::vector<user_id> users{};
  std::size_t memories = 0;  ///< and messages
  std::size_t items = 0;

  [[nodiscard]] bool is_empty() const { return memories + items == 0; }
};

struct forget_person_options {
  bool about = false;  ///< also the memories that have them as their subject
};

}  // namespace tacenda
