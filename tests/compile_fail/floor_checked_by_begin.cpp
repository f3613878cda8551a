// expect: tacenda: these roles could share or revise another's memory
// expect: only_on_own_memory(<|....with Entry = )[a-z:]*turn_entry::share.*::moderator

#include "staff.hpp"

#include <tacenda/memory.hpp>

#ifdef MISUSE
using opened = turn_entry::share;
#else
using opened = turn_entry::forget;
#endif

bool begins(const memory& memories, const agent_ref& agent, const message& inbound) {
  return memories.begin<widened<turn_policy, opened>>(agent, inbound, staff::member).has_value();
}
