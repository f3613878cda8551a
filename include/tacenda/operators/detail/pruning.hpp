#pragma once

#include <tacenda/audit/verifier.hpp>
#include <tacenda/operators/sweep.hpp>
#include <tacenda/turns/detail/lapsing.hpp>
#include <tacenda/work/holds.hpp>
#include <tacenda/work/log_upkeep.hpp>

#include <algorithm>
#include <chrono>
#include <optional>
#include <string>
#include <vector>

/// Pruning the old end of the audit log.
namespace tacenda::detail {

inline constexpr std::size_t pruned_at_once = 500;

/// The next records after `seq`, as far as they `pass`.
template <std::predicate<const audit_record&> Passes>
std::vector<audit_record> old_end(const scope& rows, std::int64_t seq, Passes passes) {
  std::vector<audit_record> page;
  for (auto& row : rows.all<schema::audit_row>(under(), {.after = seq, .limit = pruned_at_once})) {
    auto record = record_of(std::move(row));
    if (!passes(record)) {
      break;
    }
    page.push_back(std::move(record));
  }
  return page;
}

/// Removes the rows that are behind the checkpoint already. Returns whether there may be more.
inline bool drop_pruned(org_work& unit) {
  const auto last = marks_of(unit.rows()).pruned;
  const auto page =
      old_end(unit.rows(), 0, [&](const audit_record& each) { return each.seq <= last; });
  unindex_audit(unit.rows(), page);
  prefixes seqs;
  for (const auto& each : page) {
    seqs.add(each.seq);
  }
  unit.rows().erase<schema::audit_row>(seqs);
  return page.size() == pruned_at_once;
}

/// From this commit on, the log starts after `last`.
inline void set_checkpoint(org_work& unit, std::int64_t before, const audit_record& last,
                           timestamp cutoff) {
  if (holds{unit}.any()) {
    refuse_held();
  }
  if (marks_of(unit.rows()).pruned != before) {
    raise(errc::conflict, "pruned", "another sweep has pruned the log meanwhile");
  }
  unit.record("audit.pruned", {{"through", std::to_string(last.seq)}, {"hash", last.hash}});
  unit.rows().put(schema::audit_marks_row{std::max(marks_of(unit.rows()).indexed, last.seq),
                                          last.seq, last.hash});
  for (const auto& roll : unit.rows().all<schema::roll_row>(under())) {
    if (roll.used_until <= last.at) {
      unit.rows().erase<schema::roll_row>(under(roll.digest));
    }
  }
  auto state = unit.upkeep();
  state.reads_since = std::max(state.reads_since, cutoff);
  unit.save(state);
}

/// A part that does not verify is not pruned, since it is evidence.
inline void prune_log(const runtime& host, const org_id& org, const sweep_options& options,
                      sweep_report& report) {
  const work_terms terms{.ring = ring_for(host, org, access::read, {})};
  std::optional<timestamp> cutoff;
  bool stays = false;
  std::int64_t start = 0;
  auto verifier = transact(
      host, org, access::read,
      [&](org_work& unit) {
        const auto rule = unit.rows().find<schema::retention_row>("", "", "", retained::audit);
        cutoff = rule ? std::optional<timestamp>{unit.now() - std::chrono::days{rule->days}}
                      : std::nullopt;
        stays = holds{unit}.any() || (!options.archive && !options.dry_run);
        auto marks = marks_of(unit.rows());
        start = marks.pruned;
        return audit_verifier{unit.chain(), {}, {start, std::move(marks.pruned_hash)}};
      },
      terms);
  audit_record last{.seq = start, .event = {}};
  for (auto size = pruned_at_once; cutoff && size == pruned_at_once;) {
    const auto page = transact(host, org, access::read, [&](org_work& unit) {
      return old_end(unit.rows(), last.seq,
                     [&](const audit_record& each) { return each.at <= *cutoff; });
    });
    size = page.size();
    (stays ? report.overdue : report.pruned) += size;
    for (const auto& each : page) {
      verifier.feed(last = each);
    }
    if (!stays && verifier.report().head.seq != last.seq) {
      raise(errc::corrupt, "audit", "the log does not verify, so none of it is pruned");
    }
    if (!stays && !options.dry_run && size > 0) {
      options.archive(page);
    }
  }
  if (options.dry_run) {
    return;
  }
  if (report.pruned > 0) {
    transact(
        host, org, access::write,
        [&](org_work& unit) { set_checkpoint(unit, start, last, *cutoff); }, for_upkeep());
  }
  while (report.pruned + static_cast<std::size_t>(start) > 0 &&
         transact(host, org, access::purge, drop_pruned, for_upkeep())) {
    let_others_in();
  }
}

}  // namespace tacenda::detail
