// expect: tacenda: these roles gain this entry point
// expect: no_wider_for_roles(<|....with Entry = )write_note.*role_list<shelf::reader>

#include "notes.hpp"

struct before : notes_policy {};

struct after : notes_policy {
  static constexpr auto axes = tacenda::axes(tacenda::axis<shelf>(
      role<shelf::none>(), role<shelf::reader>(action::read).own(action::write),
      role<shelf::writer>(action::read, action::write)));
};

#ifdef MISUSE
static_assert(tacenda::no_wider_than<after, before>);
#else
static_assert(tacenda::no_wider_than<before, after>);
#endif
