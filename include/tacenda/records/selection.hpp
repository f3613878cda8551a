#pragma once

#include <tacenda/records/ranked_search.hpp>
#include <tacenda/records/reader.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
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
  [[nodiscard]] const auto& class_of(const record& row) const { return classes_.at(row.class_no); }
  [[nodiscard]] const index_reader& index() const override { return index_; }

  [[nodiscard]] std::vector<sealed_document> sealed_among(
      std::span<const hit> listed) const override {
    std::vector<sealed_document> sealed;
    sealed.reserve(listed.size());
    reader_.rows().template get_each<record>(places_of(listed), [&](record&& row) {
      if (row.key_epoch != 0) {
        sealed.push_back({row.class_no, row.seq, reader_.identity_of(class_of(row), row),
                          std::move(row.body.bytes), Tables::notes_are_subjects, row.dimensions});
      }
    });
    if (sealed.size() < listed.size()) {
      reader_.keys().allow_plain();
    }
    return sealed;
  }

  [[nodiscard]] std::vector<std::string> embeddings_at(std::span<const hit> listed) const override {
    std::vector<std::string> all;
    reader_.rows().template get_each<record>(
        places_of(listed), [&](record&& row) { all.push_back(std::move(row.embedding.bytes)); });
    return all;
  }

  /// The records behind those of `hits` that are this selection's, as they are stored. The index
  /// only nominates: each is checked again before its text is let out.
  [[nodiscard]] std::vector<record> fetch(std::span<const hit> hits) const {
    auto rows = reader_.rows().template get_all<record>(places_of(hits));
    prefixes names;
    for (const auto& row : rows) {
      names.add(row.*Tables::record_id, row.revision);
      reader_.keys().want(row.key_epoch);
    }
    const auto revisions = reader_.rows().template get_all<typename Tables::revision>(names);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      reader_.check_same(revisions[i], rows[i]);
      const auto& in = class_of(rows[i]);
      const auto& only = only_.in(in.broadcast);
      if (revisions[i].state != schema::revision_state::live ||
          (only && !std::binary_search(only->begin(), only->end(),
                                       Tables::document_of(rows[i], in).voice))) {
        raise(errc::corrupt, "store_contract", "the index lists a record that is not eligible");
      }
    }
    return rows;
  }

  [[nodiscard]] record opened(record fetched) const {
    const auto& in = class_of(fetched);
    return reader_.opened(in, std::move(fetched));
  }

 private:
  [[nodiscard]] prefixes places_of(std::span<const hit> hits) const {
    prefixes places;
    for (const auto& each : hits) {
      if (classes_.contains(each.class_no)) {
        places.add(each.class_no, each.seq);
      }
    }
    return places;
  }

  [[nodiscard]] index_reader open_index() const {
    std::vector<index_source> sources;
    for (const auto& [number, in] : classes_) {
      sources.push_back({number, only_.in(in.broadcast)});
    }
    return {reader_.rows(), sources};
  }

  record_reader<Tables> reader_;
  class_map classes_;
  voice_bounds only_;
  index_reader index_;
};

template <class Found>
struct best_found {
  std::vector<Found> taken{};
  std::size_t locked = 0;  ///< that were passed over, since only a personal key opens them
};

/// Goes down a ranking until `accept` has taken `k`, so that neither a filter nor a locked record
/// leaves the result short. `open` gives what is behind some hits, by `seq`, but for what is
/// locked.
template <class Found, std::invocable<std::span<const hit>> Open,
          std::predicate<const Found&> Accept>
best_found<Found> best_k(const ranked_search& ranking, std::size_t k, Open open, Accept accept) {
  constexpr std::size_t batch = 1'000;
  best_found<Found> best{.locked = ranking.locked()};
  for (std::size_t seen = 0, wanted = std::min(k, batch); best.taken.size() < k; wanted *= 8) {
    const auto hits = ranking.top(wanted);
    while (seen < hits.size() && best.taken.size() < k) {
      const auto next =
          std::span{hits}.subspan(seen, std::min({batch, std::max(k, seen), hits.size() - seen}));
      std::map<std::int64_t, Found> opened = open(next);
      for (auto each = next.begin(); each != next.end() && best.taken.size() < k; ++each) {
        if (const auto found = opened.find(each->seq); found == opened.end()) {
          ++best.locked;
        } else if (accept(found->second)) {
          best.taken.emplace_back(std::move(found->second)).score = each->score;
        }
      }
      seen += next.size();
    }
    if (hits.size() < wanted) {
      break;
    }
  }
  return best;
}

}  // namespace tacenda::detail
