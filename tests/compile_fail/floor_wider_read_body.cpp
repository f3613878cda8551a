// expect: tacenda: this entry point would open content to an admin
// expect: content_is_closed_to_admins(<|....with Entry = )[a-z:]*operator_entry::read_body

#include "staff.hpp"

#include <tacenda/operators/policy.hpp>

#ifdef MISUSE
using opened = operator_entry::read_body;
#else
using opened = operator_entry::items;
#endif

static_assert(keeps_floor<widened<operator_policy, opened>>);
