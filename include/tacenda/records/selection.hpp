#pragma once

#include <tacenda/records/best_found.hpp>
#include <tacenda/records/ranked_search.hpp>
#include <tacenda/records/reader.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace tacenda::detail {

/// The only authors whose records count, sorted; or nothing, where everyone's do.
using voices = std::optional<std::vector<std::string>>;

struct voice_bounds {
  voices in_broadcast{};  ///< for the classes of channels and of shared copies
  voices elsewhere{};

  [[nodiscard]] const voices& in(bool broadcast) const {
    return broadcast ? in_broadcast : elsewhere;
  }
};

/// Tables in which a class may be a pool: it indexes the records of other classes, which name it.
template <class Tables>
concept has_pools = requires(const Tables& tables, const typename Tables::record_class& in,
                             std::vector<std::int64_t> numbers) {
  { in.is_pool } -> std::convertible_to<bool>;
  { in.pool } -> std::convertible_to<std::int64_t>;
  { in.suspended } -> std::convertible_to<std::span<const std::int64_t>>;
  tables.load_classes(numbers);
};

/// The part of one agent's or space's records that a read may touch. Nothing outside it is fetched,
/// ranked or counted.
template <record_tables Tables>
class selection final : public searchable {
 public:
  using record = typename Tables::record;
  using class_map = std::map<std::int64_t, typename Tables::record_class>;

  selection(const org_work& unit, typename Tables::owner name, class_map classes,
            voice_bounds only = {})
      : reader_(unit, std::move(name)),
        classes_(std::move(classes)),
        only_(std::move(only)),
        index_(open_index()) {}

  [[nodiscard]] const auto& name() const { return reader_.name(); }
  [[nodiscard]] const auto& class_of(const record& row) const {
    const auto found = classes_.find(row.class_no);
    return found != classes_.end() ? found->second : pooled_.at(row.class_no);
  }
  [[nodiscard]] const index_reader& index() const override { return index_; }

  [[nodiscard]] std::vector<sealed_document> sealed_apart(bool with_segments,
                                                          bool with_facts) const override {
    auto [segments, loose, unindexed] = index_.sealed(with_segments);
    auto& keys = reader_.keys();
    for (const auto& each : segments) {
      keys.want(each.key_epoch);
    }
    for (const auto& each : loose) {
      keys.want(each.key_epoch);
    }
    // Each record of a personal key is counted if it is locked, and binds the turn if it is not.
    for (const auto& each : segments) {
      if (keys.epoch(each.key_epoch).personal) {
        unindexed.insert(each.class_no);
      }
    }
    auto listed = index_.listed_in(unindexed);
    std::ranges::sort(loose, {},
                      [](const auto& each) { return std::pair{each.class_no, each.seq}; });
    for (const auto& each : loose) {
      if (!unindexed.contains(each.class_no)) {
        listed.push_back({.seq = each.seq, .class_no = each.class_no});
      }
    }
    for (const auto& each : segments) {
      if (!unindexed.contains(each.class_no)) {
        segments_.push_back(each);
      }
    }
    return sealed_among(listed, with_facts);
  }

  void open_segments() const override {
    if (!segments_.empty()) {
      index_.open_segments(std::exchange(segments_, {}), [this](const auto& of, const auto& page) {
        return reader_.opened(classes_.at(of.class_no), of, page);
      });
    }
  }

  [[nodiscard]] std::vector<std::string> embeddings_at(std::span<const hit> listed) const override {
    std::vector<std::string> all;
    reader_.rows().template get_each<record>(
        places_of(listed), [&](record&& row) { all.push_back(std::move(row.embedding.bytes)); });
    return all;
  }

  [[nodiscard]] std::vector<known_document> facts_of(std::span<const hit> listed) const override {
    std::vector<known_document> all;
    std::vector<hit> others;
    for (const auto& each : listed) {
      if (const auto found = loaded_.find(each.seq); found != loaded_.end()) {
        all.push_back(known(found->second));
      } else {
        others.push_back(each);
      }
    }
    reader_.rows().template get_each<record>(places_of(others),
                                             [&](const record& row) { all.push_back(known(row)); });
    return all;
  }

  [[nodiscard]] std::vector<known_document> opened_facts_of(
      std::span<const hit> listed) const override {
    std::vector<known_document> all;
    for (auto& row : reader_.rows().template get_all<record>(places_of(listed))) {
      all.push_back(row.key_epoch == 0 ? known(row) : known(opened(row)));
      const auto seq = row.seq;
      loaded_.try_emplace(seq, std::move(row));
    }
    return all;
  }

  [[nodiscard]] std::vector<std::int64_t> holders_of(std::string_view line) const override {
    if (listed_.empty()) {
      for (const auto number : index_.classes()) {
        listed_.emplace_back(number, &classes_.at(number));
      }
    }
    std::vector<std::int64_t> numbers;
    for (const auto& [number, in] : listed_) {
      if (Tables::may_hold(*in, line)) {
        numbers.push_back(number);
      }
    }
    return numbers;
  }

  [[nodiscard]] bool voices_are_accounts() const override {
    return std::same_as<typename Tables::owner, agent_id>;
  }

