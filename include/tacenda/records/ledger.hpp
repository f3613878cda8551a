#pragma once

#include <tacenda/records/reader.hpp>
#include <tacenda/records/segments.hpp>
#include <tacenda/search/tokenizer.hpp>

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <utility>
#include <vector>

namespace tacenda::detail {

struct discarded {
  memory_set gone{};
  memory_set held{};
};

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
    auto made = prepare(in, row, sources, personal, 0);
    list(row, made);
    post(Tables::document_of(row, in), in);
    for (const auto& source : sources) {
      this->rows().put(typename Tables::edge{source, row.*Tables::record_id});
    }
    return made;
  }

  /// As `add`, for a revision that supersedes the live one and takes its place in the listing.
  revision add_in_place_of(revision old, const record_class& in, record row, bool personal) {
    auto was = this->stored(old);
    unlist(old, was);
    old.state = schema::revision_state::superseded;
    auto made = prepare(in, row, {}, personal, vacate(std::move(old), std::move(was)));
    list(row, made);
    index_.insert(Tables::document_of(row, in));
    return made;
  }

  /// Moves a live record's postings from where `before` keeps them to where `after` does.
  void reindex(const record& row, const record_class& before, const record_class& after) {
    index_.remove(Tables::document_of(row, before));
    index_.insert(Tables::document_of(row, after));
  }

  /// Stores live records again with other notes or embeddings. `changed` are opened, but for those
  /// that stay as they are `stored`. With `next`, the index analyses them so from now on.
  void rewrite(std::span<const record> stored, std::vector<std::optional<record>> changed,
               const std::optional<schema::analysis_row>& next = {}) {
    std::vector<document> before;
    std::vector<document> after;
    for (std::size_t i = 0; i < stored.size(); ++i) {
      const auto& in = this->class_of(stored[i].class_no);
      auto& row = changed.at(i);
      if (row) {
        if (row->key_epoch != 0) {
          seal_under_its_key(in, *row);
        }
        this->rows().put(*row);
      }
      before.push_back(Tables::document_of(stored[i], in));
      after.push_back(Tables::document_of(row ? *row : stored[i], in));
    }
    index_.restate(before, after, next);
  }

  /// Gives each live revision the embedding of the record beside it.
  void set_embeddings(std::span<const std::pair<revision, record>> given) {
    std::vector<record> stored;
    std::vector<std::optional<record>> changed;
    for (const auto& [of, embedded] : given) {
      auto row = this->opened(this->class_of(of.class_no), stored.emplace_back(this->stored(of)));
      row.dimensions = embedded.dimensions;
      row.embedding = embedded.embedding;
      changed.emplace_back(std::move(row));
    }
    rewrite(stored, std::move(changed));
  }

  [[nodiscard]] index_writer& index() { return index_; }

  /// Seals a plain record where it is.
  void seal_in_place(record row, const memory_set& sources) {
    const auto& in = this->class_of(row.class_no);
    auto of = this->rows().template get<revision>(row.*Tables::record_id, row.revision);
    this->check_same(of, row);
    this->on_sealed(of);
    const auto plain = row;
    seal(in, row, sources, false);
    if (of.state == schema::revision_state::live) {
      auto was = Tables::document_of(plain, in);
      was.key_epoch = row.key_epoch;
      index_.conceal(was);
    }
    this->rows().put(row);
  }

  /// The whole memory expires then, if not before.
  void expire(const memory_id& id, const std::optional<timestamp>& at) {
    if (at) {
      set_deadline(*unit_, this->due_at(*at, id));
    }
  }

  /// Gives a revision the deadline that the rules of retention have for it.
  void date(const record& row) {
    if (const auto rules = unit_->retention(); !rules.empty()) {
      if (const auto at = deadline_of(rules, this->aging_of(row))) {
        set_deadline(*unit_, this->due_at(*at, row.*Tables::record_id, row.revision));
      }
    }
  }

  /// Keeps a revision's text, but takes it out of every search.
  void shelve(revision of, schema::revision_state state) {
    if (of.state == schema::revision_state::live) {
      unlist(of, this->stored(of));
    }
    of.state = state;
    this->rows().put(of);
  }

  /// Brings back the last revision that was merely replaced, if there is one: as the newest write,
  /// or where a revision that is now `shelved` stood in the listing.
  void restore_previous(const memory_id& id, const std::optional<revision>& shelved = {}) {
    auto all = this->revisions(id);
    const auto last = std::ranges::find(all.rbegin(), all.rend(),
                                        schema::revision_state::superseded, &revision::state);
    if (last != all.rend()) {
      auto row = this->stored(*last);
      move_to(shelved ? vacate(*shelved, this->stored(*shelved)) : unit_->next_number(), *last,
              row);
      last->state = schema::revision_state::live;
      list(row, *last);
      index_.insert(Tables::document_of(row, this->class_of(row.class_no)));
    }
  }

  /// Shelves every revision of these and of their descendants, so that none can be restored later.
  /// Returns them all.
  memory_set retire(memory_set roots) {
    auto all = this->with_descendants(std::move(roots));
    for (const auto& id : all) {
      retire_alone(id);
    }
    return all;
  }

  /// Removes every revision of these and of their descendants. Returns those that there were.
  memory_set destroy(memory_set roots) {
    const holds held{*unit_};
    memory_set gone;
    for (const auto& id : this->with_descendants(std::move(roots))) {
      if (erase_alone(id, held)) {
        gone.insert(id);
      }
      this->rows().template erase<typename Tables::edge>(under(id));
    }
    return gone;
  }

  /// As `destroy`, but what a legal hold covers is retired instead. The lineage then stays, so that
  /// the same call finds it again.
  discarded discard(memory_set roots) {
    const auto all = this->with_descendants(std::move(roots));
    auto done = discard_alone(all);
    if (done.held.empty()) {
      this->rows().template erase<typename Tables::edge>(each_of(all));
    }
    return done;
  }

  /// The same, leaving their descendants and their lineage as they are.
  discarded discard_alone(const memory_set& ids) {
    const holds held{*unit_};
    discarded done;
    for (const auto& id : ids) {
      if (is_held(id, held)) {
        retire_alone(id);
        done.held.insert(id);
      } else if (erase_alone(id, held)) {
        done.gone.insert(id);
      }
    }
    return done;
  }

  /// Removes one revision, and leaves the others as they are.
  void destroy_revision(const revision& of) {
    erase_record(of, holds{*unit_});
    const auto& id = of.*Tables::revision_id;
    this->rows().template erase<revision>(under(id, of.revision));
    for (const auto& other : this->revisions(id)) {
      this->locate(this->stored(other), timestamp{});
    }
  }

  [[nodiscard]] bool is_held(const memory_id& id, const holds& held) const {
    return held.any() && std::ranges::any_of(this->revisions(id), [&](const revision& of) {
             return this->is_under(held, this->stored(of));
           });
  }

  /// Writes the changes to the index. Call it before the commit.
  void flush() {
    index_.flush();
    const auto [grown, removed] = index_.take_sealed_changes();
    for (const auto& [part, gone] : removed) {
      segments_of(part).remove(gone);
    }
    for (const auto& part : grown) {
      segments_of(part).gather();
    }
  }

  /// Posts the records that other writers left waiting. Whatever changes an index calls it first.
  void post_waiting() {
    if constexpr (std::same_as<typename Tables::owner, agent_id>) {
      if (unit_->writes() && unit_->place() != writer_place::beside) {
        const auto waiting = this->rows().template all<schema::waiting_row>(under());
        for (const auto& row : this->behind(waiting)) {
          index_.add_perhaps_late(Tables::document_of(row, this->class_of(row.class_no)));
        }
        for (const auto& each : waiting) {
          this->rows().template erase<schema::waiting_row>(under(each.class_no, each.seq));
        }
        index_.flush();
      }
    }
  }

  /// Stems a class's words anew, as `next` has it.
  void make_hints(std::int64_t class_no, const schema::analysis_row& next) {
    index_.make_hints(class_no, next);
    std::set<std::int64_t> epochs;
    this->rows().template scan<schema::segment_row>(
        under(class_no), {}, [&](const schema::segment_row& row) { epochs.insert(row.key_epoch); });
    for (const auto epoch : epochs) {
      segments_of({class_no, epoch}).restem();
    }
  }

 private:
  [[nodiscard]] segment_writer<Tables> segments_of(index_writer::sealed_part part) {
    return {*this, part, index_.analysis().language};
  }

  void post(const document& added, const record_class& in) {
    if (unit_->place() == writer_place::alone) {
      index_.add(added);
    } else if (unit_->place() == writer_place::beside && !added.sealed_words &&
               index_.analysis().old_until < added.seq &&
               Tables::is_common(added.pooled_from == 0 ? in : this->class_of(added.class_no))) {
      index_.leave_waiting(added);
    } else {
      index_.add_perhaps_late(added);
    }
  }

  /// `place` is the `seq` to take, or zero for a new one.
  revision prepare(const record_class& in, record& row, const memory_set& sources, bool personal,
                   std::int64_t place) {
    if (auto& id = row.*Tables::record_id; id.empty()) {
      id = memory_id{unit_->random_name()};
    }
    row.first_seq = unit_->next_number();
    row.seq = place == 0 ? row.first_seq : place;
    auto made = this->revision_of(row, in);
    if (this->keys().root() != nullptr && this->must_be_sealed(in)) {
      seal(in, row, sources, personal);
    }
    return made;
  }

  /// The caller stores both again.
  void move_to(std::int64_t place, revision& of, record& row) {
    this->rows().template erase<record>(under(row.class_no, row.seq));
    of.seq = row.seq = place;
  }

  /// Moves a revision that is not live to the end, and returns the place that it leaves.
  std::int64_t vacate(revision of, record row) {
    const auto place = row.seq;
    move_to(unit_->next_number(), of, row);
    this->rows().put(row);
    this->rows().put(of);
    return place;
  }

  void retire_alone(const memory_id& id) {
    for (const auto& of : this->revisions(id)) {
      if (of.state != schema::revision_state::compromised) {
        shelve(of, schema::revision_state::retired);
      }
    }
  }

  void erase_record(const revision& of, const holds& held) {
    const auto row = this->stored(of);
    if (held.any() && this->is_under(held, row)) {
      refuse_held();
    }
    if (of.state == schema::revision_state::live) {
      unlist(of, row);
    }
    this->rows().template erase<record>(under(row.class_no, row.seq));
    this->keys().release(row.key_epoch, row.first_seq);
    this->on_erased(row);
  }

  /// Returns whether there was anything.
  bool erase_alone(const memory_id& id, const holds& held) {
    const auto all = this->revisions(id);
    for (const auto& of : all) {
      erase_record(of, held);
    }
    if (!all.empty()) {
      this->rows().template erase<revision>(under(id));
    }
    return !all.empty();
  }

  void list(const record& row, const revision& of) {
    this->rows().put(row);
    this->rows().put(of);
    this->on_listed(row, of);
    this->locate(row, unit_->now());
    date(row);
    unit_->written().insert(row.*Tables::record_id);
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
    seal_under_its_key(in, row);
  }

  void seal_under_its_key(const record_class& in, record& row) const {
    const payload plain{Tables::swap_notes(row, {}), std::exchange(row.embedding, {}).bytes,
                        std::move(row.body.bytes)};
    row.body.bytes = this->keys().seal(this->identity_of(in, row), row.first_seq, plain);
  }

  org_work* unit_;
  index_writer index_{this->rows(), &this->org_rows()};
};

}  // namespace tacenda::detail
