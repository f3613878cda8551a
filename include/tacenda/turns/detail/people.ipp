#pragma once

#include <tacenda/text/validate.hpp>
#include <tacenda/turns/detail/people.hpp>

#include <range/v3/action/sort.hpp>
#include <range/v3/action/unique.hpp>

#include <string>
#include <utility>

namespace tacenda::detail {

TACENDA_BODY account_set checked_accounts(std::string_view field, std::vector<account_id> accounts,
                                          const limits& most) {
  check_limit("the length of " + std::string{field}, accounts.size(), most.readers, "readers");
  for (const auto& account : accounts) {
    check_id(field, account, most);
  }
  return as_set(std::move(accounts));
}

TACENDA_BODY std::vector<person> people_of(const agent_work& work, const account_set& accounts) {
  auto links = rows_of<schema::link_row>(work, accounts);
  auto link = links.begin();
  std::vector<person> people;
  people.reserve(accounts.size());
  for (const auto& account : accounts) {
    const bool linked = link != links.end() && link->account == account;
    people.push_back({linked ? std::move((link++)->person) : account_set{account}});
  }
  return std::move(people) | ranges::actions::sort | ranges::actions::unique;
}

TACENDA_BODY person person_of(const agent_work& work, const account_id& account) {
  return account.empty() ? person{} : people_of(work, {account}).front();
}

}  // namespace tacenda::detail
