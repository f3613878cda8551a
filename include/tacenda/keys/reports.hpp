#pragma once

#include <tacenda/audit/verifier.hpp>
#include <tacenda/concepts/error.hpp>
#include <tacenda/concepts/ids.hpp>

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <vector>

/// The arguments and results of `keys`.
namespace tacenda {

struct key_job_options {
  /// Told after each transaction how many records, or wraps, have been looked at.
  std::function<void(std::size_t)> on_progress{};
  std::size_t batch = 500;
};

struct key_status {
  bool sealed = false;    ///< the organisation has its integrity key
  bool complete = false;  ///< no confidential text is left plain, not even in a free page
  std::size_t sealed_records = 0;
  std::size_t plain_records = 0;  ///< that `seal` would seal
  std::size_t epochs = 0;
  std::map<std::string, std::size_t> wraps{};  ///< by key version
  std::size_t orphans = 0;                     ///< wraps that no epoch needs
  std::size_t pending_erasures = 0;            ///< keys that are yet to be destroyed
};

struct record_fault {
  agent_id agent{};  ///< one of these two is set
  space_id space{};
  memory_id id{};
  std::int64_t revision = 1;
  error cause{};
};

struct key_verification {
  static constexpr std::size_t most_listed = 1'000;

  std::size_t opened = 0;
  std::size_t failed = 0;
  std::size_t locked = 0;  ///< under personal keys only, so not tried
  std::vector<record_fault> faults{};
  audit_report log{};
  std::size_t plain = 0;  ///< that `seal` has yet to seal

  [[nodiscard]] bool sound() const { return failed == 0 && plain == 0 && !log.fault; }

  friend bool is_yes(const key_verification& report) { return report.sound(); }
};

struct rotation {
  std::string key_version;  ///< that every wrap is now under
  std::size_t rewrapped = 0;
};

}  // namespace tacenda
