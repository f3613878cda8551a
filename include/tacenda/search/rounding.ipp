#pragma once

#include <tacenda/search/rounding.hpp>

#include <limits>

namespace tacenda::detail {

TACENDA_BODY void rounded_query::multiply(const rounded_run& run,
                                          std::span<std::int32_t> sums) const {
  static const auto fastest = dot_paths().back().run;
  fastest(codes_, run.codes.data(), sums);
}

TACENDA_BODY cosine_bounds rounded_query::bounds(const rounded_run::row& row,
                                                 std::int32_t sum) const {
  const float estimate = static_cast<float>(sum) * row.step * own_.step;
  const float error = row.error + (own_.error * (1 + row.error)) + 1e-5F;
  return {estimate - error, estimate + error};
}

TACENDA_BODY int rounded_query::top_for(std::size_t dimensions) {
  const auto room = std::numeric_limits<std::int32_t>::max() / top_row_code / dimensions;
  check_limit("the size of the embedding", dimensions, std::size_t{1} << 24U, "dimensions");
  return static_cast<int>(std::min<std::size_t>(room, std::numeric_limits<std::int16_t>::max()));
}

}  // namespace tacenda::detail
