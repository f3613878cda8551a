#include "audit_forms.hpp"
#include "audit_search.hpp"
#include "command.hpp"
#include "exported_log.hpp"
#include "moments.hpp"
#include "output/json.hpp"
#include "service.hpp"

#include <iomanip>
#include <iostream>
#include <map>
#include <memory>

namespace tacenda::cli {
namespace {

/// On a busy database some always wait, so it warns only if the chain stands still.
void warn_of_unlinked(const audit_log& log, const org_id& org) {
  if (log.unlinked(org).value() == 0) {
    return;
  }
  const auto first = log.head(org).value();
  if (const auto left = log.unlinked(org).value();
      left > 0 && log.head(org).value().seq == first.seq) {
    complain("warning: records that are not in the chain yet: " + std::to_string(left) +
             "; to bring them in takes the right to write, and any key");
  }
}

struct audit_arguments {
  database_arguments db;
  std::string org = agent_ref{}.org.str();
  std::optional<std::string> event;
  std::map<std::string, std::optional<std::string>> fields;
  std::optional<std::string> since;
  std::optional<std::string> until;
  std::optional<std::size_t> after;
  std::optional<std::size_t> limit;
  std::optional<std::string> head;
  std::optional<std::string> file;

  /// The log is read once from end to end, so a larger cache would only grow with it.
  [[nodiscard]] services open() const {
    constexpr std::size_t cache_kib = 1'024;
    auto opened =
        open_services(db, if_missing::refuse, {.cache_kib = cache_kib, .purpose = intent::read});
    warn_if_absent(opened.data, org_id{org});
    warn_of_unlinked(opened.audit, org_id{org});
    return opened;
  }
};

audit_query query_of(const audit_arguments& given) {
  constexpr std::size_t last_seq = std::numeric_limits<std::int64_t>::max();
  audit_query query{.after = static_cast<std::int64_t>(std::min(given.after.value_or(0), last_seq)),
                    .event = given.event,
                    .limit = given.limit.value_or(audit_query{}.limit)};
  if (given.since) {
    query.since = parse_moment("--since", *given.since);
  }
  if (given.until) {
    query.until = parse_moment("--until", *given.until);
  }
  for (const auto& [name, value] : given.fields) {
    if (value) {
      query.fields.emplace_back(name, *value);
    }
  }
  return query;
}

/// The widths are fixed, since a row is printed before the next is read.
void print_log_row(std::string_view seq, std::string_view time, std::string_view event,
                   std::string_view fields) {
  std::cout << std::right << std::setw(7) << seq << "  " << std::left << std::setw(20) << time
            << "  " << std::setw(21) << printable(event) << ' ' << printable(fields) << '\n';
}

void print_record(const audit_record& record) {
  std::string fields;
  for (const auto& [name, value] : record.fields) {
    // Quoted, no id can pose as a further field.
    const bool plain = value.find_first_of(" =\"\\") == std::string::npos;
    fields.append(" ").append(name).append("=").append(plain ? value : json_text(value));
  }
  print_log_row(std::to_string(record.seq), as_json(record.at).get<std::string>(), record.event,
                fields);
}

exit_status list_records(const audit_arguments& given, format style) {
  const auto query = query_of(given);
  bool any = false;
  const auto print = [&](const audit_record& record) {
    if (style == format::json) {
      std::cout << json_text(describe_record(record)) << '\n';
      return;
    }
    if (!std::exchange(any, true)) {
      print_log_row("RECORD", "TIME", "EVENT", " FIELDS");
    }
    print_record(record);
  };
  for (const auto& warning : search_log(given.open().audit, org_id{given.org}, query, print)) {
    complain("warning: " + warning);
  }
  if (style == format::table && !any) {
    std::cout << "No record matches.\n";
  }
  return exit_status::success;
}

exit_status print_head(const audit_arguments& given, format style) {
  const auto head = given.open().audit.head(org_id{given.org}).value();
  if (style == format::json) {
    print_reply(succeeded(describe_head(head)));
  } else {
    std::cout << printable(head_text(head)) << '\n';
  }
  return exit_status::success;
}

std::string sentence_for(const audit_fault& fault) {
  const auto record = "record " + std::to_string(fault.seq);
  if (fault.kind == tampering::truncated) {
    return "truncated, " + record + " and all after it are missing";
  }
  if (fault.kind == tampering::rewritten) {
    return "rewritten, " + record + " is not the one whose head was saved";
  }
  return record + " was " + std::string{name_of(fault.kind)};
}

exit_status verify_log(const audit_arguments& given, format style) {
  const auto saved = given.head ? parse_head(*given.head) : audit_head{};
  const auto opened = given.open();
  const org_id org{given.org};
  auto archive = given.file ? std::make_unique<exported_log>(*given.file) : nullptr;
  const auto report = (archive ? opened.audit.verify_pruned(org, [&] { return archive->next(); })
                               : opened.audit.verify(org, saved))
                          .value();
  if (style == format::json) {
    print_reply(succeeded(describe_report(report)));
  } else if (report.fault) {
    std::cout << "The log is broken: " << sentence_for(*report.fault) << ".\n";
  } else if (archive) {
    std::cout << "The file holds " << report.head.seq - report.pruned << " sound records, up to "
              << head_text(report.head) << '\n';
  } else if (report.head.seq == 0) {
    std::cout << "The log of the organisation " << json_text(given.org) << " is empty.\n";
  } else {
    std::cout << "The log is intact up to its head, " << head_text(report.head) << '\n'
              << (report.pruned > 0
                      ? "It was pruned up to record " + std::to_string(report.pruned) + ".\n"
                      : "")
              << (report.keyed_from > 0 ? "Its key vouches for it.\n" : "")
              << (given.head ? ""
                             : "Only --head can show that it was cut short or written anew.\n");
  }
  return report.fault ? exit_status::finding : exit_status::success;
}

/// The options that name a log, and then `others`.
std::vector<option> log_flags(audit_arguments& given, std::vector<option> others = {}) {
  return joined(
      joined(given.db.flags(), {{"--org", &given.org, "The organisation whose log it is"}}),
      std::move(others));
}

std::vector<option> filter_flags(audit_arguments& given) {
  auto flags = log_flags(
      given, {{"--since", &given.since, "From this time, day or age, as in 2025-03-06 or 24h"},
              {"--until", &given.until, "Before this time, day or age"},
              {"--after", &given.after, "Past the record with this number"},
              {"--limit", &given.limit, "Stop after this many records, oldest first"},
              {"--event", &given.event, "Only this event, as in body.read"}});
  for (const std::string name : audit_filters) {
    flags.push_back({"--" + name, &given.fields[name], "Only records with this " + name});
  }
  return flags;
}

}  // namespace

command audit_command() {
  auto given = std::make_shared<audit_arguments>();
  const command list{.name = "list",
                     .summary = "List records, oldest first",
                     .example = "tacenda audit list --db memory.db --event denied --since 24h",
                     .options = filter_flags(*given),
                     .run = [given](format style) { return list_records(*given, style); }};
  const command to_lines{.name = "export",
                         .summary = "Print records as JSON Lines",
                         .example = "tacenda audit export --db memory.db > audit.jsonl",
                         .options = filter_flags(*given),
                         .reports = false,
                         .run = [given](format) { return list_records(*given, format::json); }};
  const command head{.name = "head",
                     .summary = "Print the end of the chain, to keep somewhere else",
                     .example = "tacenda audit head --db memory.db > head.txt",
                     .options = log_flags(*given),
                     .run = [given](format style) { return print_head(*given, style); }};
  const command verify{
      .name = "verify",
      .summary = "Check the chain, and name the first record at fault",
      .example = "tacenda audit verify --db memory.db --head \"$(cat head.txt)\"",
      .options = log_flags(*given, {{"--head", &given->head, "What `audit head` printed earlier"},
                                    {"--file",
                                     &given->file,
                                     "Check what a sweep has pruned, instead",
                                     false,
                                     {},
                                     "--head"}}),
      .run = [given](format style) { return verify_log(*given, style); }};
  return {.name = "audit",
          .summary = "Read and verify the audit log",
          .example = list.example,
          .subcommands = {list, to_lines, head, verify}};
}

}  // namespace tacenda::cli
