// expect: tacenda: the service does not give this entry point by such a right
// expect: right_is_the_services(<|....with Entry = )[a-z:]*entry::delete_space

#include "staff.hpp"

#include <tacenda/spaces/policy.hpp>

struct summarize {};

#ifdef MISUSE
constexpr auto row = right_to<entry::delete_space>("grant", "a holder");
#else
constexpr auto row = right_to<summarize>("grant", "a holder");
#endif

struct policy : space_policy {
  static constexpr auto entries =
      extend(space_policy::entries, on<summarize>.needs<content_role>(action::read));
  static constexpr auto rights = extend(space_policy::rights, row);
};

static_assert(keeps_floor<policy>);
