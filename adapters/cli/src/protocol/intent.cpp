#include "protocol/intent.hpp"

#include "protocol/operation.hpp"

#include <set>
#include <string>
#include <string_view>

namespace tacenda::cli {

intent intent_of(json::object& fields) {
  static const std::set<std::string_view> reading{"audit",
                                                  "audit_head",
                                                  "audit_spaces",
                                                  "audit_verify",
                                                  "authorize",
                                                  "begin_scheduled",
                                                  "candidates",
                                                  "check_write",
                                                  "conversations",
                                                  "decide",
                                                  "doctor",
                                                  "engage",
                                                  "explain",
                                                  "export_space",
                                                  "get",
                                                  "get_agent",
                                                  "get_conversation",
                                                  "get_space",
                                                  "get_space_policy",
                                                  "get_group",
                                                  "export_person",
                                                  "hearable",
                                                  "heard_by",
                                                  "heard_in",
                                                  "history",
                                                  "may_tell",
                                                  "my_data",
                                                  "retention_rules",
                                                  "saw",
                                                  "holds",
                                                  "inspect",
                                                  "items",
                                                  "key_enrolment",
                                                  "key_wraps",
                                                  "keys_status",
                                                  "keys_verify",
                                                  "list",
                                                  "list_space_members",
                                                  "list_spaces",
                                                  "maintenance",
                                                  "preview",
                                                  "read_body",
                                                  "recall",
                                                  "redeem",
                                                  "routing_prompt",
                                                  "search",
                                                  "space_usage",
                                                  "trace",
                                                  "verdicts"};
  const auto name = fields.required<std::string>("op");
  if (name == "keys_seal") {
    return intent::seal;
  }
  const bool stores_nothing = (name == "begin" && !has_field(fields, "text")) ||
                              (name == "confirm" && !has_field(fields, "reply")) ||
                              read_flag(fields, "dry_run");
  return stores_nothing || reading.contains(name) ? intent::read : intent::write;
}

}  // namespace tacenda::cli
