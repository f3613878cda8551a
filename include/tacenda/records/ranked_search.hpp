#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/records/full_ranking.hpp>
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

/// Refuses a size that none of the eligible embeddings has. Hidden ones, and those of named models,
/// have no say.
void check_dimensions(std::span<const searchable* const> sources, vector_kind kind,
                      const limits& most);

struct search_request {
  static constexpr std::int64_t the_end = std::numeric_limits<std::int64_t>::max();

  std::string_view query{};  ///< a blank one, without an embedding, lists the newest
  std::vector<std::string_view> subjects{};  ///< the documents about these rank higher
  std::int64_t before = the_end;             ///< where a listing starts
  std::span<const float> embedding{};
  model_id model{};
  tacenda::ranking ranking = ranking::words;
  timestamp before_time = timestamp::max();  ///< that of `before`, for a listing by time
  search_filter only{};
};

/// One ranking over any indexes of an organisation, whose classes and writes share one numbering.
class ranked_search {
 public:
  ranked_search(const org_work& unit, std::vector<const searchable*> sources,
                const search_request& asked);
  ranked_search(const ranked_search&) = delete;
  ranked_search& operator=(const ranked_search&) = delete;
  ~ranked_search() = default;

  /// Whether equal texts are to take one place. They do not in a listing.
  [[nodiscard]] bool merges_repeats() const { return by_time_ && (by_words_ || by_cosine_); }

  /// See `full_ranking::like`.
  [[nodiscard]] std::vector<hit> like(const std::set<std::int64_t>& seqs) const;

  /// The documents that a query could not be matched against.
  [[nodiscard]] std::size_t locked() const { return locked_; }

  /// Best first. A larger `k` only adds to the end.
  [[nodiscard]] std::vector<hit> top(std::size_t k) const;

 private:
  /// Returns the documents that have to be opened.
  std::vector<sealed_document> gather_sealed(key_work& keys);
  [[nodiscard]] bool is_comparable(const sealed_document& of) const;
  void rank_posted(std::span<const std::string> terms, const search_request& asked,
                   const limits& most);
  void rank_sealed(key_work& keys, std::span<const sealed_document> sealed,
                   std::span<const std::string> terms, const search_request& asked);

  [[nodiscard]] std::vector<hit> top_by_words(std::size_t k) const;
  [[nodiscard]] std::vector<hit> last_written(std::size_t k) const;

  /// The first `k` of a ranking that pass the filter.
  [[nodiscard]] std::vector<hit> sifted(
      std::size_t k, const std::function<std::vector<hit>(std::size_t)>& ranking) const;

  std::vector<const searchable*> sources_;
  moment before_;
  bool by_time_;
  bool keeps_facts_;
  timeline times_{sources_};
  std::vector<known_document> opened_;
  sieve only_;
  std::optional<full_ranking> full_;
  vector_kind kind_{};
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
