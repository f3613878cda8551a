#pragma once

#include <tacenda/concepts/error.hpp>
#include <tacenda/concepts/ids.hpp>
#include <tacenda/concepts/metadata.hpp>
#include <tacenda/routing/router.hpp>

#include <optional>
#include <string>
#include <vector>

namespace tacenda {

/// What became of one routed item.
struct routed {
  enum class status {
    stored,
    duplicate,  ///< the space already held it; `id` is that item's
    kept,       ///< a turn kept it with the agent, under its room's label; `id` is the memory's
    discarded,
    planned,  ///< by a dry run
    failed,
  };
  BOOST_DESCRIBE_NESTED_ENUM(status, stored, duplicate, kept, discarded, planned, failed)

  status state = status::failed;
  /// Where it went or was to go. For one that was kept: a shared space that its author may accept
  /// with `turn::share`, if the router proposed one.
  std::optional<space_id> space{};
  std::optional<memory_id> id{};
  std::string memory_class{};
  tag_set tags{};
  std::optional<degradation> reason{};  ///< why it went to the fallback
  std::optional<tacenda::error> error{};
};

struct routing_result {
  std::vector<routed> items;  ///< in the order given
  std::vector<space_id> cut;  ///< the candidates past `limits::fanout_limit`
};

struct route_options {
  bool dry_run = false;  ///< asks the router, and writes nothing
};

}  // namespace tacenda
