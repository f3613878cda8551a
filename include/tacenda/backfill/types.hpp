#pragma once

#include <tacenda/concepts/clock.hpp>
#include <tacenda/concepts/error.hpp>
#include <tacenda/concepts/ids.hpp>
#include <tacenda/concepts/metadata.hpp>

#include <boost/describe/enum.hpp>

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

/// The arguments and results of `backfill`.
namespace tacenda {

/// Where an older system kept a record. An empty id is absent.
struct legacy_scope {
  org_id org{};  ///< by default, the caller's
  space_id space{};
  user_id user{};
  agent_id agent{};
};

struct legacy_item {
  legacy_scope scope;  ///< without a space, it goes to its user's main space
  memory_id id;
  std::string text;
  session_id session{};
  tacenda::metadata metadata{};
  std::optional<timestamp> at{};
};

struct legacy_member {
  legacy_scope scope;  ///< a space, and either a user or an agent
  std::string role;    ///< owner, admin, member or viewer
};

struct legacy_record {
  std::string place;  ///< such as `line 7`
  /// An error stands for a record that could not be read.
  std::variant<legacy_item, legacy_member, error> content;
};

/// An older system's data.
struct legacy_source {
  std::string name;  ///< a run replaces the findings of the last one with this name
  /// Gives every record to its argument, or throws. It is called twice, and must give the same.
  std::function<void(const std::function<void(legacy_record)>&)> read;
};

struct backfill_progress {
  std::size_t done = 0;
  std::size_t total = 0;
};

struct backfill_options {
  bool dry_run = false;  ///< tells what would be done, and writes nothing
  std::function<void(const backfill_progress&)> on_progress{};
  /// Told of each item once it has been read back from its space, when its old copy may go. A
  /// resumed run tells of it again.
  std::function<void(const legacy_item&)> drop_old{};
  std::size_t batch = 500;  ///< records or spaces in a transaction
};

enum class finding_kind { several_owners, no_author, malformed_member, unmigrated, clash };
BOOST_DESCRIBE_ENUM(finding_kind, several_owners, no_author, malformed_member, unmigrated, clash)

/// Something for a person to look at. It holds no item's text.
struct backfill_finding {
  finding_kind kind = finding_kind::unmigrated;
  std::string place{};
  space_id space{};
  std::string rule{};
  std::string message{};

  friend bool is_yes(const std::vector<backfill_finding>& found) { return found.empty(); }
};

struct backfill_report {
  std::size_t spaces = 0;  ///< these three were made by this run
  std::size_t members = 0;
  std::size_t items = 0;
  std::size_t repeated = 0;  ///< records or users that were already done
  std::vector<backfill_finding> findings{};
};

/// Rows of the registry and the reverse index.
struct rebuild_report {
  std::size_t spaces = 0;
  std::size_t added = 0;
  std::size_t removed = 0;
};

}  // namespace tacenda
