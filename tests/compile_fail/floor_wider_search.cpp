// expect: tacenda: opening this entry point to these roles changes who hears what
// expect: hearing_is_kept(<|....with Entry = )[a-z:]*entry::search.*::moderator

#include "staff.hpp"

#include <tacenda/spaces/policy.hpp>

#ifdef MISUSE
using opened = entry::search;
#else
using opened = entry::delete_item;
#endif

static_assert(keeps_floor<widened<space_policy, opened>>);
