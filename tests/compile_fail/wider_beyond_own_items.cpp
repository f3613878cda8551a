// expect: tacenda: these roles gain this entry point
// expect: no_wider_for_roles(<|....with Entry = )write_note.*role_list<shelf::writer>

#include "notes.hpp"

struct before : notes_policy {
  static constexpr auto axes =
      tacenda::axes(tacenda::axis<shelf>(role<shelf::none>(), role<shelf::reader>(action::read),
                                         role<shelf::writer>(action::read).own(action::write)));
};

struct after : notes_policy {};

#ifdef MISUSE
static_assert(tacenda::no_wider_than<after, before>);
#else
static_assert(tacenda::no_wider_than<before, after>);
#endif
