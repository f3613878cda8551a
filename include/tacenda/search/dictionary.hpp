#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/concepts/schema/index.hpp>
#include <tacenda/search/bucket.hpp>
#include <tacenda/search/index_terms.hpp>
#include <tacenda/search/postings.hpp>
#include <tacenda/storage/scope.hpp>

#include <boost/unordered/unordered_flat_map.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tacenda::detail {

/// What a transaction does to one term of one class. Both lists rise, and additions come first.
struct term_change {
  std::vector<posting> added;
  std::vector<std::int64_t> removed;
  bool backdated = false;  ///< some of `added` may be earlier than what is posted already
};

using term_changes = boost::unordered_flat_map<std::string, term_change>;

/// Edits the terms of one class. Rows are kept small, so a write costs the same in any size of
/// class.
class dictionary {
 public:
  dictionary(const scope& rows, schema::totals_row& totals, spread how)
      : rows_(&rows), totals_(&totals), how_(how) {}

  /// Returns the length of the documents that were unlisted, less the words that were removed.
  std::int64_t apply(const term_changes& changes);

  [[nodiscard]] std::vector<std::string> terms() const;

  /// No posting is later.
  [[nodiscard]] std::int64_t last_seq() const;

  /// Adds the hints of the terms that `apply` has brought in, and removes those of the terms that
  /// it has emptied.
  void follow_with_hints(const stemmer& stems);

  /// Puts every term in its bucket, wherever it was, and replaces every hint.
  void make_hints(const stemmer& stems);

 private:
  using pending_terms = std::map<std::string_view, const term_change*>;

  // In bytes. With these, a row nearly always fits the part of a 4 KiB page that SQLite gives it.
  static constexpr std::int64_t bucket_size = 512;
  static constexpr std::size_t tail_size = 256;

  template <std::invocable<const term_entry&> Visit>
  void for_each_term(Visit visit) const {
    rows_->scan<schema::bucket_row>(under(totals_->class_no), {}, [&](schema::bucket_row&& row) {
      read_terms(row.terms.bytes, visit);
    });
  }

  std::string edit_bucket(std::string_view before, pending_terms& pending);

  void edit_term(std::string& bucket, term_entry entry, const term_change& change);

  /// Merges those of `added` that come before the entry's tail into its blocks, and returns the
  /// rest.
  std::span<const posting> merge_into_blocks(term_entry& entry,
                                             std::span<const posting> added) const;

  /// Returns how many blocks that emptied.
  std::uint64_t remove_from_blocks(std::string_view term, std::span<const std::int64_t> seqs);

  posting_run without(std::string_view term, std::string_view run,
                      std::span<const std::int64_t> seqs);

  void write_block(std::string_view term, std::int64_t first_seq, const posting_run& run) const;

  void write_bucket(std::int64_t bucket, std::string terms) const;

  /// At least doubles the buckets, so that its cost for each write stays constant.
  void grow();

  void spread_over(std::size_t count, bool with_hints);

  const scope* rows_;
  schema::totals_row* totals_;
  spread how_;
  std::int64_t words_left_ = 0;
  std::int64_t removed_ = 0;  // postings, of the term that is being edited
  std::vector<std::string> new_terms_;
  std::vector<std::string> emptied_terms_;
};

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/search/dictionary.ipp>
#endif
