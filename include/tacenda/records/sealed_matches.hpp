#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/sealing/detail/key_work.hpp>
#include <tacenda/search/bm25.hpp>
#include <tacenda/search/cosine_ranking.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Matching sealed documents, which have no postings, in process.
namespace tacenda::detail {

struct sealed_document {
  std::int64_t class_no = 0;
  std::int64_t seq = 0;
  record_identity identity;
  std::string record;
  bool has_subject = false;  ///< its notes name whom it is about
  std::int64_t dimensions = 0;
};

/// An index with the rows behind it.
class searchable : public embedding_source {
 public:
  /// The sealed ones among these documents, in the same order.
  [[nodiscard]] virtual std::vector<sealed_document> sealed_among(
      std::span<const hit> listed) const = 0;

 protected:
  ~searchable() = default;
};

/// Unwraps the documents' keys in one batch, and drops the locked ones. Returns how many those
/// were.
std::size_t drop_locked(key_work& keys, std::vector<sealed_document>& all);

/// Adds the postings that the index would have held. It has counted the documents and their lengths
/// already, so the scores are the same. `terms` is sorted, and documents come in order.
void match_sealed(std::vector<class_matches>& matches, const sealed_document& of,
                  const payload& opened, std::span<const std::string> terms,
                  std::span<const std::string_view> subjects);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/records/sealed_matches.ipp>
#endif
