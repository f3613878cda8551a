// expect: tacenda: a right without a role gains this entry point
// expect: no_wider_for_rights(<|....with Entry = )write_note

#include "notes.hpp"

struct before : notes_policy {};

struct after : notes_policy {
  static constexpr auto rights = tacenda::rights(tacenda::right_to<write_note>("author", "they"));
};

#ifdef MISUSE
static_assert(tacenda::no_wider_than<after, before>);
#else
static_assert(tacenda::no_wider_than<before, after>);
#endif
