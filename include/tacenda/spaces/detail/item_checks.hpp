#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/spaces/detail/space_call.hpp>

/// Checks of what callers say about items.
namespace tacenda::detail {

/// The caller's coordinates, joined by those of its own ids.
coordinates coordinates_of(const space_call& call, coordinates given);

void check_metadata(const metadata& notes, const routing_table* table, const limits& most);

void check_filter(const item_filter& filter, const limits& most);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/spaces/detail/item_checks.ipp>
#endif
