#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/turns/agent.hpp>
#include <tacenda/turns/detail/agent_work.hpp>

/// Keeping the host's evidence.
namespace tacenda::detail {

evidence checked(evidence facts, const limits& most);

schema::conversation_row conversation_of(const agent_work& work, const conversation_id& id);

evidence evidence_of(const agent_work& work, const conversation_id& id);

/// Saves the row, and so ends every turn that is open in the conversation.
void restamp(const agent_work& work, schema::conversation_row conversation);

void report(agent_work& work, const conversation_id& id, evidence facts);

void report_if_new(agent_work& work, const conversation_id& id, const evidence& facts);

conversation_info info_of(const agent_work& work, const conversation_id& id);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/turns/detail/conversations.ipp>
#endif
