// expect: tacenda: opening this entry point to these roles changes who hears what
// expect: hearing_is_kept(<|....with Entry = )[a-z:]*turn_entry::confirm_link.*::moderator

#include "staff.hpp"

#include <tacenda/turns/policy.hpp>

#ifdef MISUSE
using opened = turn_entry::confirm_link;
#else
using opened = turn_entry::forget;
#endif

static_assert(keeps_floor<widened<turn_policy, opened>>);
