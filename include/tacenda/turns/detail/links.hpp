#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/turns/detail/agent_work.hpp>
#include <tacenda/turns/link.hpp>

#include <map>

/// Joining accounts into one person, and parting them.
namespace tacenda::detail {

/// Accounts that are or were one person, by account.
using link_forest = std::map<account_id, schema::link_row>;

void check_joinable(const agent_work& work, const account_id& newcomer, const account_id& known);

void join(agent_work& work, const account_id& newcomer, const account_id& known);

/// The account is on its own afterwards, and so is each branch that it vouched for.
void part(agent_work& work, link_forest links, const account_id& account);

/// A compromise reaches every period in which the account was linked, also if it no longer is.
void unlink(agent_work& work, const account_id& account, unlink_reason reason);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/turns/detail/links.ipp>
#endif
