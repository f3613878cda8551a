#include "audit_search.hpp"

#include <tacenda/json/parse.hpp>
#include <tacenda/text/spelling.hpp>

#include <algorithm>
#include <array>
#include <string_view>

namespace tacenda::cli {
namespace {

constexpr auto audit_events = std::to_array<std::string_view>({"admission.granted",
                                                               "admission.withdrawn",
                                                               "agent.configured",
                                                               "agent.deactivated",
                                                               "agent.deleted",
                                                               "agent.reactivated",
                                                               "audit.damaged",
                                                               "audit.pruned",
                                                               "authorized",
                                                               "backfill.finished",
                                                               "backfill.moved",
                                                               "backfill.started",
                                                               "binding.lost",
                                                               "binding.made",
                                                               "binding.offered",
                                                               "body.read",
                                                               "context.renewed",
                                                               "conversation.erased",
                                                               "conversation.personal_only",
                                                               "conversation.reported",
                                                               "delegation.given",
                                                               "delegation.revoked",
                                                               "denied",
                                                               "document.removed",
                                                               "document.replaced",
                                                               "document.stored",
                                                               "documents.imported",
                                                               "embedding.sent",
                                                               "expired.swept",
                                                               "grant.given",
                                                               "grant.revoked",
                                                               "group.changed",
                                                               "group.deleted",
                                                               "history.imported",
                                                               "hold.lifted",
                                                               "hold.placed",
                                                               "index.rebuilt",
                                                               "item.added",
                                                               "item.deleted",
                                                               "item.evolved",
                                                               "item.updated",
                                                               "key.enrolled",
                                                               "key.invited",
                                                               "key.recovered",
                                                               "key.recovery_allowed",
                                                               "key.removed",
                                                               "key.replaced",
                                                               "key.rewrapped",
                                                               "keys.created",
                                                               "keys.rotated",
                                                               "keys.rotating",
                                                               "keys.sealed",
                                                               "keys.sealing",
                                                               "keys.swept",
                                                               "link.asked",
                                                               "link.claimed",
                                                               "link.made",
                                                               "link.proved",
                                                               "link.removed",
                                                               "maintenance.listed",
                                                               "maintenance.read",
                                                               "member.removed",
                                                               "member.set",
                                                               "memory.derived",
                                                               "memory.explained",
                                                               "memory.forgotten",
                                                               "memory.remembered",
                                                               "memory.removed",
                                                               "memory.revised",
                                                               "memory.shared",
                                                               "memory.vouched",
                                                               "message.amended",
                                                               "message.retracted",
                                                               "operator.appointed",
                                                               "operator.linked",
                                                               "operator.unlinked",
                                                               "person.exported",
                                                               "person.forgotten",
                                                               "person.offboarded",
                                                               "post.replaced",
                                                               "post.withdrawn",
                                                               "preview.read",
                                                               "restore.finished",
                                                               "restore.started",
                                                               "retention.set",
                                                               "routing_degraded",
                                                               "space.created",
                                                               "space.deleted",
                                                               "space.exported",
                                                               "space.policy_set",
                                                               "space.sealed",
                                                               "space.updated",
                                                               "spaces.audited",
                                                               "spaces.provisioned",
                                                               "spaces.rebuilt",
                                                               "stamp.made",
                                                               "telling.allowed",
                                                               "telling.refused",
                                                               "telling.vouched",
                                                               "turn.read",
                                                               "user.mapped",
                                                               "verdict",
                                                               "waiver.given",
                                                               "workspace.registered",
                                                               "workspace.unregistered"});

bool any_record_matches(const audit_log& log, const org_id& org, audit_query query) {
  bool found = false;
  query.limit = 1;
  log.read(org, query, [&](const audit_record& /*record*/) { found = true; }).value();
  return found;
}

/// The log is asked too, since another version may have written it.
void check_event(const audit_log& log, const org_id& org, const std::string& event) {
  if (std::ranges::count(audit_events, event) > 0 ||
      any_record_matches(log, org, {.event = event})) {
    return;
  }
  const auto typed = event.substr(0, 64);
  const auto nearest = std::ranges::min(audit_events, {}, [&](std::string_view name) {
    return name.find(typed) == std::string_view::npos ? detail::edit_distance(typed, name) : 1;
  });
  detail::raise(errc::invalid, "event",
                "there is no event " + json::quoted_name(event) + "; the nearest is " +
                    json::quoted_name(nearest));
}

}  // namespace

std::vector<std::string> search_log(const audit_log& log, const org_id& org,
                                    const audit_query& query,
                                    const std::function<void(const audit_record&)>& visit) {
  if (query.since && query.until && *query.since > *query.until) {
    detail::raise(errc::invalid, "until", "`until` is earlier than `since`, so nothing can match");
  }
  if (query.event) {
    check_event(log, org, *query.event);
  }
  bool any = false;
  log.read(org, query,
           [&](const audit_record& record) {
             any = true;
             visit(record);
           })
      .value();
  std::vector<std::string> warnings;
  // Whoever follows the log with `after` must not pay for reading all of it.
  if (!any && query.after <= 0) {
    for (const auto& field : query.fields) {
      if (!any_record_matches(log, org, {.fields = {field}})) {
        warnings.push_back("no record at all has the " + field.first + ' ' +
                           json::quoted_name(field.second));
      }
    }
  }
  return warnings;
}

}  // namespace tacenda::cli
