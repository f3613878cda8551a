// expect: tacenda: opening this entry point to these roles changes who hears what
// expect: hearing_is_kept(<|....with Entry = )[a-z:]*entry::add_space_member.*::moderator

#include "staff.hpp"

#include <tacenda/spaces/policy.hpp>

#ifdef MISUSE
using opened = entry::add_space_member;
#else
using opened = entry::list_space_members;
#endif

static_assert(keeps_floor<widened<space_policy, opened>>);
