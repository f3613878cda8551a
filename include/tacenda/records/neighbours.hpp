#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/records/timeline.hpp>

#include <array>
#include <cstdint>
#include <map>
#include <span>

namespace tacenda::detail {

/// A message, with those around it. A `seq` of zero stands where there is none.
struct surroundings {
  moment self;
  std::array<moment, 2> next{};
  std::array<moment, 2> beyond{};
};

/// Of each message within two places of one of `seeds`, by `seq`. Only eligible documents count, so
/// a hidden one leaves no gap. `opened` are the sealed ones, in the order of their `seq`.
[[nodiscard]] std::map<std::int64_t, surroundings> surroundings_of(
    const searchable& source, std::span<const hit> seeds, std::span<const known_document> opened);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/records/neighbours.ipp>
#endif
