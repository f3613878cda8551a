#pragma once

#include <tacenda/concepts/caller.hpp>
#include <tacenda/records/sealed_matches.hpp>
#include <tacenda/routing/routed.hpp>
#include <tacenda/turns/detail/agent_work.hpp>
#include <tacenda/turns/explanation.hpp>
#include <tacenda/turns/policy.hpp>
#include <tacenda/turns/requests.hpp>
#include <tacenda/turns/rules/flow.hpp>
#include <tacenda/turns/rules/turn_facts.hpp>

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace tacenda::detail {

class turn_state;

/// When set, the only authors whose channel memories are kept.
using downscope = std::optional<account_set>;

/// All that decides what a read finds.
struct read_bounds {
  turn_facts facts;
  downscope kept{};
  tacenda::coordinates coordinates{};
  session_id session{};
  host_roles<space_policy> space_roles{};  ///< the author's, which no read depends on
};

/// A live entry that a read found. A space's item is put in the same form.
struct found_entry {
  schema::entry_row entry;
  tacenda::band band = band::unknown;  ///< of its frozen restrictions
  bool room_only = false;
  workspace_id workspace{};
  space_id space{};
  double score = 0;
  std::vector<source_restriction> sources{};
  bool is_cited = false;  ///< everyone here can read its conversation

  [[nodiscard]] const schema::entry_row& record() const { return entry; }

  [[nodiscard]] tacenda::band band_now() const { return narrowest_of(band, sources); }
};

/// Such a text is no one person's, since a document may have many writers.
[[nodiscard]] inline bool is_from_document(std::span<const source_restriction> sources) {
  return std::ranges::any_of(sources, [](const auto& each) { return !each.document.empty(); });
}

/// A chunk is its document's, whoever wrote that.
[[nodiscard]] inline bool is_authors(const schema::entry_row& entry, const turn_facts& now) {
  return entry.kind != schema::entry_kind::chunk && now.author.has(entry.author);
}

/// Notes whom the entry's restrictions cover. A room's covers fewer than any workspace.
inline void narrow_to(taint& seen, const found_entry& found, const room& here) {
  narrow_to(seen, found.room_only ? band::confidential : found.band, found.workspace);
  narrow_to(seen, found.sources, here.source);
}

/// What withholds a revision from a turn whatever its label, or else `by_label`.
inline hearing_rule unless_barred(schema::revision_state state, const turn_facts& now,
                                  hearing_rule by_label) {
  if (state != schema::revision_state::live) {
    return state == schema::revision_state::compromised ? hearing_rule::compromised
                                                        : hearing_rule::retired;
  }
  return role_of(now) == turn_role::observed ? hearing_rule::not_engaged : by_label;
}

/// The spaces that a room reaches, in one transaction.
class open_spaces {
 public:
  virtual ~open_spaces() = default;

  [[nodiscard]] virtual std::vector<const searchable*> sources() const = 0;
  [[nodiscard]] virtual std::vector<space_id> cut() const = 0;
  /// The items behind those of `hits` that are in a space, by `seq`.
  virtual void fetch(std::span<const hit> hits,
                     std::map<std::int64_t, found_entry>& into) const = 0;
};

/// What turns ask of spaces. A program without spaces neither compiles nor runs any of it.
class space_bridge {
 public:
  virtual ~space_bridge() = default;

  [[nodiscard]] virtual std::unique_ptr<open_spaces> open(const agent_work& work,
                                                          const read_bounds& from) const = 0;

  /// A live item that the room reaches; in `space`, unless that is empty.
  [[nodiscard]] virtual std::optional<found_entry> find(const agent_work& work,
                                                        const read_bounds& from,
                                                        const space_id& space,
                                                        const memory_id& id) const = 0;

  /// Why the room does or does not reach an item, if any space has it.
  [[nodiscard]] virtual std::optional<explanation> explain(const agent_work& work,
                                                           const read_bounds& from,
                                                           const memory_id& id) const = 0;

  /// These act as the turn's author, on an item that `find` gave.
  virtual receipt revise(agent_work& work, const turn_state& turn, const found_entry& item,
                         std::string_view text, const revise_options& options) const = 0;
  virtual void forget(agent_work& work, const turn_state& turn, const found_entry& item) const = 0;

  virtual receipt share(agent_work& work, const turn_state& turn, const schema::entry_row& original,
                        const space_id& space) const = 0;

  virtual routing_result route(turn_state& turn, permit<turn_entry::route> allowed,
                               const std::vector<routed_item>& items,
                               const turn_route_options& options) const = 0;
};

inline const space_bridge& bridge_of(const runtime& host) {
  if (!host.spaces) {
    raise(errc::invalid, "spaces", "this service has no spaces; make it with with_spaces");
  }
  return *host.spaces;
}

}  // namespace tacenda::detail
