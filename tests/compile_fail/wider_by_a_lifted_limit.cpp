// expect: tacenda: these roles gain this entry point
// expect: no_wider_for_roles(<|....with Entry = )write_note.*role_list<shelf::writer>

#include "notes.hpp"

struct before : notes_policy {
  static constexpr auto axes =
      extend(notes_policy::axes,
             tacenda::axis<desk>(role<desk::visitor>().at_most(action::read), role<desk::clerk>()));
};

struct after : notes_policy {
  static constexpr auto axes =
      extend(notes_policy::axes, tacenda::axis<desk>(role<desk::visitor>(), role<desk::clerk>()));
};

#ifdef MISUSE
static_assert(tacenda::no_wider_than<after, before>);
#else
static_assert(tacenda::no_wider_than<before, after>);
#endif
