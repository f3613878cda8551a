#pragma once

#include <tacenda/concepts/bodies.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <shared_mutex>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace tacenda::detail {

/// The plain embeddings of one run of postings, at a byte a dimension.
struct rounded_run {
  struct row {
    std::int64_t seq = 0;
    float step = 0;   ///< what 1 stands for, in the embedding scaled to length 1
    float error = 0;  ///< the length of what rounding lost
  };

  std::string postings;
  std::vector<row> rows{};
  std::vector<std::int8_t> codes{};
};

/// Keeps rounded runs between calls. One is used only for the very postings that it was made from,
/// which each call reads in its own transaction, so the cache has no say in what is eligible.
class vector_cache {
 public:
  using handle = std::shared_ptr<const rounded_run>;

  [[nodiscard]] handle find(const std::string& place, std::string_view postings) const;

  void keep(const std::string& place, const handle& run, std::size_t most_bytes);

  void clear();

 private:
  static std::size_t weight_of(const handle& run);

  mutable std::shared_mutex lock_;
  std::unordered_map<std::string, handle> runs_;
  std::size_t bytes_ = 0;
};

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/search/vector_cache.ipp>
#endif
