#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/routing/router.hpp>
#include <tacenda/routing/table.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

/// Where routed items land. Coordinates here already hold the caller's user, agent and session.
namespace tacenda::detail {

struct candidate {
  const memory_class* kind;
  space_id space;
};

struct candidate_list {
  std::vector<candidate> kept;
  std::vector<space_id> cut;
};

/// The fallback, which is never cut, then the spaces that render, in class order. There are none
/// if the fallback does not render.
candidate_list candidates_of(const routing_table& table, const coordinates& at,
                             std::size_t fanout_limit);

tag_set blank_tags(const routing_table& table);

/// For each dimension with a coordinate, the tag is missing, empty or equal.
bool passes_dimensions(const routing_table& table, const coordinates& at, const tag_set& tags);

/// One that is discarded holds nothing else.
struct placement {
  bool discarded = false;
  space_id space{};
  std::string class_name{};
  tag_set tags{};
  std::optional<degradation> reason{};
};

/// One placement for each item, in order, whatever the router does. Raises `denied` if the fallback
/// is not among `writable`.
std::vector<placement> plan_of(const routing_table& table, const coordinates& at,
                               std::span<const candidate> writable,
                               std::span<const routed_item> items, const any_router& adviser);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/routing/rules/plan.ipp>
#endif
