// expect: tacenda: this entry point has no row to widen or narrow
// expect: changed_entry_has_a_row(<|....with Entry = )purge_notes

#include "notes.hpp"

#ifdef MISUSE
constexpr auto row = on<purge_notes>.off();
#else
constexpr auto row = on<write_note>.off();
#endif

struct policy : notes_policy {
  static constexpr auto entries = extend(notes_policy::entries, row);
};

static_assert(tacenda::well_formed<policy>);
