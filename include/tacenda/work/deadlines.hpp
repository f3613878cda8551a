#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/work/holds.hpp>

#include <optional>
#include <span>

/// When a text expires.
namespace tacenda::detail {

/// All that the rules of retention ask of one revision.
struct aging {
  whereabouts place;
  retained as = retained::memories;
  timestamp said_at{};
};

/// By the shortest rule that covers it, if any does.
[[nodiscard]] std::optional<timestamp> deadline_of(std::span<const schema::retention_row> rules,
                                                   const aging& text);

void set_deadline(org_work& unit, schema::deadline_row due);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/work/deadlines.ipp>
#endif
