// expect: tacenda: this entry point no longer asks where it sends
// expect: still_sends(<|....with Entry = )purge_notes

#include "notes.hpp"

struct before : notes_policy {
  static constexpr auto entries =
      extend(notes_policy::entries, on<purge_notes>.needs<shelf>(action::read).sends());
};

struct after : notes_policy {
  static constexpr auto entries =
      extend(notes_policy::entries, on<purge_notes>.needs<shelf>(action::read));
};

#ifdef MISUSE
static_assert(tacenda::no_wider_than<after, before>);
#else
static_assert(tacenda::no_wider_than<before, after>);
#endif
