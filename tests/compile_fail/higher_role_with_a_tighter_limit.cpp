// expect: tacenda: this role lacks an action that a lower role has
// expect: role_includes_lower(<|....with auto Higher = )desk::clerk.*desk::visitor

#include "notes.hpp"

#ifdef MISUSE
constexpr auto limited =
    tacenda::axis<desk>(role<desk::visitor>(), role<desk::clerk>().at_most(action::read));
#else
constexpr auto limited =
    tacenda::axis<desk>(role<desk::visitor>().at_most(action::read), role<desk::clerk>());
#endif

struct policy : notes_policy {
  static constexpr auto axes = extend(notes_policy::axes, limited);
  static constexpr auto entries = tacenda::entries(on<read_note>.needs<shelf>(action::read));
};

static_assert(tacenda::well_formed<policy>);
