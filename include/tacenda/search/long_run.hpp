#pragma once

#include <functional>
#include <optional>
#include <span>
#include <tacenda/concepts/bodies.hpp>
#include <tacenda/search/bucket.hpp>
#include <tacenda/search/postings.hpp>
#include <tacenda/storage/scope.hpp>
#include <vector>

namespace tacenda::detail {

/// A term's postings in one class's dictionary, which are too many to hold at once. They are read
/// from the store whenever they are needed.
class long_run {
 public:
  /// It refers to the entry's bytes.
  long_run(const scope& rows, std::int64_t class_no, const term_entry& entry,
           std::size_t page_blocks)
      : rows_(&rows), class_no_(class_no), entry_(entry), page_blocks_(page_blocks) {}

  /// From now on it has only the postings that pass.
  void narrow(std::function<bool(const posting&)> passes) { passes_ = std::move(passes); }

  [[nodiscard]] std::size_t size() const;

  /// How far a reader has come.
  struct bookmark {
    std::optional<cell> last_block{};
    bool is_at_end = false;
  };

  /// The next page, which is empty only at the end.
  [[nodiscard]] posting_run read_on(bookmark& from) const;

  /// The postings of some documents in each of some runs of one class. It reads only the blocks
  /// where those would be. `seqs` rise, and are eligible.
  [[nodiscard]] static std::vector<posting_run> at(std::span<const long_run* const> runs,
                                                   std::span<const std::int64_t> seqs);

 private:
  const scope* rows_;
  std::int64_t class_no_;
  term_entry entry_;
  std::size_t page_blocks_;
  std::function<bool(const posting&)> passes_;
};

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/search/long_run.ipp>
#endif
