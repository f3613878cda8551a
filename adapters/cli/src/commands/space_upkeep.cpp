#include "commands/space_arguments.hpp"

#include <tacenda/json/line_reader.hpp>
#include <tacenda/json/mistakes.hpp>

#include <boost/algorithm/string/trim.hpp>

#include <memory>

namespace tacenda::cli {
namespace {

struct upkeep_arguments : caller_arguments {
  std::string file;
  std::optional<std::string> user_file;
  std::vector<std::string> users;
  std::size_t batch_size = backfill_options{}.batch;
  bool dry_run = false;

  [[nodiscard]] std::vector<option> before(std::vector<option> others = {}) {
    return joined(joined(caller_flags(), std::move(others)),
                  {{"--dry-run", &dry_run, "Tell what would be done, and write nothing"},
                   {"--batch", &batch_size, "How many records or spaces a transaction takes"}});
  }

  /// Does a line, showing its progress in `unit`.
  [[nodiscard]] json::value work(const char* op, json::value fields, const char* unit,
                                 if_missing absent) const {
    fields["dry_run"] = dry_run;
    fields["batch"] = batch_size;
    const auto asked = line(op, std::move(fields));
    auto now = open(dry_run ? if_missing::refuse : absent);
    progress_line shown;
    now.on_progress = [&](const backfill_progress& at) {
      if (shown.due()) {
        shown.show(std::to_string(at.done) + " of " + std::to_string(at.total) + ' ' + unit);
      }
    };
    return perform(now, asked);
  }

  /// `counts` are titles, each with its field of the reply.
  [[nodiscard]] exit_status conclude(const json::value& reply, format style,
                                     std::vector<table_row> counts) const {
    const auto findings = reply.value("findings", json::value::array());
    report(reply, style, [&](const json::value& /*reply*/) {
      for (auto& row : counts) {
        row.back() = cell_of(reply.at(row.back()));
      }
      std::cout << (dry_run ? "A dry run: nothing was written.\n" : "");
      print_table(counts);
      if (reply.contains("findings")) {
        std::cout << (counts.empty() ? "" : "\n");
        print_columns(findings, {"kind", "space", "place", "message"}, "No findings.");
      }
    });
    return findings.empty() ? exit_status::success : exit_status::finding;
  }
};

/// One user a line. What looks like a table, a comment or JSON is refused, not taken for an id.
std::vector<std::string> users_in(const std::string& path) {
  auto file = open_input(path);
  json::line_reader lines{file, limits{}};
  std::vector<std::string> users;
  while (const auto line = lines.next()) {
    const auto name = boost::algorithm::trim_copy(line->text.value());
    if (!detail::is_utf8(name) || name.find('\0') != std::string::npos) {
      detail::raise(errc::invalid, "users", path + " is not UTF-8; save it as UTF-8");
    }
    std::string mistake{json::mistake_in_file(name)};
    if (mistake.empty() && (name.find_first_of(",;\t\"") != std::string::npos ||
                            name.starts_with('#') || name.starts_with('['))) {
      mistake = "a line must hold one bare id; give an unusual one as an argument";
    }
    if (!mistake.empty()) {
      mistake.insert(0, path + ':' + std::to_string(line->number) + ": ");
      detail::raise(errc::invalid, "users", mistake);
    }
    users.push_back(name);
  }
  return users;
}

exit_status backfill_file(const upkeep_arguments& given, format style) {
  open_input(given.file);  // so that a mistyped path leaves no database behind
  return given.conclude(
      given.work("backfill", {{"file", given.file}}, "records", if_missing::create), style,
      {{"New spaces", "spaces"},
       {"New members", "members"},
       {"New items", "items"},
       {"Already done", "repeated"}});
}

exit_status provision_users(const upkeep_arguments& given, format style) {
  const auto users =
      given.user_file ? joined(given.users, users_in(*given.user_file)) : given.users;
  if (users.empty()) {
    detail::raise(errc::invalid, "usage", "name some users, or a file of them with --from");
  }
  return given.conclude(given.work("provision", {{"users", users}}, "users", if_missing::create),
                        style, {{"New spaces", "spaces"}, {"Already done", "repeated"}});
}

exit_status rebuild_indexes(const upkeep_arguments& given, format style) {
  return given.conclude(
      given.work("rebuild", {}, "spaces", if_missing::refuse), style,
      {{"Spaces", "spaces"}, {"Rows added", "added"}, {"Rows removed", "removed"}});
}

exit_status audit_all_spaces(const upkeep_arguments& given, format style) {
  return given.conclude(given.work("audit_spaces", {}, "spaces", if_missing::refuse), style, {});
}

}  // namespace

std::vector<command> space_upkeep_commands() {
  auto given = std::make_shared<upkeep_arguments>();
  return {{.name = "backfill",
           .summary = "Move an older system's items and members into spaces; repeat it to resume",
           .example = "tacenda spaces backfill old.jsonl --db memory.db --routing routing.yaml \\\n"
                      "    --agent ops --role admin --dry-run",
           .options = given->before({{"FILE", &given->file, "The records, as JSON Lines", true},
                                     given->rules.table_flag(false)}),
           .run = running(backfill_file, given)},
          {.name = "provision",
           .summary = "Give users their main spaces, named by the fallback's template",
           .example = "tacenda spaces provision ada ben --db memory.db --routing routing.yaml \\\n"
                      "    --agent ops --role admin",
           .options = given->before({{"USER", &given->users, "The users"},
                                     {"--from", &given->user_file, "A file of users, one a line"},
                                     given->rules.table_flag(true)}),
           .run = running(provision_users, given)},
          {.name = "rebuild",
           .summary = "Make the registry and the reverse index agree with the spaces",
           .example = "tacenda spaces rebuild --db memory.db --agent ops --role admin",
           .options = given->before(),
           .run = running(rebuild_indexes, given)},
          {.name = "audit",
           .summary = "List what a backfill left for a person to look at",
           .example = "tacenda spaces audit --db memory.db --agent ops --role admin",
           .options = given->before(),
           .run = running(audit_all_spaces, given)}};
}

}  // namespace tacenda::cli
