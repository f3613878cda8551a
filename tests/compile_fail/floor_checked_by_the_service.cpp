// expect: tacenda: opening this entry point to these roles changes who hears what
// expect: hearing_is_kept(<|....with Entry = )[a-z:]*entry::get.*::moderator

#include "staff.hpp"

#include <tacenda/spaces.hpp>

#ifdef MISUSE
using opened = entry::get;
#else
using opened = entry::delete_item;
#endif

spaces serve(const service& parts) {
  return spaces_under<widened<space_policy, opened>>{parts};
}
