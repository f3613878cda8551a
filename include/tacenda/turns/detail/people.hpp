#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/turns/detail/agent_work.hpp>
#include <tacenda/turns/rules/person.hpp>

#include <cstddef>
#include <string_view>
#include <vector>

/// Who an account is, at this moment.
namespace tacenda::detail {

account_set checked_accounts(std::string_view field, std::vector<account_id> accounts,
                             const limits& most);

/// The rows of a table keyed by account that belong to these, in their order. Few accounts have
/// any, so for a crowd it is cheaper to read the table than to ask about each.
template <schema::row Row>
std::vector<Row> rows_of(const agent_work& work, const account_set& accounts) {
  constexpr std::size_t crowd = 256;
  if (accounts.size() >= crowd) {
    auto rows = work.rows().all<Row>(under());
    std::erase_if(rows, [&](const Row& row) { return !contains(accounts, row.account); });
    return rows;
  }
  return work.rows().all<Row>(each_of(accounts));
}

/// The distinct people behind some accounts.
std::vector<person> people_of(const agent_work& work, const account_set& accounts);

/// Nobody, for an empty account.
person person_of(const agent_work& work, const account_id& account);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/turns/detail/people.ipp>
#endif
