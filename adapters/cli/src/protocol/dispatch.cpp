#include "protocol/intent.hpp"
#include "protocol/operation.hpp"

#include <initializer_list>
#include <string>
#include <utility>

namespace tacenda::cli {
namespace {

operation_table merged(std::initializer_list<operation_table (*)()> topics) {
  operation_table all;
  for (const auto topic : topics) {
    all.merge(topic());
  }
  return all;
}

/// Some names, such as `get`, are both a turn's and a space's. A `caller` makes them the latter.
operation operation_for(json::object& fields) {
  static const auto general =
      merged({agent_operations,        conversation_operations, turn_operations,
              memory_operations,       outside_operations,      lifecycle_operations,
              link_operations,         summary_operations,      host_operations,
              operator_operations,     audit_operations,        key_operations,
              personal_key_operations, tree_operations,         space_host_operations,
              turn_routing_operations, group_operations,        document_operations,
              edit_operations,         slack_operations,        index_operations,
              doctor_operations});
  static const auto by_caller =
      merged({space_item_operations, space_operations, access_operations, decision_operations,
              routing_operations, backfill_operations});
  const auto name = fields.required<std::string>("op");
  if (by_caller.contains(name) && (!general.contains(name) || has_field(fields, "caller"))) {
    return by_caller.at(name);
  }
  if (general.contains(name)) {
    return general.at(name);
  }
  auto all = general;
  all.insert(by_caller.begin(), by_caller.end());
  std::string known;
  for (const auto& entry : all) {
    known.append(known.empty() ? "" : ", ").append(entry.first);
  }
  detail::raise(errc::invalid, "op",
                "the op " + json::quoted_name(name) + " is unknown; there are " + known);
}

}  // namespace

action read_action(json::object& fields) {
  auto act = operation_for(fields)(fields);
  fields.reject_unknown();
  return [act = std::move(act), purpose = intent_of(fields)](session& now) {
    *now.purpose = purpose;
    return act(now);
  };
}

}  // namespace tacenda::cli
