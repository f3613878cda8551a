#pragma once

#include <tacenda/concepts/empty_ids.hpp>
#include <tacenda/text/validate.hpp>
#include <tacenda/turns/detail/conversations.hpp>
#include <tacenda/turns/detail/people.hpp>
#include <tacenda/work/regranting.hpp>

#include <optional>
#include <string>
#include <utility>

namespace tacenda::detail {

TACENDA_BODY evidence checked(evidence facts, const limits& most) {
  check_id("workspace", facts.workspace, most);
  facts.readers = checked_accounts("readers", std::move(facts.readers), most);
  return facts;
}

TACENDA_BODY schema::conversation_row conversation_of(const agent_work& work,
                                                      const conversation_id& id) {
  check_id("conversation", id, work.limits());
  work.check_agent();
  auto found = work.rows().find<schema::conversation_row>(id);
  if (!found) {
    raise(errc::not_found, "conversation", "the conversation " + id.str() + " was never reported");
  }
  return *std::move(found);
}

TACENDA_BODY evidence evidence_of(const agent_work& work, const conversation_id& id) {
  auto row = work.rows().get<schema::evidence_row>(id);
  return {.shape = row.shape,
          .visibility = row.has_visibility ? std::optional{row.visibility} : std::nullopt,
          .workspace = unless_empty(std::move(row.workspace)),
          .external = row.external,
          .readers = std::move(row.readers),
          .complete = row.complete};
}

TACENDA_BODY void restamp(const agent_work& work, schema::conversation_row conversation) {
  conversation.stamp = work.host().random_stamp();
  work.rows().put(conversation);
}

TACENDA_BODY void report(agent_work& work, const conversation_id& id, evidence facts) {
  check_id("conversation", id, work.limits());
  facts = checked(std::move(facts), work.limits());
  work.check_agent();
  schema::conversation_row conversation{.conversation = id, .epoch = 1};
  std::optional<evidence> before;
  if (const auto known = work.rows().find<schema::conversation_row>(id)) {
    before = evidence_of(work, id);
    if (before == facts) {
      return;
    }
    conversation = *known;
    conversation.epoch += before->readers == facts.readers ? 0 : 1;
  }
  restamp(work, conversation);
  work.record("conversation.reported",
              {{"conversation", id.str()},
               {"epoch", std::to_string(conversation.epoch)},
               {"shape", std::string{name_of(facts.shape)}},
               {"visibility", std::string{facts.visibility ? name_of(*facts.visibility) : ""}},
               {"workspace", facts.workspace.value_or(workspace_id{}).str()},
               {"external", facts.external ? "true" : "false"},
               {"complete", facts.complete ? "true" : "false"},
               {"readers", std::to_string(facts.readers.size())}});
  work.rows().put(
      schema::evidence_row{.conversation = id,
                           .shape = facts.shape,
                           .has_visibility = facts.visibility.has_value(),
                           .visibility = facts.visibility.value_or(visibility::private_),
                           .workspace = facts.workspace.value_or(workspace_id{}),
                           .external = facts.external,
                           .complete = facts.complete,
                           .readers = std::move(facts.readers)});
  if (before) {
    follow_evidence(work.org(), work.id(), id, *before);
  }
}

TACENDA_BODY void report_if_new(agent_work& work, const conversation_id& id,
                                const evidence& facts) {
  check_id("conversation", id, work.limits());
  if (!work.rows().find<schema::conversation_row>(id)) {
    report(work, id, facts);
  }
}

TACENDA_BODY conversation_info info_of(const agent_work& work, const conversation_id& id) {
  const auto epoch = conversation_of(work, id).epoch;
  return {evidence_of(work, id), epoch};
}

}  // namespace tacenda::detail
