#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/concepts/schema/items.hpp>
#include <tacenda/records/ledger.hpp>
#include <tacenda/sealing/detail/domains.hpp>

#include <array>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tacenda::detail {

/// As its author's, and as its editor's.
std::array<whereabouts, 2> whereabouts_of(const space_id& space, const schema::item_row& item);

/// A space's items, as `record_tables`. They are here because an agent's changes must reach the
/// items that its turns wrote, in a program without spaces too.
class item_tables : public owned_rows<space_id> {
 public:
  using record = schema::item_row;
  using revision = schema::item_revision_row;
  using record_class = schema::item_class_row;
  using edge = schema::lineage_row;
  static constexpr auto record_id = &record::item;
  static constexpr auto revision_id = &revision::item;
  static constexpr bool notes_are_subjects = false;

  using owned_rows::owned_rows;

  [[nodiscard]] record_class load_class(std::int64_t number) const;

  static document document_of(const record& item, const record_class& /*in*/);

  [[nodiscard]] static std::int64_t index_of(const record_class& in) { return in.class_no; }
  [[nodiscard]] static bool may_hold(const record_class& /*in*/, std::string_view /*line*/) {
    return true;
  }

  [[nodiscard]] static bool is_common(const record_class& /*in*/) { return false; }

  [[nodiscard]] revision revision_of(const record& item, const record_class& in) const;

  /// A revision is both its item's author's and its editor's.
  [[nodiscard]] bool is_under(const holds& held, const record& item) const;

  [[nodiscard]] bool must_be_sealed(const record_class& /*in*/ = {}) const;

  [[nodiscard]] record_identity identity_of(const record_class& in, const record& item) const;
  [[nodiscard]] record_identity identity_of(const record_class& in) const;

  /// The space's stamp is drawn anew on each change of access, and so starts an epoch.
  [[nodiscard]] schema::epoch_row epoch_terms(const record_class& in, const record& item,
                                              const memory_set& sources) const;

  static std::string swap_notes(record& item, std::string notes);

  [[nodiscard]] aging aging_of(const record& item) const;

  void locate(const record& item, timestamp /*stored_at*/) const;
  void on_listed(const record& /*item*/, const revision& of) const;

  void on_unlisted(const revision& of) const;

  void on_sealed(const revision& plain) const;

  void on_erased(const record& item) const;

  /// The live item with this text and author, and these tags, if there is one.
  [[nodiscard]] std::optional<memory_id> twin_of(const record& item, const record_class& in) const;

  /// The number of the class that equals `wanted`, which is made if need be.
  std::int64_t intern(org_work& unit, record_class wanted);

 private:
  [[nodiscard]] std::string hidden(const std::string& digest) const;

  [[nodiscard]] std::string digest_of(const record& item, const record_class& in) const;

  /// What else, beside the space, takes the item with it. A broadcast one may be a memory's copy.
  static void add_origin(origins& all, const record& item, const record_class& in,
                         bool has_sources);

  void add_origins(origins& all, const memory_id& id) const;

  mutable std::optional<bool> sealed_;
  mutable std::optional<std::vector<account_id>> readers_;
  std::optional<std::vector<record_class>> known_;
};

using item_ledger = ledger<item_tables>;

template <std::invocable<item_ledger&> Act>
auto in_space(org_work& unit, const space_id& name, Act act) {
  item_ledger items{unit, name};
  return run_then([&] { return act(items); }, [&] { items.flush(); });
}

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/records/item_tables.ipp>
#endif
