#pragma once

#include <tacenda/text/validate.hpp>
#include <tacenda/turns/detail/compromise.hpp>
#include <tacenda/turns/detail/links.hpp>
#include <tacenda/turns/detail/people.hpp>
#include <tacenda/turns/policy.hpp>
#include <tacenda/work/holds.hpp>
#include <tacenda/work/regranting.hpp>

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace tacenda::detail {

inline link_forest links_of(const agent_work& work, const account_id& account) {
  link_forest links;
  for (auto& row : rows_of<schema::link_row>(work, person_of(work, account).accounts)) {
    links.emplace(row.account, std::move(row));
  }
  return links;
}

/// `top` and all that it vouched for, directly or not.
inline account_set branch_of(const link_forest& links, const account_id& top) {
  std::vector branch{top};
  for (std::size_t next = 0; next < branch.size() && branch.size() <= links.size(); ++next) {
    for (const auto& [account, link] : links) {
      if (link.sponsor == branch[next]) {
        branch.push_back(account);
      }
    }
  }
  return as_set(std::move(branch));
}

/// Stores each tree as a person. An account on its own has no row.
inline void save_links(agent_work& work, const link_forest& links) {
  for (const auto& [root, top] : links) {
    const auto accounts = top.sponsor.empty() ? branch_of(links, root) : account_set{};
    if (accounts.size() == 1) {
      work.rows().erase<schema::link_row>(under(root));
      continue;
    }
    for (const auto& account : accounts) {
      auto row = links.at(account);
      row.person = accounts;
      work.rows().put(row);
    }
  }
  work.save(work.agent());
  reader_names accounts;
  for (const auto& [account, link] : links) {
    accounts.insert(account);
  }
  follow_readers(work.org(), accounts);
}

TACENDA_BODY void check_joinable(const agent_work& work, const account_id& newcomer,
                                 const account_id& known) {
  const auto& agent = work.agent();
  if (newcomer == known || newcomer == agent.principal || contains(agent.self, newcomer) ||
      work.rows().find<schema::link_row>(newcomer)) {
    raise(
        errc::denied, "not_linkable",
        "the account that asked for the code is this one, is already linked, is the principal, or "
        "is the agent's own");
  }
  check_limit("the number of linked accounts", person_of(work, known).accounts.size() + 1,
              work.limits().linked_accounts, "linked_accounts");
}

TACENDA_BODY void join(agent_work& work, const account_id& newcomer, const account_id& known) {
  check_joinable(work, newcomer, known);
  const auto since = work.org().next_number();
  auto links = links_of(work, known);
  links.try_emplace(known, schema::link_row{.account = known, .since = since});
  links.emplace(newcomer, schema::link_row{newcomer, known, since});
  save_links(work, links);
  work.record("link.made", {{"actor", known.str()}, {"account", newcomer.str()}});
}

TACENDA_BODY void part(agent_work& work, link_forest links, const account_id& account) {
  holds{work.org()}.pin_aliases(work.org());
  const auto until = work.org().next_number();
  // For all of the person's accounts, since any of them may later turn out to be compromised.
  for (const auto& [voucher, _] : links) {
    for (const auto& member : branch_of(links, voucher)) {
      work.rows().put(schema::link_period_row{voucher, until, member, links.at(member).since});
    }
  }
  for (auto& [each, link] : links) {
    if (each == account || link.sponsor == account) {
      link.sponsor = {};
    }
  }
  work.rows().erase<schema::claim_row>(under(account));
  save_links(work, links);
  retire_unlinked_summaries(work);
}

TACENDA_BODY void unlink(agent_work& work, const account_id& account, unlink_reason reason) {
  check_id("account", account, work.limits());
  work.check_agent();
  const auto links = links_of(work, account);
  if (!links.empty()) {
    part(work, links, account);
  }
  const bool compromised = reason == unlink_reason::compromised;
  const auto periods = work.rows().all<schema::link_period_row>(under(account));
  if (compromised ? periods.empty() : links.empty()) {
    raise(errc::not_found, "link", "the account is not linked to another");
  }
  audit_fields fields{{"account", account.str()}, {"reason", std::string{name_of(reason)}}};
  if (compromised) {
    fields.emplace_back("revisions", std::to_string(disown(work, periods)));
    work.rows().erase<schema::link_period_row>(under(account));
  }
  work.record("link.removed", std::move(fields));
}

}  // namespace tacenda::detail
