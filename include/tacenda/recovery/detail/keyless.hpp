#pragma once

#include <tacenda/operators/detail/roles.hpp>
#include <tacenda/records/item_tables.hpp>
#include <tacenda/recovery/detail/snapshots.hpp>
#include <tacenda/recovery/restoration.hpp>
#include <tacenda/turns/detail/entries.hpp>

#include <cstdint>
#include <set>

/// Old data under newer wraps. A key goes only with its last record, so the wraps themselves say
/// what was erased.
namespace tacenda::detail {

template <record_tables Tables>
memory_set sealed_under(const ledger<Tables>& records, const std::set<std::int64_t>& epochs) {
  memory_set found;
  records.rows().template scan<typename Tables::record>(under(), {},
                                                        [&](const typename Tables::record& row) {
                                                          if (epochs.contains(row.key_epoch)) {
                                                            found.insert(row.*Tables::record_id);
                                                          }
                                                        });
  return found;
}

/// The epochs that nobody can unwrap. One that only people can has become personal.
inline std::set<std::int64_t> settle_lost_keys(const org_work& unit) {
  std::set<std::int64_t> lost;
  unit.host().keys->transact(unit.org(), access::read, [&](const scope& wraps) {
    for_each_unwrapped(unit.rows(), wraps, [&](const schema::epoch_row& epoch) {
      if (wraps.first<schema::wrap_row>(under(epoch.epoch, epoch.key_check))) {
        unit.keys().make_personal(unit.keys().describe(epoch.epoch));
      } else {
        lost.insert(epoch.epoch);
      }
    });
  });
  return lost;
}

inline void drop_keyless(const runtime& host, restoration& report) {
  if (!host.keys) {
    return;
  }
  report.keyless = transact(host, report.org, access::write_lazily, [](org_work& unit) {
    std::size_t gone = 0;
    if (const auto lost = settle_lost_keys(unit); !lost.empty()) {
      for_each_agent(unit, [&](agent_work& work) {
        gone += discard(work, sealed_under(work.memories(), lost)).erased;
      });
      for (const auto& space : unit.rows().spaces()) {
        in_space(unit, space, [&](item_ledger& items) {
          gone += items.discard(sealed_under(items, lost)).gone.size();
        });
      }
    }
    return gone;
  });
}

}  // namespace tacenda::detail
