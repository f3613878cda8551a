// Verifies audit logs of N and of 10 N records on SQLite, and compares their time and peak memory.

#include "benchmark.hpp"
#include "processes.hpp"

#include <support/scratch.hpp>
#include <tacenda/audit_log.hpp>
#include <tacenda/botan/crypto.hpp>
#include <tacenda/sqlite/store.hpp>
#include <tacenda/work/org_work.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <string>

namespace tacenda::bench::verifying {
namespace {

constexpr int rounds = 5;
constexpr std::size_t cache_kib = 1'024;  // as `tacenda audit` has

org_id the_org() {
  return agent_ref{}.org;
}

/// Appends records like the gate's verdicts, many to a transaction.
struct log_writer : service {
  using service::service;

  void append(std::int64_t count) const {
    constexpr std::int64_t batch = 10'000;
    for (std::int64_t done = 0; done < count;) {
      detail::transact(*host(), the_org(), access::write_lazily, [&](detail::org_work& unit) {
        for (const auto end = std::min(done + batch, count); done < end; ++done) {
          unit.record("verdict", {{"agent", "aide"},
                                  {"actor", "slack:T1:U" + std::to_string(done % 500)},
                                  {"conversation", "C" + std::to_string(done % 200)},
                                  {"verdict", "engage"},
                                  {"rule", "anyone"},
                                  {"band", "workspace"}});
        }
      });
    }
  }
};

struct sample_log {
  std::int64_t records = 0;
  std::filesystem::path file;
  cost verifying{};  ///< the least time and the most memory of any round

  void write() const {
    auto store = sqlite::store::open(file).value();
    log_writer{store, botan::crypto{}}.append(records);
  }

  void verify() const {
    auto store = sqlite::store::open(file, {.create = false, .cache_kib = cache_kib}).value();
    const auto report = audit_log{store, botan::crypto{}}.verify(the_org()).value();
    if (report.fault || report.head.seq != records) {
      detail::raise(errc::corrupt, "audit", "the log did not verify to its end");
    }
  }
};

bool run(std::size_t size) {
  const auto records = static_cast<std::int64_t>(size);
  const test::scratch folder;
  std::array logs{sample_log{records, folder / "small.db"},
                  sample_log{10 * records, folder / "large.db"}};
  for (const auto& log : logs) {
    apart([&] { log.write(); });
  }
  for (int round = 0; round < rounds; ++round) {
    for (auto& log : logs) {
      const auto now = apart([&] { log.verify(); });
      log.verifying = {std::min(log.verifying.seconds, now.seconds),
                       std::max(log.verifying.peak_mib, now.peak_mib)};
    }
  }
  std::puts("   records  CPU seconds  peak MiB");
  for (const auto& log : logs) {
    std::printf("%10s %12.3f %9.1f\n", std::to_string(log.records).c_str(), log.verifying.seconds,
                log.verifying.peak_mib);
  }
  const auto& small = logs[0].verifying;
  const auto& large = logs[1].verifying;
  const bool linear = at_most(12, "time ratio", large.seconds / small.seconds);
  return at_most(1.1, "memory ratio", large.peak_mib / small.peak_mib) && linear;
}

const registered listed{"audit", {"records in the smaller log", 100'000, run}};

}  // namespace
}  // namespace tacenda::bench::verifying
