// expect: tacenda: the service finds the role on this axis itself
// expect: role_is_the_hosts(<|....with Axis = )[a-z:]*content_role

#include "staff.hpp"

#include <tacenda/spaces/policy.hpp>

#ifdef MISUSE
constexpr auto given = content_role::editor;
#else
constexpr auto given = staff::member;
#endif

caller someone() {
  return {.roles = roles_in<widened<space_policy, entry::delete_item>>(given)};
}
