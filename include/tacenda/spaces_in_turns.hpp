#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/memory.hpp>
#include <tacenda/spaces.hpp>

namespace tacenda {

/// The agents' memory in the same store, whose turns also read the spaces that every reader in the
/// room could, and can `route` and `share` to them.
[[nodiscard]] memory with_spaces(const spaces& shared);

}  // namespace tacenda

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/spaces_in_turns.ipp>
#endif
