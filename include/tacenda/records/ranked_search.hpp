#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/records/sealed_matches.hpp>
#include <tacenda/search/bm25.hpp>
#include <tacenda/search/cosine_ranking.hpp>
#include <tacenda/work/org_work.hpp>

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tacenda::detail {

void check_k(std::size_t k, const limits& most);

/// Refuses a size that none of the eligible embeddings has. Hidden ones have no say.
void check_dimensions(std::span<const searchable* const> sources, std::size_t size,
                      const limits& most);

struct search_request {
  static constexpr std::int64_t the_end = std::numeric_limits<std::int64_t>::max();

  std::string_view query{};  ///< a blank one, without an embedding, lists the newest
  std::vector<std::string_view> subjects{};  ///< the documents about these rank higher
  std::int64_t before = the_end;             ///< where a listing starts
  std::span<const float> embedding{};
};

/// One ranking over any indexes of an organisation, whose classes and writes share one numbering.
class ranked_search {
 public:
  ranked_search(const org_work& unit, std::vector<const searchable*> sources,
                const search_request& asked);

  /// The documents that a query could not be matched against.
  [[nodiscard]] std::size_t locked() const { return locked_; }

  /// Best first. A larger `k` only adds to the end.
  [[nodiscard]] std::vector<hit> top(std::size_t k) const;

 private:
  /// Returns the documents that have to be opened.
  std::vector<sealed_document> rank_plain(std::span<const std::string> terms,
                                          const search_request& asked);

  void rank_sealed(key_work& keys, std::vector<sealed_document> sealed,
                   std::span<const std::string> terms, const search_request& asked);

  std::vector<const searchable*> sources_;
  std::int64_t before_;
  bool by_words_ = false;
  std::optional<cosine_ranking> by_cosine_;
  std::size_t terms_ = 0;
  std::size_t locked_ = 0;
  std::vector<class_matches> matches_;
};

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/records/ranked_search.ipp>
#endif
