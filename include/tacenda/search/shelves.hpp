#pragma once

#include <boost/container/flat_map.hpp>
#include <boost/container/small_vector.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <deque>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <tacenda/concepts/bodies.hpp>
#include <tacenda/concepts/schema/index.hpp>
#include <tacenda/search/long_run.hpp>
#include <tacenda/search/question.hpp>
#include <tacenda/search/segment_reader.hpp>
#include <tacenda/storage/scope.hpp>
#include <utility>
#include <vector>

namespace tacenda::detail {

/// A term of one class.
using class_term = std::pair<std::int64_t, std::string>;

/// Where some classes' postings are: in each one's dictionary, in its sealed segments, and in
/// memory. It knows nothing of which are eligible.
class shelves {
 public:
  /// Is given the place of a term among those wanted, and a run of it. Those of one shelf come
  /// oldest first.
  using run_visitor = std::function<void(std::size_t, std::string_view, const extent&)>;

  explicit shelves(const scope& rows) : rows_(&rows) {}

  /// `language` is that of its hints; empty if it has none. It comes before the class's others.
  void add_dictionary(std::int64_t class_no, std::int64_t buckets, spread how,
                      std::string_view language);
  void add_in_memory(std::int64_t class_no, const term_lists& postings);
  void add_segments(std::vector<schema::segment_row> segments, page_opener open);

  /// All of a term's postings on one shelf. It lasts as long as the shelves do.
  struct found_run {
    std::int64_t class_no = 0;
    std::string_view term;
    std::string_view postings;
    std::size_t size = 0;
    long_run* unread = nullptr;  ///< in place of the last two, where they are too many
  };

  /// Of the terms that stand for any of the question's words, and of `others`, which are no words.
  /// `language` is the question's. Past about `most_bytes`, the words' longest runs stay unread.
  [[nodiscard]] std::vector<found_run> runs_for(word_matcher& question, std::string_view language,
                                                std::span<const std::string> others,
                                                std::size_t most_bytes);

  /// Keeps bytes for as long as the shelves last.
  std::string_view keep(std::string bytes) { return bytes_.emplace_back(std::move(bytes)); }

  /// It takes a few scans, however many there are.
  void for_each_run(std::span<const class_term> wanted, const run_visitor& visit);

  /// Gives `visit` each class's listing from its end, until it returns false for that class.
  void list_backwards(std::int64_t before,
                      const std::function<bool(std::int64_t, std::string_view)>& visit);

  /// Those that have any posting of an open term.
  [[nodiscard]] std::vector<std::int64_t> classes_with(std::string_view term);

  /// The classes that have more than their dictionaries.
  [[nodiscard]] std::vector<std::int64_t> with_others() const;

 private:
  enum class kind { dictionary, in_memory, segment };

  struct shelf {
    std::int64_t class_no = 0;
    shelves::kind kind = kind::dictionary;
    std::int64_t buckets = 1;
    spread how = spread::by_family;
    std::string_view language{};
    std::size_t segment = 0;
    bool is_whole = false;  ///< all its buckets are loaded
    boost::container::flat_map<std::int64_t, std::string_view> loaded{};

    [[nodiscard]] std::string_view bucket(std::int64_t number) const;
  };

  /// A negative bucket stands for all.
  using place = std::pair<shelf*, std::int64_t>;

  shelf& add(shelf added);

  /// Where an open term is on each shelf, loaded.
  std::vector<place> places_of(std::string_view term);
  void load(std::span<const place> wanted);
  void load_from_segments(std::span<const place> wanted);

  using shelved_entry = std::pair<const shelf*, term_entry>;

  /// Adds each entry, of a term or a hint, that is of one of the families.
  void add_relatives(std::vector<shelved_entry>& found, std::span<shelf* const> in,
                     std::span<const std::uint32_t> families);

  /// Takes those out of `entries` that are to stay in the store.
  [[nodiscard]] std::vector<found_run> unread_runs(std::vector<shelved_entry>& entries,
                                                   std::size_t most_bytes);
  [[nodiscard]] std::vector<found_run> whole_runs(std::span<const shelved_entry> entries);

  /// `visit` is given the place of each entry among them.
  void read_runs(std::span<const shelved_entry> entries, const run_visitor& visit);

  const scope* rows_;
  std::deque<shelf> all_;
  boost::unordered_flat_map<std::int64_t, boost::container::small_vector<shelf*, 1>> by_class_;
  std::deque<std::string> bytes_;  // of the loaded buckets
  std::deque<long_run> unread_;
  std::optional<segment_reader> segments_;
};

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/search/shelves.ipp>
#endif
