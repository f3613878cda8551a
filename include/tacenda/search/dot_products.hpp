#pragma once

#include <tacenda/concepts/bodies.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

/// Whole-number dot products of one query with many rows. Every path gives the same numbers.
namespace tacenda::detail {

/// Rows and queries are padded with zeros to a multiple of this.
inline constexpr std::size_t dot_lanes = 32;

/// `rows` holds a row for each of `sums`. The caller sees to it that no sum can overflow.
using dot_products = void (*)(std::span<const std::int16_t> query, const std::int8_t* rows,
                              std::span<std::int32_t> sums);

struct dot_path {
  std::string_view name;
  dot_products run;
};

/// Those that this processor can run, the fastest last.
std::vector<dot_path> dot_paths();

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/search/dot_products.ipp>
#endif
