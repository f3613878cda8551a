// expect: tacenda: this entry point would open content to an admin
// expect: content_is_closed_to_admins(<|....with Entry = )[a-z:]*entry::search

#include "staff.hpp"

#include <tacenda/spaces/policy.hpp>

struct summarize {};

#ifdef MISUSE
constexpr auto row = right_to<entry::search>("org_admin", "an admin");
#else
constexpr auto row = right_to<summarize>("owner_content", "an owner");
#endif

struct policy : space_policy {
  static constexpr auto entries =
      extend(space_policy::entries, on<summarize>.needs<content_role>(action::read));
  static constexpr auto rights = extend(space_policy::rights, row);
};

static_assert(keeps_floor<policy>);
