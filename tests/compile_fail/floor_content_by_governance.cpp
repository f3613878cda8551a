// expect: tacenda: this entry point would open content to an admin
// expect: content_is_closed_to_admins(<|....with Entry = )[a-z:]*entry::export_space

#include "staff.hpp"

#include <tacenda/spaces/policy.hpp>

#ifdef MISUSE
constexpr auto row = on<entry::export_space>.also<governance_role>();
#else
constexpr auto row = on<entry::export_space>.only_for<governance_role::manager>();
#endif

struct policy : space_policy {
  static constexpr auto entries = extend(space_policy::entries, row);
};

static_assert(keeps_floor<policy>);
