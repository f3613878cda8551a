#include "audit_forms.hpp"
#include "commands/copy_arguments.hpp"
#include "output/findings.hpp"
#include "output/reply_tables.hpp"

#include <tacenda/backups.hpp>

#include <algorithm>
#include <iostream>
#include <map>
#include <memory>

namespace tacenda::cli {
namespace {

struct restore_arguments {
  copy_arguments stores{.from_backup = true};
  database_arguments keys;
  std::vector<std::string> logs;
  std::vector<std::string> heads;
};

/// Each is `ORG=VALUE`, or just the value if there is one organisation.
std::map<org_id, std::string> for_organisations(const std::string& flag,
                                                const std::vector<std::string>& given,
                                                const std::vector<org_id>& orgs) {
  std::map<org_id, std::string> all;
  for (const auto& each : given) {
    const auto named = std::ranges::find_if(
        orgs, [&](const org_id& org) { return each.starts_with(org.str() + '='); });
    const bool is_new = named != orgs.end()
                            ? all.emplace(*named, each.substr(named->str().size() + 1)).second
                            : orgs.size() == 1 && all.emplace(orgs.front(), each).second;
    if (!is_new) {
      detail::raise(errc::invalid, "usage",
                    "give " + flag + " once for each organisation of the backup, as ORG=...");
    }
  }
  return all;
}

std::map<org_id, newer_log> logs_of(const restore_arguments& given,
                                    const std::vector<org_id>& orgs) {
  std::map<org_id, newer_log> logs;
  for (const auto& [org, path] : for_organisations("--log", given.logs, orgs)) {
    logs[org].next = [log = std::make_shared<exported_log>(path)] { return log->next(); };
  }
  for (const auto& [org, head] : for_organisations("--head", given.heads, orgs)) {
    if (!logs.contains(org)) {
      detail::raise(errc::invalid, "usage", "--head needs that organisation's --log");
    }
    logs[org].saved = parse_head(head);
  }
  return logs;
}

json::value describe_restoration(const restoration& done) {
  auto chores = json::value::object();
  for (const auto due : done.chores) {
    chores[name_of(due)] = advice_for(due);
  }
  auto fields = describe_diagnosis(done.health);
  fields.update({{"org", done.org.str()},
                 {"rows", done.rows},
                 {"wraps", done.wraps},
                 {"newer_records", done.newer_records},
                 {"repeated", done.repeated},
                 {"unchecked", done.unchecked},
                 {"keyless", done.keyless},
                 {"unknown_rooms", done.unknown_rooms},
                 {"chores", std::move(chores)}});
  return fields;
}

void print_restorations(const json::value& reply) {
  const auto& all = reply["organisations"];
  print_columns(
      all, {"org", "rows", "newer_records", "repeated", "unchecked", "keyless", "unknown_rooms"},
      "");
  for (const auto& each : all) {
    print_diagnosis(each);
    for (const auto& advice : each["chores"]) {
      std::cout << "  Left to you: " << advice.get<std::string>() << '\n';
    }
  }
}

exit_status restore_database(const restore_arguments& given, format style) {
  const auto ends = given.stores.open();
  const auto done = [&] {
    progress_line shown;
    return restore_stores(ends.from, ends.to, ends.orgs, open_services(ends.to, given.keys).memory,
                          {logs_of(given, ends.orgs), {rows_shown_on(shown), given.stores.batch}})
        .value();
  }();
  for (const auto& each : done) {
    if (each.chores.contains(chore::erase_again)) {
      complain("warning: without --log, all that " + json::quoted_name(each.org.str()) +
               " erased or revoked since the backup is back");
    }
  }
  const auto replies = as_json_list(done, describe_restoration);
  report({{"organisations", replies}}, style, print_restorations);
  return status_of_diagnoses(replies);
}

}  // namespace

command restore_command() {
  auto given = std::make_shared<restore_arguments>();
  return {.name = "restore",
          .summary = "Restore a backup, and repeat the erasures and revocations of a newer log",
          .example = "tacenda restore --from monday.db --to restored.db --log audit.jsonl",
          .options = given->stores.flags(
              "The backup: a SQLite file, or a postgresql:// URL",
              {{"--log", &given->logs,
                "The newest `audit export`; with several organisations, ORG=FILE for each"},
               {"--head", &given->heads, "What `audit head` printed last; the log must reach it"},
               {"--key", &given->keys.key, "The key, if the backup is sealed"},
               {"--old-key", &given->keys.old_keys,
                "A key that the backup's wraps are under, if that has been replaced"}}),
          .run = running(restore_database, given)};
}

}  // namespace tacenda::cli
