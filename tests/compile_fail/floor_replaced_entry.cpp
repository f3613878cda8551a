// expect: tacenda: this shipped entry point is replaced, moved or missing
// expect: shipped_entry_is_kept(<|....with Entry = )[a-z:]*tree_entry::delete_path

#include "staff.hpp"

#include <tacenda/tree/policy.hpp>

#ifdef MISUSE
constexpr auto needed = action::read;
#else
constexpr auto needed = action::erase;
#endif

struct policy : tree_policy {
  static constexpr auto entries =
      tacenda::entries(on<tree_entry::put>.needs<acl_mode>(action::write),
                       on<tree_entry::put_if>.needs<acl_mode>(action::update),
                       on<tree_entry::move_from>.needs<acl_mode>(action::erase),
                       on<tree_entry::move_to>.needs<acl_mode>(action::write),
                       on<tree_entry::delete_path>.needs<acl_mode>(needed));
};

static_assert(keeps_floor<policy>);
