#pragma once

#include <tacenda/turns/detail/record_walk.hpp>

/// Finding records by who wrote them. Version 0.1 kept no such rows.
namespace tacenda::detail {

inline void locate_all(const runtime& host, const org_id& org) {
  const auto began = host.now();
  record_walk walk{host, org, access::write_lazily, {.only_sealed = false}};
  walk.entries([](agent_work& work, const auto& page) {
    for (const auto& entry : page) {
      work.memories().locate(entry, {});
    }
  });
  walk.items([](item_ledger& items, const auto& page) {
    for (const auto& item : page) {
      items.locate(item, {});
    }
  });
  transact(host, org, access::write, [&](org_work& unit) {
    auto state = unit.upkeep();
    state.is_located = true;
    state.reads_since = std::max(state.reads_since, began);
    unit.save(state);
  });
}

/// Call it before looking anyone up.
inline void locate_first(const org_work& unit) {
  if (!unit.upkeep().is_located) {
    unit.first_do(locate_all);
  }
}

}  // namespace tacenda::detail
