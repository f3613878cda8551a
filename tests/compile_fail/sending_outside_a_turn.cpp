// expect: tacenda: this entry point sends, so it needs a turn and a destination
// expect: sending_has_a_destination(<|....with Entry = )publish

#include "staff.hpp"

#include <tacenda/tree/policy.hpp>

struct publish {};

#ifdef MISUSE
constexpr auto row = on<publish>.needs<acl_mode>(action::read).sends();
#else
constexpr auto row = on<publish>.needs<acl_mode>(action::read);
#endif

struct policy : tree_policy {
  static constexpr auto entries = extend(tree_policy::entries, row);
};

static_assert(keeps_floor<policy>);
