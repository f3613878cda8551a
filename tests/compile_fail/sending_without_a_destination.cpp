// expect: tacenda: this entry point sends, so it needs a turn and a destination
// expect: sending_has_a_destination(<|....with Entry = )send_email

#include "staff.hpp"

#include <tacenda/turns/turn.hpp>

struct send_email {};

struct policy : turn_policy {
  static constexpr auto entries =
      extend(turn_policy::entries, on<send_email>.needs<turn_role>(action::write).sends());
};

#ifdef MISUSE
bool allows(turn_under<policy>& in) {
  return in.authorize<send_email>("bob@example.org").has_value();
}
#else
bool allows(turn_under<policy>& in) {
  return in.authorize<send_email>(evidence::private_group({account_id{"bob"}})).has_value();
}
#endif
