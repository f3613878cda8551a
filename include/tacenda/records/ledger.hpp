#pragma once

#include <tacenda/records/reader.hpp>
#include <tacenda/search/tokenizer.hpp>

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <utility>
#include <vector>

namespace tacenda::detail {

/// Every change to stored text goes through here, so that rows, index and keys never disagree.
/// Whether the change is allowed was decided before.
template <record_tables Tables>
class ledger : public record_reader<Tables> {
 public:
  using record = typename Tables::record;
  using record_class = typename Tables::record_class;
  using revision = typename Tables::revision;

  ledger(org_work& unit, typename Tables::owner name)
      : record_reader<Tables>(unit, std::move(name)), unit_(&unit) {}

  [[nodiscard]] org_work& org() const { return *unit_; }

  /// Stores a live revision in the class `in`, whose number the record has; of a new memory, unless
  /// it names one. `sources` take it with them when they go.
  revision add(const record_class& in, record row, const memory_set& sources = {},
               bool personal = false) {
    auto& id = row.*Tables::record_id;
    if (id.empty()) {
      id = memory_id{this->host().random_text(24)};
    }
    row.seq = row.first_seq = unit_->next_number();
    auto made = this->revision_of(row, in);
    if (this->keys().root() != nullptr && this->must_be_sealed(in)) {
      seal(in, row, sources, personal);
    }
    list(in, row, made);
    for (const auto& source : sources) {
      this->rows().put(typename Tables::edge{source, id});
    }
    return made;
  }

  /// Seals a plain record where it is.
  void seal_in_place(record row, const memory_set& sources) {
    this->keys().allow_plain();
    const auto& in = this->class_of(row.class_no);
    auto of = this->rows().template get<revision>(row.*Tables::record_id, row.revision);
    this->check_same(of, row);
    if (of.state == schema::revision_state::live) {
      index_.conceal(Tables::document_of(row, in));
    }
    this->on_sealed(of);
    seal(in, row, sources, false);
    this->rows().put(row);
  }

  /// Keeps a revision's text, but takes it out of every search.
  void shelve(revision of, schema::revision_state state) {
    if (of.state == schema::revision_state::live) {
      unlist(of, this->stored(of));
    }
    of.state = state;
    this->rows().put(of);
  }

  /// Brings back the last revision that was merely replaced, if there is one, as the newest write.
  void restore_previous(const memory_id& id) {
    auto all = this->revisions(id);
    const auto last = std::ranges::find(all.rbegin(), all.rend(),
                                        schema::revision_state::superseded, &revision::state);
    if (last != all.rend()) {
      auto row = this->stored(*last);
      this->rows().template erase<record>(under(row.class_no, row.seq));
      last->seq = row.seq = unit_->next_number();
      last->state = schema::revision_state::live;
      list(this->class_of(row.class_no), row, *last);
    }
  }

  /// Shelves every revision of these and of their descendants, so that none can be restored later.
  /// Returns them all.
  memory_set retire(memory_set roots) {
    auto all = this->with_descendants(std::move(roots));
    for (const auto& id : all) {
      for (const auto& of : this->revisions(id)) {
        if (of.state != schema::revision_state::compromised) {
          shelve(of, schema::revision_state::retired);
        }
      }
    }
    return all;
  }

  /// Removes every revision of these and of their descendants. Returns those that there were.
  memory_set destroy(memory_set roots) {
    const holds held{*unit_};
    memory_set gone;
    for (const auto& id : this->with_descendants(std::move(roots))) {
      for (const auto& of : this->revisions(id)) {
        const auto row = this->stored(of);
        this->check_erasable(held, row);
        if (of.state == schema::revision_state::live) {
          unlist(of, row);
        }
        this->rows().template erase<record>(under(row.class_no, row.seq));
        this->keys().release(row.key_epoch, row.first_seq);
        this->on_erased(row);
        gone.insert(id);
      }
      this->rows().template erase<revision>(under(id));
      this->rows().template erase<typename Tables::edge>(under(id));
    }
    return gone;
  }

  /// Removes all that the owner has in `Rows`, which must be all of its tables.
  template <class Rows>
  void destroy_owner() const {
    const holds held{*unit_};
    std::vector<record> to_check;
    std::vector<std::pair<std::int64_t, std::int64_t>> uses;
    this->rows().template scan<record>(under(), {}, [&](record&& row) {
      uses.emplace_back(row.key_epoch, row.first_seq);
      if (held.any()) {
        std::exchange(row.body, {});  // frees it, as assigning would not
        std::exchange(row.embedding, {});
        to_check.push_back(std::move(row));
      }
    });
    for (const auto& row : to_check) {
      this->check_erasable(held, row);
    }
    for (const auto& [epoch, first_seq] : uses) {
      this->keys().release(epoch, first_seq);
    }
    this->rows().template erase_all<Rows>();
  }

  /// Writes the changes to the index. Call it before the commit.
  void flush() { index_.flush(); }

 private:
  void list(const record_class& in, const record& row, const revision& of) {
    this->rows().put(row);
    this->rows().put(of);
    this->on_listed(row, of);
    index_.add(Tables::document_of(row, in));
  }

  void unlist(const revision& of, const record& row) {
    index_.remove(Tables::document_of(row, this->class_of(row.class_no)));
    this->on_unlisted(of);
    unit_->unlisted().emplace(of.*Tables::revision_id, of.revision);
  }

  void seal(const record_class& in, record& row, const memory_set& sources, bool personal) const {
    auto terms = this->epoch_terms(in, row, sources);
    terms.personal = personal;
    row.words = std::ssize(document_terms(Tables::document_of(row, in).text));
    row.key_epoch = this->keys().epoch_for(std::move(terms));
    const payload plain{Tables::swap_notes(row, {}), std::exchange(row.embedding, {}).bytes,
                        std::move(row.body.bytes)};
    row.body.bytes = this->keys().seal(this->identity_of(in, row), row.first_seq, plain);
  }

  org_work* unit_;
  index_writer index_{this->rows()};
};

}  // namespace tacenda::detail
