// expect: tacenda: these roles could share or revise another's memory
// expect: only_on_own_memory(<|....with Entry = )[a-z:]*turn_entry::revise.*::moderator

#include "staff.hpp"

#include <tacenda/turns/policy.hpp>

#ifdef MISUSE
using opened = turn_entry::revise;
#else
using opened = turn_entry::forget;
#endif

static_assert(keeps_floor<widened<turn_policy, opened>>);
