// expect: tacenda: these roles gain this entry point
// expect: no_wider_for_roles(<|....with Entry = )read_note.*role_list<shelf::reader>

#include "notes.hpp"

struct before : notes_policy {
  static constexpr auto entries =
      extend(notes_policy::entries, on<read_note>.only_for<shelf::writer>());
};

struct after : notes_policy {};

#ifdef MISUSE
static_assert(tacenda::no_wider_than<after, before>);
#else
static_assert(tacenda::no_wider_than<before, after>);
#endif
