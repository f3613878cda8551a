// expect: tacenda: this entry point sends, so it needs a turn and a destination
// expect: sending_has_a_destination(<|....with Entry = )purge_notes

#include "notes.hpp"

#ifdef MISUSE
using asked = purge_notes;
#else
using asked = read_note;
#endif

struct policy : notes_policy {
  static constexpr auto entries =
      extend(notes_policy::entries, on<purge_notes>.needs<shelf>(action::read).sends());
};

bool allows(const tacenda::gate<policy>& gate) {
  return gate.authorize<asked>({shelf::reader}, "plans").has_value();
}
