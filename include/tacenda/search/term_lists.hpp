#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <cstdint>
#include <set>
#include <string>
#include <tacenda/concepts/bodies.hpp>
#include <tacenda/search/document.hpp>
#include <vector>

namespace tacenda::detail {

/// The postings of some plain or opened documents of one class, in memory.
class term_lists {
 public:
  using list_map = boost::unordered_flat_map<std::string, posting_run>;

  /// All that tells of their texts. They come in the order of their `seq`. Returns the length.
  std::uint32_t add(const document& plain, std::uint32_t voice);

  /// The same, with what a dictionary would hold even if it were sealed.
  std::uint32_t add_whole(const document& plain, std::uint32_t voice);

  /// Takes in another run of a term, but for the documents that are `gone`.
  void merge(std::string_view term, std::string_view run, const std::set<std::int64_t>& gone);

  [[nodiscard]] const list_map& lists() const { return lists_; }

  /// Of the documents that it holds.
  [[nodiscard]] const posting_run& members() { return lists_[marked(term_kind::member, {})]; }

  /// All of them as one bucket of a dictionary.
  [[nodiscard]] std::string as_bucket() const;

 private:
  list_map lists_;
};

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/search/term_lists.ipp>
#endif
