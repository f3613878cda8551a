#pragma once

#include <tacenda/search/dot_products.hpp>

#if defined(__x86_64__) && defined(__GNUC__)
#include <immintrin.h>
#endif

namespace tacenda::detail {

inline void portable_dots(std::span<const std::int16_t> query, const std::int8_t* rows,
                          std::span<std::int32_t> sums) {
  for (auto& sum : sums) {
    std::int32_t total = 0;
    // A loop of a fixed length is one that compilers vectorise by themselves.
    for (std::size_t at = 0; at < query.size(); at += dot_lanes, rows += dot_lanes) {
      for (std::size_t lane = 0; lane < dot_lanes; ++lane) {
        total += query[at + lane] * rows[lane];
      }
    }
    sum = total;
  }
}

#if defined(__x86_64__) && defined(__GNUC__)
// NOLINTBEGIN(portability-simd-intrinsics)

[[gnu::target("avx2")]] inline std::int32_t sum_of_lanes(__m256i lanes) {
  auto four = _mm_add_epi32(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
  four = _mm_hadd_epi32(four, four);
  return _mm_cvtsi128_si32(_mm_hadd_epi32(four, four));
}

[[gnu::target("avx2")]] inline void avx2_dots(std::span<const std::int16_t> query,
                                              const std::int8_t* rows,
                                              std::span<std::int32_t> sums) {
  for (auto& sum : sums) {
    auto total = _mm256_setzero_si256();
    for (std::size_t at = 0; at < query.size(); at += 16, rows += 16) {
      const auto row =
          _mm256_cvtepi8_epi16(_mm_loadu_si128(reinterpret_cast<const __m128i*>(rows)));
      const auto asked = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(&query[at]));
      total = _mm256_add_epi32(total, _mm256_madd_epi16(row, asked));
    }
    sum = sum_of_lanes(total);
  }
}

[[gnu::target("avx512bw")]] inline void avx512_dots(std::span<const std::int16_t> query,
                                                    const std::int8_t* rows,
                                                    std::span<std::int32_t> sums) {
  for (auto& sum : sums) {
    auto total = _mm512_setzero_si512();
    for (std::size_t at = 0; at < query.size(); at += 32, rows += 32) {
      const auto row =
          _mm512_cvtepi8_epi16(_mm256_loadu_si256(reinterpret_cast<const __m256i*>(rows)));
      total = _mm512_add_epi32(total, _mm512_madd_epi16(row, _mm512_loadu_si512(&query[at])));
    }
    // The unmasked forms trip -Wuninitialized in g++ 12's own header.
    sum = sum_of_lanes(_mm256_add_epi32(_mm512_maskz_extracti64x4_epi64(0xF, total, 0),
                                        _mm512_maskz_extracti64x4_epi64(0xF, total, 1)));
  }
}

// NOLINTEND(portability-simd-intrinsics)
#endif

TACENDA_BODY std::vector<dot_path> dot_paths() {
  std::vector<dot_path> all{{"portable", portable_dots}};
#if defined(__x86_64__) && defined(__GNUC__)
  if (__builtin_cpu_supports("avx2")) {
    all.push_back({"AVX2", avx2_dots});
  }
  if (__builtin_cpu_supports("avx512bw")) {
    all.push_back({"AVX-512", avx512_dots});
  }
#endif
  return all;
}

}  // namespace tacenda::detail
