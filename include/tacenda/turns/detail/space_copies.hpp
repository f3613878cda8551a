#pragma once

#include <tacenda/records/item_tables.hpp>
#include <tacenda/turns/detail/agent_work.hpp>

#include <cstddef>
#include <map>
#include <utility>

/// The items that an agent's turns put in spaces. Changes must reach them in every process, so this
/// does not go through `space_bridge`.
namespace tacenda::detail {

using items_by_space = std::map<space_id, memory_set>;

template <schema::row Row>
items_by_space items_in(const agent_work& work, const prefixes& where) {
  items_by_space found;
  work.rows().scan<Row>(where, {},
                        [&](Row&& row) { found[row.space].insert(std::move(row.item)); });
  return found;
}

inline void retire_items(const agent_work& work, const items_by_space& doomed) {
  for (const auto& in : doomed) {
    in_space(work.org(), in.first, [&](item_ledger& items) { items.retire(in.second); });
  }
}

/// Removes the items that these rows name, and the rows. Returns how many items went.
template <schema::row Row>
std::size_t destroy_items_in(const agent_work& work, const prefixes& where) {
  std::size_t gone = 0;
  for (const auto& in : items_in<Row>(work, where)) {
    gone += in_space(work.org(), in.first,
                     [&](item_ledger& items) { return items.destroy(in.second).size(); });
  }
  work.rows().erase<Row>(where);
  return gone;
}

}  // namespace tacenda::detail
