#pragma once

#include <tacenda/concepts/personal.hpp>

#include <cstddef>
#include <vector>

/// The arguments and results of `personal_keys`.
namespace tacenda {

/// An account that a connector authenticated, within its organisation.
struct account_ref {
  org_id org{"default"};
  account_id id;
};

struct enrolment_info {
  key_id key;
  timestamp since{};
  std::vector<key_id> former{};  ///< replaced keys that still hold wraps
  bool settled = false;          ///< false until `rewrap` has run to its end
};

struct rewrapping {
  std::size_t wrapped = 0;
  /// Personal-only epochs that the key cannot open yet. Unwrap them on a device, and `rewrap`.
  std::size_t locked = 0;
};

/// What a reader gives up for a conversation under personal keys only. Both must be set.
struct waiver {
  bool no_recovery = false;
  bool no_legal_hold = false;
};

struct waiver_status {
  bool personal_only = false;             ///< every reader has waived, so it is in force
  std::vector<account_id> waiting_for{};  ///< the readers who have not
  /// Earlier texts that the organisation can still open: those that someone else could read too, or
  /// whose readers are unknown, and the copies in spaces.
  std::size_t left_open = 0;

  friend bool is_yes(const waiver_status& status) { return status.personal_only; }
};

}  // namespace tacenda
