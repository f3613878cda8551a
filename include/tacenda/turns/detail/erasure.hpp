#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/turns/detail/agent_work.hpp>
#include <tacenda/turns/erasure.hpp>

#include <cstddef>

/// Erasing more than one memory at a time.
namespace tacenda::detail {

/// A memory goes whole if any of its revisions was written there. Open turns end, so that none can
/// write the text back.
erasure erase_conversation(agent_work& work, const conversation_id& id);

/// Turns end where they wrote, as above.
erasure erase_person(agent_work& work, const account_id& account, bool and_about_them);

void delete_agent(agent_work& work);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/turns/detail/erasure.ipp>
#endif
