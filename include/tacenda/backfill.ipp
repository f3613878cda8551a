#pragma once

#include <tacenda/backfill.hpp>
#include <tacenda/backfill/detail/org_run.hpp>
#include <tacenda/backfill/detail/upkeep.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <map>
#include <string_view>
#include <utility>

namespace tacenda {

namespace detail {

template <std::invocable<const backfill_job&> Act>
auto serve_job(const spaces& shared, const caller& who, std::string_view operation,
               const backfill_options& options, Act act) {
  const auto& server = internals::server_of(shared);
  return server.serve(who, operation, {}, [&] { return act({&server, &who, who.org, &options}); });
}

inline void move_all(const backfill_job& job, const legacy_source& source,
                     backfill_report& report) {
  const auto& most = job.server->host->limits;
  const auto name = printable(source.name, most.id_bytes);
  std::map<org_id, org_run> runs;
  const auto run_for = [&](const legacy_record& record) -> org_run& {
    const auto* scope = scope_of(record);
    auto there = job;
    if (scope != nullptr && guarded([&] { check_id("org", scope->org, most); })) {
      there.org = scope->org;
    }
    if (!runs.contains(there.org)) {
      there.transact(access::read, [](const space_call&) {});
    }
    return runs.try_emplace(there.org, there, name, report).first->second;
  };
  const auto for_each_run = [&](void (org_run::*step)()) {
    for (auto& [org, each] : runs) {
      (each.*step)();
    }
  };

  // The caller's own organisation always has a run, which clears the source's old findings.
  run_for({.place = {}, .content = error{}});
  std::size_t total = 0;
  source.read([&](const legacy_record& record) {
    run_for(record).note(record);
    job.advance(0, ++total);
  });
  for_each_run(&org_run::start);
  std::size_t done = 0;
  source.read([&](legacy_record record) {
    auto& next = run_for(record);
    next.take(std::move(record));
    if (++done % std::max<std::size_t>(job.options->batch, 1) == 0) {
      for_each_run(&org_run::flush);
      job.advance(done, total);
    }
  });
  for_each_run(&org_run::flush);
  if (done != total) {
    raise(errc::conflict, "source_changed", "the source changed while it was being read");
  }
  for_each_run(&org_run::finish);
  job.advance(done, total);
}

}  // namespace detail

TACENDA_BODY result<backfill_report> backfill::run(const caller& who, const legacy_source& source,
                                                   const backfill_options& options) const {
  return detail::serve_job(spaces_, who, "backfill", options, [&](const detail::backfill_job& job) {
    backfill_report report;
    detail::move_all(job, source, report);
    return report;
  });
}

TACENDA_BODY result<backfill_report> backfill::provision(const caller& who,
                                                         const std::vector<user_id>& users,
                                                         const backfill_options& options) const {
  return detail::serve_job(
      spaces_, who, "provision", options,
      [&](const detail::backfill_job& job) { return detail::provision(job, users); });
}

TACENDA_BODY result<rebuild_report> backfill::rebuild(const caller& who,
                                                      const backfill_options& options) const {
  return detail::serve_job(spaces_, who, "rebuild", options, detail::rebuild);
}

TACENDA_BODY result<std::vector<backfill_finding>> backfill::audit(
    const caller& who, const backfill_options& options) const {
  return detail::serve_job(spaces_, who, "audit", options, detail::audit_spaces);
}

}  // namespace tacenda
