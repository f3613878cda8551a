#pragma once

#include <tacenda/text/validate.hpp>
#include <tacenda/turns/detail/classes.hpp>
#include <tacenda/turns/detail/conversations.hpp>
#include <tacenda/turns/detail/people.hpp>

#include <utility>

/// Letting a newcomer hear a conversation's past.
namespace tacenda::detail {

/// It starts an epoch, so that it reaches exactly what was learned before it.
inline void admit(agent_work& work, const conversation_id& id, const account_id& account) {
  check_id("account", account, work.limits());
  auto conversation = conversation_of(work, id);
  ++conversation.epoch;
  restamp(work, conversation);
  work.rows().put(schema::admission_row{account, id, conversation.epoch});
  work.save(work.agent());
  work.record("admission.granted", {{"conversation", id.str()}, {"account", account.str()}});
}

inline void withdraw_admission(agent_work& work, const conversation_id& id,
                               const account_id& account) {
  check_id("account", account, work.limits());
  conversation_of(work, id);
  const auto them = person_of(work, account);
  prefixes theirs;
  for (const auto& each : them.accounts) {
    theirs.add(each, id);
  }
  if (!work.rows().first<schema::admission_row>(theirs)) {
    raise(errc::not_found, "admission", "that person was not admitted to the conversation");
  }
  work.rows().erase<schema::admission_row>(theirs);
  work.save(work.agent());
  work.record("admission.withdrawn", {{"conversation", id.str()}, {"account", account.str()}});
}

/// Everyone in a class's audience, or admitted to it.
inline std::vector<person> hearers_of(const agent_work& work, const label_class& in) {
  if (in.label.audience.empty()) {
    return {};
  }
  auto accounts = admitted_to(in, work.rows().all<schema::admission_row>(under()));
  accounts.insert(accounts.end(), in.label.audience.begin(), in.label.audience.end());
  return people_of(work, as_set(std::move(accounts)));
}

}  // namespace tacenda::detail
