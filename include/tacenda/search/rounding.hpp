#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/search/dot_products.hpp>
#include <tacenda/search/embedding.hpp>
#include <tacenda/search/vector_cache.hpp>

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

/// Estimating cosines in whole numbers, each with a bound that the true one cannot leave.
namespace tacenda::detail {

/// Appends the embedding, scaled so that its largest value is `top`, and padded for `dot_products`.
template <std::signed_integral Code>
rounded_run::row append_rounded(std::vector<Code>& codes, std::span<const float> values, int top) {
  const double length = length_of(values);
  float largest = 0;
  for (const float each : values) {
    largest = std::max(largest, std::abs(each));
  }
  const double scale = top / static_cast<double>(largest);
  const auto start = codes.size();
  codes.resize(start + ((values.size() + dot_lanes - 1) / dot_lanes * dot_lanes));
  double lost = 0;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const double exact = values[i] * scale;
    const auto code = static_cast<Code>(exact + std::copysign(0.5, exact));
    codes[start + i] = code;
    lost += (exact - code) * (exact - code);
  }
  const double step = 1 / (scale * length);
  return {.step = static_cast<float>(step), .error = static_cast<float>(step * std::sqrt(lost))};
}

inline constexpr int top_row_code = 127;

struct cosine_bounds {
  float low = 0;
  float high = 0;
};

class rounded_query {
 public:
  explicit rounded_query(std::span<const float> values)
      : own_(append_rounded(codes_, values, top_for(values.size()))) {}

  /// Fills in one sum for each of the run's rows.
  void multiply(const rounded_run& run, std::span<std::int32_t> sums) const;

  /// By Cauchy and Schwarz, with room for the rounding of floats.
  [[nodiscard]] cosine_bounds bounds(const rounded_run::row& row, std::int32_t sum) const;

 private:
  /// As fine as can be without a sum overflowing.
  static int top_for(std::size_t dimensions);

  std::vector<std::int16_t> codes_;
  rounded_run::row own_;
};

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/search/rounding.ipp>
#endif
