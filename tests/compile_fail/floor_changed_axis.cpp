// expect: tacenda: this shipped axis is changed, moved or missing
// expect: shipped_axis_is_kept(<|....with Axis = )[a-z:]*acl_mode

#include "staff.hpp"

#include <tacenda/tree/policy.hpp>

#ifdef MISUSE
constexpr auto reader = role<acl_mode::read>(action::read, action::write);
#else
constexpr auto reader = role<acl_mode::read>(action::read);
#endif

struct policy : tree_policy {
  static constexpr auto axes = tacenda::axes(axis<acl_mode>(
      role<acl_mode::deny>(), reader,
      role<acl_mode::read_write>(action::read, action::write, action::update, action::erase)));
};

static_assert(keeps_floor<policy>);
