// expect: tacenda: these roles gain this entry point
// expect: no_wider_for_roles(<|....with Entry = )purge_notes.*role_list<shelf::writer>

#include "notes.hpp"

struct before : notes_policy {};

struct after : notes_policy {
  static constexpr auto entries =
      extend(notes_policy::entries, on<purge_notes>.needs<shelf>(action::erase));
};

#ifdef MISUSE
static_assert(tacenda::no_wider_than<after, before>);
#else
static_assert(tacenda::no_wider_than<before, after>);
#endif
