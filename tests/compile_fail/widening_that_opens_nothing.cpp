// expect: tacenda: no role on this axis holds this entry point's action
// expect: widening_opens_something(<|....with Entry = )[a-z:]*tree_entry::put.*staff

#include "staff.hpp"

#include <tacenda/tree/policy.hpp>

#ifdef MISUSE
using opened = tree_entry::put;
#else
using opened = tree_entry::delete_path;
#endif

static_assert(keeps_floor<widened<tree_policy, opened>>);
