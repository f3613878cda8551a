// expect: tacenda: this entry point would let these roles cross organisations
// expect: organisations_stay_apart(<|....with Entry = )[a-z:]*entry::admin_all.*::moderator

#include "staff.hpp"

#include <tacenda/spaces/policy.hpp>

#ifdef MISUSE
using opened = entry::admin_all;
#else
using opened = entry::create_space;
#endif

static_assert(keeps_floor<widened<space_policy, opened>>);
