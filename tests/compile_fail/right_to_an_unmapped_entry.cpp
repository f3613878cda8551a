// expect: tacenda: this entry point has no rule in the policy
// expect: entry_has_a_rule.*purge_notes

#include "notes.hpp"

#ifdef MISUSE
using opened = purge_notes;
#else
using opened = read_note;
#endif

struct with_author : notes_policy {
  static constexpr auto rights = tacenda::rights(tacenda::right_to<opened>("author", "its writer"));
};

static_assert(tacenda::rights_of<with_author>.size() == 1);
