#pragma once

#include <tacenda/keys/detail/sealing_in_place.hpp>
#include <tacenda/keys/reports.hpp>
#include <tacenda/turns/detail/record_walk.hpp>

#include <set>
#include <string>
#include <utility>
#include <vector>

/// Checking, rotating and sweeping an organisation's keys.
namespace tacenda::detail {

/// The wraps that no epoch needs. Keys are minted within a write of the data, so within one, an
/// orphan stays an orphan.
inline std::vector<schema::doomed_key_row> orphans_of(const org_work& unit) {
  std::set<std::string> needed;
  unit.rows().scan<schema::epoch_row>(under(), {},
                                      [&](auto&& row) { needed.insert(row.key_check); });
  std::vector<schema::doomed_key_row> orphans;
  custody_of(unit.host()).transact(unit.org(), access::read, [&](const scope& wraps) {
    wraps.scan<schema::wrap_row>(under(), {}, [&](schema::wrap_row&& row) {
      if (needed.insert(row.key_check).second) {
        orphans.push_back({row.epoch, std::move(row.key_check)});
      }
    });
  });
  return orphans;
}

inline std::size_t sweep(org_work& unit) {
  const auto orphans = orphans_of(unit);
  for (const auto& each : orphans) {
    unit.rows().put(each);
  }
  unit.record("keys.swept", {{"keys", std::to_string(orphans.size())}});
  return orphans.size();
}

inline key_status status_of(const runtime& host, const org_id& org) {
  key_status status{.plain_records = count_plain(host, org)};
  transact(host, org, access::read, [&](org_work& unit) {
    const auto* root = unit.keys().root();
    status.sealed = root != nullptr;
    status.complete = status.sealed && root->complete;
    const auto& rows = unit.rows();
    rows.scan<schema::key_use_row>(under(), {}, [&](auto&&) { ++status.sealed_records; });
    rows.scan<schema::epoch_row>(under(), {.after = integrity_epoch},
                                 [&](auto&&) { ++status.epochs; });
    rows.scan<schema::doomed_key_row>(under(), {}, [&](auto&&) { ++status.pending_erasures; });
    if (host.keys) {
      status.orphans = orphans_of(unit).size();
      host.keys->transact(org, access::read, [&](const scope& wraps) {
        wraps.scan<schema::wrap_row>(under(), {},
                                     [&](auto&& row) { ++status.wraps[row.key_version]; });
      });
    }
  });
  return status;
}

/// A damaged record, or one whose key is gone, is a finding. A provider that fails ends the drill.
template <std::invocable Open>
void try_opening(key_verification& report, record_fault place, bool is_sealed, Open open) {
  const auto opened = guarded(std::move(open));
  if (opened) {
    ++(is_sealed ? report.opened : report.plain);
    return;
  }
  place.cause = opened.error();
  if (place.cause.rule == "locked_memory") {
    ++report.locked;
    return;
  }
  if (place.cause.code != errc::corrupt && place.cause.rule != "wrap_missing") {
    throw failure{place.cause};
  }
  if (++report.failed <= key_verification::most_listed) {
    report.faults.push_back(std::move(place));
  }
}

inline void open_all(const runtime& host, const org_id& org, const key_job_options& options,
                     key_verification& report) {
  const auto ask = [&](org_work& unit, const auto& page) {
    for (const auto& row : page) {
      unit.keys().want(row.key_epoch);
    }
    unit.rewinds(report);
  };
  record_walk walk{host, org, access::read, {options.on_progress, options.batch}};
  walk.entries([&](agent_work& work, const auto& page) {
    const auto& in = work.memories().class_of(page.front().class_no);
    ask(work.org(), page);
    for (const schema::entry_row& entry : page) {
      try_opening(report, {work.id(), {}, entry.memory, entry.revision}, entry.key_epoch != 0,
                  [&] { return work.memories().opened(in, entry); });
    }
  });
  walk.items([&](item_ledger& items, const auto& page) {
    ask(items.org(), page);
    for (const schema::item_row& item : page) {
      try_opening(report, {{}, items.name(), item.item, item.revision}, item.key_epoch != 0, [&] {
        return items.opened(items.rows().get<schema::item_revision_row>(item.item, item.revision));
      });
    }
  });
}

/// A new wrap replaces the old only once it has been unwrapped, and never brings back one that was
/// erased meanwhile.
inline void rewrap(const custody& vault, const org_id& org, std::vector<schema::wrap_row> rows) {
  vault.wrap(org, rows, vault.unwrap(org, rows));
  static_cast<void>(vault.unwrap(org, rows));
  vault.transact(org, access::write, [&](const scope& wraps) {
    for (const auto& row : rows) {
      if (wraps.find<schema::wrap_row>(row.epoch, row.key_check, row.holder)) {
        wraps.put(row);
      }
    }
  });
}

inline std::string newest_version(const custody& vault, const org_id& org) {
  schema::wrap_row probe;
  const secret_key blank;
  vault.wrap(org, {&probe, 1}, {&blank, 1});
  return probe.key_version;
}

/// It goes round until it finds nothing, since a process with the old key may add a wrap meanwhile.
inline rotation rotate(const runtime& host, const org_id& org, const key_job_options& options) {
  const auto& vault = custody_of(host);
  transact(host, org, access::write, [](org_work& unit) { unit.record("keys.rotating", {}); });
  rotation done;
  for (bool found = true; found;) {
    done.key_version = newest_version(vault, org);
    std::vector<schema::wrap_row> due;
    vault.transact(org, access::read, [&](const scope& wraps) {
      wraps.scan<schema::wrap_row>(under(), {}, [&](schema::wrap_row&& row) {
        if (row.holder.empty() && row.key_version != done.key_version) {
          due.push_back(std::move(row));
        }
      });
    });
    for (found = !due.empty(); !due.empty();) {
      const auto size = std::clamp<std::size_t>(options.batch, 1, due.size());
      rewrap(vault, org, {due.end() - static_cast<std::ptrdiff_t>(size), due.end()});
      due.resize(due.size() - size);
      done.rewrapped += size;
      if (options.on_progress) {
        options.on_progress(done.rewrapped);
      }
    }
  }
  vault.transact(org, access::scrub, [](const scope&) {});
  transact(host, org, access::write, [&](org_work& unit) {
    unit.record("keys.rotated",
                {{"key_version", done.key_version}, {"wraps", std::to_string(done.rewrapped)}});
  });
  return done;
}

}  // namespace tacenda::detail
