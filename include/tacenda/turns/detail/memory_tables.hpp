#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/records/ledger.hpp>
#include <tacenda/sealing/detail/domains.hpp>
#include <tacenda/turns/detail/label_class.hpp>
#include <tacenda/turns/rules/person.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace tacenda::detail {

bool has_sources(const schema::entry_row& entry);

whereabouts whereabouts_of(const agent_id& agent, const schema::entry_row& entry);

/// An agent's memories and messages, as `record_tables`.
class memory_tables : public owned_rows<agent_id> {
 public:
  using record = schema::entry_row;
  using revision = schema::revision_row;
  using record_class = label_class;
  using edge = schema::derivation_row;
  static constexpr auto record_id = &record::memory;
  static constexpr auto revision_id = &revision::memory;
  static constexpr bool notes_are_subjects = true;

  using owned_rows::owned_rows;

  [[nodiscard]] label_class load_class(std::int64_t number) const;
  [[nodiscard]] class_map load_classes(const std::vector<std::int64_t>& numbers) const;

  [[nodiscard]] static std::int64_t index_of(const label_class& in) {
    return in.pool == 0 ? in.number : in.pool;
  }

  [[nodiscard]] static bool may_hold(const label_class& in, std::string_view line);

  [[nodiscard]] static bool is_common(const label_class& in);

  /// A message is listed, but not searched.
  static document document_of(const record& entry, const label_class& in);

  static revision revision_of(const record& entry, const label_class& /*in*/);

  /// Those who wrote under personal keys only have waived legal holds.
  [[nodiscard]] bool is_under(const holds& held, const record& entry) const;

  static bool must_be_sealed(const label_class& in);

  /// The label's digest covers all that decides who hears the entry, and how far it is trusted.
  [[nodiscard]] record_identity identity_of(const label_class& in, const record& entry) const;
  [[nodiscard]] record_identity identity_of(const label_class& in) const;

  /// The domain is that of its own revisions, its conversation and its sources.
  [[nodiscard]] schema::epoch_row epoch_terms(const label_class& in, const record& entry,
                                              const memory_set& sources) const;

  static std::string swap_notes(record& entry, std::string notes);

  [[nodiscard]] aging aging_of(const record& entry) const;

  /// Lets it be found by its conversation and by its author.
  void locate(const record& entry, timestamp stored_at) const;
  static void on_listed(const record& /*entry*/, const revision& /*of*/) {}

  static void on_unlisted(const revision& /*of*/) {}
  static void on_sealed(const revision& /*plain*/) {}

  void on_erased(const record& entry) const;

  [[nodiscard]] const rosters& stays() const { return stays_; }

  /// Of a class that has no entry left, and whose index has been flushed.
  void erase_class(const label_class& in) const;

  void note_thinned(std::int64_t class_no) const { thinned_.insert(class_no); }

  /// Those of a conversation or an audience that have lost their last entry and their last stamp.
  /// Call it last, since work may still hold a class that it is about to use.
  void erase_emptied_classes() const;

 private:
  [[nodiscard]] const std::string& whole_digest_of(const label_class& in) const;

  /// What takes an entry with it, if it is made from no other.
  [[nodiscard]] std::string home_of(const record& entry) const;

  /// Those who get personal wraps: whom every restriction lists by name.
  [[nodiscard]] account_set named_readers_of(const label_class& in) const;

  /// Erasing any of these removes the memory whole.
  [[nodiscard]] origins origins_of(const memory_id& id) const;

  /// The conversations whose leavers lose their wraps of the entry. A shared copy was a gift.
  [[nodiscard]] std::vector<conversation_id> rooms_of(const record& entry,
                                                      const memory_set& sources) const;

  rosters stays_{rows()};
  mutable std::set<std::int64_t> thinned_;
  mutable std::map<std::int64_t, std::string> whole_digests_;
};

using memory_ledger = ledger<memory_tables>;

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/turns/detail/memory_tables.ipp>
#endif
