#pragma once

#include <tacenda/text/validate.hpp>
#include <tacenda/turns/detail/agent_work.hpp>
#include <tacenda/work/holds.hpp>
#include <tacenda/work/regranting.hpp>

#include <optional>

/// The host's word on how connectors' names stand to the organisation's.
namespace tacenda::detail {

inline void map_user(const runtime& host, const agent_ref& agent, const account_id& account,
                     const std::optional<user_id>& user) {
  check_id("account", account, host.limits);
  check_id("user", user, host.limits);
  transact(host, agent, access::write, [&](agent_work& work) {
    work.save(work.agent());
    reader_names users;
    if (const auto before = work.rows().find<schema::user_row>(account)) {
      users.emplace(before->user.str());
      holds{work.org()}.pin_aliases(work.org());
    }
    if (user) {
      users.emplace(user->str());
      work.rows().put(schema::user_row{account, *user});
    } else {
      work.rows().erase<schema::user_row>(under(account));
    }
    follow_readers(work.org(), users);
    work.record("user.mapped", {{"account", account.str()}, {"user", user ? user->str() : ""}});
  });
}

inline void register_workspace(const runtime& host, const org_id& org,
                               const workspace_id& workspace, bool registered) {
  check_id("workspace", workspace, host.limits);
  transact(host, org, access::write, [&](org_work& unit) {
    if (registered) {
      unit.rows().put(schema::workspace_row{workspace});
    } else {
      unit.rows().erase<schema::workspace_row>(under(workspace));
    }
    unit.record(registered ? "workspace.registered" : "workspace.unregistered",
                {{"workspace", workspace.str()}});
  });
}

}  // namespace tacenda::detail
