// expect: tacenda: an observed author may not use this entry point
// expect: observed_does_nothing(<|....with Entry = )[a-z:]*turn_entry::recall

#include "staff.hpp"

#include <tacenda/turns/policy.hpp>

#ifdef MISUSE
constexpr auto observed = role<turn_role::observed>(action::read);
#else
constexpr auto observed = role<turn_role::observed>();
#endif

struct policy : turn_policy {
  static constexpr auto axes = tacenda::axes(
      axis<turn_role>(observed, role<turn_role::scheduled>(action::read, action::write),
                      role<turn_role::participant>(action::read, action::write, action::link)
                          .own(action::update, action::erase, action::share),
                      role<turn_role::principal>(action::read, action::write, action::link,
                                                 action::erase, action::configure)
                          .own(action::update, action::share)));
};

static_assert(keeps_floor<policy>);
