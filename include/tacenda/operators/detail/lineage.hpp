#pragma once

#include <tacenda/operators/detail/forgetting.hpp>
#include <tacenda/operators/detail/item_lists.hpp>
#include <tacenda/operators/views.hpp>

#include <algorithm>
#include <map>
#include <optional>
#include <utility>
#include <vector>

/// Where a text came from, and what was made from it.
namespace tacenda::detail {

inline constexpr std::size_t nearest_relatives = 25;

using lineage_links = std::multimap<memory_id, memory_id>;

/// All that `links` lead to from `start`, nearest first.
inline std::vector<memory_id> reached_from(const memory_id& start, const lineage_links& links) {
  std::vector found{start};
  memory_set seen{start};
  for (std::size_t i = 0; i < found.size(); ++i) {
    for (auto [link, end] = links.equal_range(found[i]); link != end; ++link) {
      if (seen.insert(link->second).second) {
        found.push_back(link->second);
      }
    }
  }
  found.erase(found.begin());
  return found;
}

/// No operator reads its text.
inline std::optional<item_summary> summary_of(const item_ledger& items, const memory_id& id) {
  const auto newest = items.last(id);
  if (!newest) {
    return std::nullopt;
  }
  auto item = items.stored(*newest);
  return item_summary{.id = id,
                      .revision = item.revision,
                      .live = newest->state == schema::revision_state::live,
                      .author = unless_empty(std::move(item.account)),
                      .written_at = item.written_at,
                      .kind = "item",
                      .space = items.name()};
}

inline std::size_t count_descendants(org_work& unit, const text_ref& text) {
  remains all;
  all.add(text);
  all.widen(unit);
  forgetting told;
  for (const auto& [agent, ids] : all.memories) {
    count_texts(agent_work{unit, agent}.memories(), ids, told);
  }
  for (const auto& [space, ids] : all.items) {
    count_texts(item_ledger{unit, space}, ids, told);
  }
  return told.erased - 1;
}

inline void add_relatives(const agent_work& work, const item_describer& describe, bool with_copies,
                          text_lineage& tree) {
  const auto& id = tree.item.id;
  lineage_links down;
  lineage_links up;
  work.rows().scan<schema::derivation_row>(under(), {}, [&](const schema::derivation_row& edge) {
    down.emplace(edge.source, edge.derived);
    up.emplace(edge.derived, edge.source);
  });
  auto sources = reached_from(id, up);
  auto made = reached_from(id, down);
  tree.sources = sources.size();
  sources.resize(std::min(sources.size(), nearest_relatives));
  made.resize(std::min(made.size(), nearest_relatives));
  std::ranges::copy(made, std::back_inserter(sources));
  tree.relatives = describe.each_of(sources);
  memory_set shown{id};
  std::ranges::transform(tree.relatives, std::inserter(shown, shown.end()), &item_summary::id);
  for (const auto& [source, derived] : down) {
    if (shown.contains(source) && shown.contains(derived)) {
      tree.edges.push_back({source, derived});
    }
  }
  made.push_back(id);
  for (const auto& copy :
       work.rows().all<schema::copy_row>(with_copies ? each_of(made) : prefixes{})) {
    if (auto item = summary_of(item_ledger{work.org(), copy.space}, copy.item);
        item && shown.contains(copy.source)) {
      tree.relatives.push_back(*std::move(item));
      tree.edges.push_back({copy.source, copy.item});
    }
  }
}

inline text_lineage lineage_in(const agent_work& work, const operator_call& call,
                               const memory_id& id) {
  const item_describer describe{work, call};
  const auto revision = last_revision(work, id);
  text_lineage tree{work.id(), describe(id),
                    label_of(revision, work.memories().class_of(revision.class_no))};
  tree.audience = tree.label.audience.size();
  tree.label.audience.resize(std::min(tree.audience, nearest_relatives));
  tree.descendants = count_descendants(work.org(), {work.id(), {}, id});
  add_relatives(work, describe, call.is_owner(), tree);
  std::vector<memory_id> companions;
  work.rows().scan<schema::companion_row>(
      under(id), {.limit = nearest_relatives},
      [&](schema::companion_row&& row) { companions.push_back(std::move(row.message)); });
  tree.companions = describe.each_of(companions);
  return tree;
}

inline text_lineage lineage_of(const operator_call& call, permit<operator_entry::lineage> allowed,
                               const memory_id& id) {
  auto& unit = call.enter(std::move(allowed));
  check_id("id", id, unit.limits());
  std::optional<text_lineage> found;
  for_each_agent(unit, [&](const agent_work& work) {
    if (!found && call.runs(work.id()) && work.memories().last(id)) {
      found = lineage_in(work, call, id);
    }
  });
  if (!found && call.is_owner()) {
    for_each_space(unit, [&](const item_ledger& items) {
      if (auto item = summary_of(items, id)) {
        found = {.item = *std::move(item),
                 .descendants = count_descendants(unit, {{}, items.name(), id})};
      }
    });
  }
  if (!found) {
    raise(errc::not_found, "memory", "there is no such memory");
  }
  return *std::move(found);
}

}  // namespace tacenda::detail