  /// The records behind those of `hits` that are this selection's, as they are stored. The index
  /// only nominates: each is checked again before its text is let out.
  [[nodiscard]] std::vector<record> fetch(std::span<const hit> hits) const {
    auto rows = records_at(hits);
    for (const auto& row : rows) {
      reader_.keys().want(row.key_epoch);
    }
    const auto revisions = reader_.revisions_of(rows);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const auto& in = class_of(rows[i]);
      const auto& only = only_.in(in.broadcast);
      if (revisions[i].state != schema::revision_state::live ||
          (only && !std::binary_search(only->begin(), only->end(),
                                       Tables::document_of(rows[i], in).voice))) {
        refuse_listing();
      }
    }
    return rows;
  }

  [[nodiscard]] record opened(record fetched) const {
    const auto& in = class_of(fetched);
    return reader_.opened(in, std::move(fetched));
  }

 private:
  [[nodiscard]] std::vector<sealed_document> sealed_among(std::span<const hit> listed,
                                                          bool with_facts) const {
    std::vector<sealed_document> sealed;
    sealed.reserve(listed.size());
    for (auto& row : reader_.rows().template get_all<record>(places_of(listed))) {
      if (row.key_epoch != 0) {
        const auto& in = class_of(row);
        auto facts = with_facts ? std::make_unique<known_document>(known(row)) : nullptr;
        sealed.push_back({Tables::index_of(in), row.seq, reader_.identity_of(in, row),
                          std::move(row.body.bytes), Tables::notes_are_subjects, row.dimensions,
                          std::move(facts)});
      }
    }
    if (sealed.size() < listed.size()) {
      reader_.keys().allow_plain();
    }
    return sealed;
  }

  [[nodiscard]] std::vector<record> records_at(std::span<const hit> hits) const {
    std::vector<hit> others;
    std::ranges::copy_if(hits, std::back_inserter(others),
                         [&](const hit& each) { return !loaded_.contains(each.seq); });
    auto fresh = reader_.rows().template get_all<record>(places_of(others));
    std::vector<record> rows;
    auto next = fresh.begin();
    for (const auto& each : hits) {
      if (const auto found = loaded_.find(each.seq); found != loaded_.end()) {
        rows.push_back(found->second);
      } else if (classes_.contains(each.class_no)) {
        rows.push_back(std::move(*next++));
      }
    }
    return rows;
  }

  [[nodiscard]] known_document known(const record& row) const {
    auto of = Tables::document_of(row, class_of(row));
    known_document facts{{.seq = of.seq, .class_no = of.class_no},
                         std::string{of.voice},
                         {},
                         of.written_at,
                         std::move(of.line),
                         std::move(of.notes)};
    if constexpr (requires { row.account; }) {
      facts.account = row.account;
    }
    return facts;
  }

  [[nodiscard]] prefixes places_of(std::span<const hit> hits) const {
    const auto marks = marks_of(hits);
    auto mark = marks.begin();
    prefixes places;
    for (const auto& each : hits) {
      if (classes_.contains(each.class_no)) {
        places.add(is_in_pool(each) ? class_behind(*mark++, each) : each.class_no, each.seq);
      }
    }
    return places;
  }

  [[nodiscard]] bool is_in_pool(const hit& place) const {
    if constexpr (has_pools<Tables>) {
      const auto found = classes_.find(place.class_no);
      return found != classes_.end() && found->second.is_pool;
    }
    return false;
  }

  /// One for each hit in a pool. Their classes are loaded together.
  [[nodiscard]] std::vector<schema::pool_mark_row> marks_of(std::span<const hit> hits) const {
    std::vector<schema::pool_mark_row> marks;
    if constexpr (has_pools<Tables>) {
      prefixes wanted;
      for (const auto& each : hits) {
        if (is_in_pool(each)) {
          wanted.add(each.seq);
        }
      }
      marks = reader_.rows().template get_all<schema::pool_mark_row>(wanted);
      std::set<std::int64_t> numbers;
      for (const auto& mark : marks) {
        if (!pooled_.contains(mark.class_no)) {
          numbers.insert(mark.class_no);
        }
      }
      pooled_.merge(reader_.load_classes({numbers.begin(), numbers.end()}));
    }
    return marks;
  }

  [[nodiscard]] std::int64_t class_behind(const schema::pool_mark_row& mark,
                                          const hit& place) const {
    if constexpr (has_pools<Tables>) {
      if (pooled_.at(mark.class_no).pool != place.class_no ||
          std::ranges::count(classes_.at(place.class_no).suspended, mark.class_no) > 0) {
        refuse_listing();
      }
    }
    return mark.class_no;
  }

  [[noreturn]] static void refuse_listing() {
    raise(errc::corrupt, "store_contract", "the index lists a record that is not eligible");
  }

  [[nodiscard]] index_reader open_index() const {
    std::vector<index_source> sources;
    prefixes common;
    for (const auto& [number, in] : classes_) {
      if (Tables::is_common(in)) {
        common.add(number);
      }
      sources.push_back({number, only_.in(in.broadcast)});
      if constexpr (has_pools<Tables>) {
        sources.back().without = in.suspended;
      }
    }
    std::vector<schema::waiting_row> listed;
    if constexpr (has_pools<Tables>) {
      listed = reader_.rows().template all<schema::waiting_row>(common);
      std::erase_if(listed, [&](const schema::waiting_row& each) {
        return std::ranges::count(classes_.at(each.class_no).suspended, each.pooled_from) > 0;
      });
    }
    const auto rows = reader_.behind(listed);
    std::vector<document> waiting;
    for (const auto& row : rows) {
      const auto own = classes_.find(row.class_no);
      waiting.push_back(Tables::document_of(
          row, own != classes_.end() ? own->second : reader_.class_of(row.class_no)));
    }
    return {reader_.rows(), sources, waiting, reader_.veiled()};
  }

  record_reader<Tables> reader_;
  class_map classes_;
  mutable class_map pooled_;  // those that hits in a pool have led to

  mutable std::vector<schema::segment_row> segments_;  // until they are opened
  mutable std::vector<std::pair<std::int64_t, const typename Tables::record_class*>> listed_;
  mutable std::map<std::int64_t, record>
      loaded_;  // the best matches, which are mostly the results too
  voice_bounds only_;
  index_reader index_;
};

}  // namespace tacenda::detail
