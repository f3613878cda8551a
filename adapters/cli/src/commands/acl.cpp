#include "audit_forms.hpp"
#include "commands/caller_arguments.hpp"
#include "output/reply_tables.hpp"
#include "trees.hpp"

#include <tacenda/tree/rules/resolution.hpp>

#include <iostream>
#include <memory>

namespace tacenda::cli {
namespace {

struct acl_arguments {
  std::string root;
  std::string mode{name_of(enforcement::enforce)};
  std::string actor;
  std::string path;
  std::string destination;
  std::string from = "-";
  std::optional<std::string> expected;
  std::optional<std::string> store;
  std::optional<std::string> since;
  std::optional<std::string> head;
  std::optional<std::string> scope;
  bool dry_run = false;

  [[nodiscard]] json::value ask(const char* op, json::value line = json::value::object()) const {
    line.update({{"op", op}, {"root", root}, {"mode", mode}});
    set_given(line, "if", expected);
    set_given(line, "store", store);
    set_given(line, "since", since);
    set_given(line, "head", head);
    set_given(line, "scope", scope);
    session now{open_services({}, if_missing::create)};
    return perform(now, line);
  }

  [[nodiscard]] option actor_flag() { return {"--actor", &actor, "Who writes", true}; }
  [[nodiscard]] option path_flag() { return {"PATH", &path, "Relative to the root", true}; }
};

exit_status finding_unless(const json::value& holds) {
  return holds == true ? exit_status::success : exit_status::finding;
}

exit_status show_stores(const acl_arguments& given, format style) {
  report(given.ask("acl_show"), style, [](const json::value& reply) {
    std::vector<table_row> rows{{"STORE", "FILE", "MODE", "ACTOR"}};
    for (const auto& store : reply.at("stores")) {
      const auto add = [&](const json::value& mode, const std::string& actor) {
        rows.push_back(
            {cell_of(store.at("store_id")), cell_of(store.at("yaml_path")), cell_of(mode), actor});
      };
      for (const auto& entry : store.at("acl")) {
        add(entry.at("mode"), entry.at("actor"));
      }
      add(store.at("default_mode"), store.at("valid") == true
                                        ? "(anyone else)"
                                        : "(everyone: the file is bad; see validate)");
    }
    print_table(rows.size() > 1
                    ? rows
                    : std::vector<table_row>{{"There is no STORE.yaml, so anyone may write."}});
  });
  return exit_status::success;
}

exit_status validate_stores(const acl_arguments& given, format style) {
  const auto reply = given.ask("acl_validate");
  report(reply, style, [&](const json::value& /*reply*/) {
    for (const auto& each : reply.at("faults")) {
      std::cout << detail::sentence_of(each.at("yaml_path").get<std::string>(),
                                       {each.at("line"), each.at("message")})
                << '\n';
    }
    std::cout << (reply.at("valid") == true ? "No faults.\n" : "");
  });
  return finding_unless(reply.at("valid"));
}

exit_status explain_write(const acl_arguments& given, format style) {
  const auto reply = given.ask("acl_explain", {{"actor", given.actor}, {"path", given.path}});
  report(reply, style, [&](const json::value& /*reply*/) {
    const auto& entry = reply.at("matched_entry");
    const std::string verdict =
        reply.at("enforced") == true ? "refused: " : "only warned of in this mode: ";
    print_table(
        {{"Governing file", cell_of(reply.at("yaml_path"))},
         {"Store", cell_of(reply.at("store_id"))},
         {"Matched entry",
          entry.is_null() ? "-"
                          : cell_of(entry.at("actor")) + " on line " + cell_of(entry.at("line"))},
         {"Mode", cell_of(reply.at("effective_mode"))},
         {"Write",
          reply.at("allowed_write") == true ? "allowed" : verdict + cell_of(reply.at("message"))}});
  });
  return finding_unless(reply.at("allowed_write"));
}

exit_status sum_refusals(const acl_arguments& given, format style) {
  const auto reply = given.ask("acl_audit");
  report(reply, style, [&](const json::value& /*reply*/) {
    print_columns(reply.at("refusals"), {"actor", "store_id", "refused", "warned"}, "No refusals.");
    std::cout << (reply.at("intact") == true ? "" : "The log is broken; see `acl verify`.\n");
  });
  return finding_unless(reply.at("intact"));
}

exit_status verify_tree_log(const acl_arguments& given, format style) {
  const auto reply = given.ask("acl_verify");
  report(reply, style, [&](const json::value& /*reply*/) {
    const auto& fault = reply.at("fault");
    print_table({{fault.is_null() ? "The log is intact up to its head, " + cell_of(reply.at("head"))
                                  : "The log is broken at record " + cell_of(fault.at("seq")) +
                                        ": " + cell_of(fault.at("kind"))}});
  });
  return finding_unless(reply.at("intact"));
}

exit_status export_tree_log(const acl_arguments& given, format /*style*/) {
  const audit_query query{
      .since = given.since ? std::optional{parse_moment("--since", *given.since)} : std::nullopt};
  open_tree(given.root, {})
      .read_log(
          query,
          [](const audit_record& each) { std::cout << json_text(describe_record(each)) << '\n'; })
      .value();
  return exit_status::success;
}

exit_status init_tree(const acl_arguments& given, format style) {
  report(given.ask("acl_init", {{"dry_run", given.dry_run}}), style, [&](const json::value& reply) {
    std::cout << (given.dry_run ? "A dry run: nothing was written.\n" : "");
    print_columns(reply.at("stores"), {"yaml_path", "store_id"},
                  "No folder lacks a governing file.");
  });
  return exit_status::success;
}

exit_status conclude_write(const json::value& reply, format style) {
  const bool written = reply.at("outcome") == "written";
  if (!written || reply.contains("warning")) {
    complain(written
                 ? "warning: this would be refused: " + cell_of(reply.at("warning").at("message"))
                 : cell_of(reply.at("message")));
  }
  report(reply, style, [](const json::value& /*reply*/) {});
  return finding_unless(written);
}

exit_status put_file(const acl_arguments& given, format style) {
  auto file = given.from == "-" ? std::ifstream{} : open_input(given.from);
  auto& in = file.is_open() ? file : std::cin;
  std::string bytes(limits{}.text_bytes + 1, '\0');
  bytes.resize(static_cast<std::size_t>(in.read(bytes.data(), std::ssize(bytes)).gcount()));
  if (in.bad()) {
    detail::raise(errc::invalid, "file", "cannot read " + given.from);
  }
  return conclude_write(
      given.ask("acl_put", {{"actor", given.actor}, {"path", given.path}, {"text", bytes}}), style);
}

exit_status move_path(const acl_arguments& given, format style) {
  return conclude_write(given.ask("acl_move", {{"actor", given.actor},
                                               {"source", given.path},
                                               {"destination", given.destination}}),
                        style);
}

exit_status delete_path(const acl_arguments& given, format style) {
  return conclude_write(given.ask("acl_delete", {{"actor", given.actor}, {"path", given.path}}),
                        style);
}

}  // namespace

command acl_command() {
  auto given = std::make_shared<acl_arguments>();
  const option since{"--since", &given->since,
                     "From this time, day or age, as in 2025-03-06 or 24h"};
  const std::string start = "tacenda acl --root memory ";
  return {.name = "acl",
          .summary = "Control writes to a folder of memory files, by STORE.yaml",
          .example = start + "validate",
          .options = {{"--root", &given->root, "The folder", true},
                      {"--mode", &given->mode, "Whether a refusal stops the write", false,
                       choices_of<enforcement>()}},
          .subcommands = {
              {.name = "show",
               .summary = "List the stores and their entries",
               .example = start + "show",
               .options = {{"--store", &given->store, "Only the store with this id"}},
               .run = running(show_stores, given)},
              {.name = "validate",
               .summary = "Check every STORE.yaml",
               .example = start + "validate",
               .run = running(validate_stores, given)},
              {.name = "explain",
               .summary = "Tell whether an actor may write a path, and why",
               .example = start + "explain runbooks/deploy.md --actor importer",
               .options = {given->path_flag(), given->actor_flag()},
               .run = running(explain_write, given)},
              {.name = "audit",
               .summary = "Sum the refusals by actor and store",
               .example = start + "audit --since 24h",
               .options = {since},
               .run = running(sum_refusals, given)},
              {.name = "log",
               .summary = "Print the log as JSON Lines",
               .example = start + "log --since 24h",
               .options = {since},
               .run = running(export_tree_log, given)},
              {.name = "verify",
               .summary = "Check the log's chain, and print its head",
               .example = start + "verify",
               .options = {{"--head", &given->head, "A head that was printed earlier"}},
               .run = running(verify_tree_log, given)},
              {.name = "init",
               .summary = "Give each top-level folder that nothing governs a permissive STORE.yaml",
               .example = start + "init --dry-run",
               .options = {{"--scope", &given->scope, "Only this folder, relative to the root"},
                           {"--dry-run", &given->dry_run,
                            "Tell what would be made, and write nothing"}},
               .run = running(init_tree, given)},
              {.name = "put",
               .summary = "Write a file",
               .example = start + "put notes/today.md --actor aide < today.md",
               .options = {given->path_flag(),
                           given->actor_flag(),
                           {"--from", &given->from, "The file to copy; - is standard input"},
                           {"--if", &given->expected,
                            "Only if the file has this SHA-256, or is `absent`"}},
               .run = running(put_file, given)},
              {.name = "move",
               .summary = "Move a file or a folder",
               .example = start + "move notes/today.md archive/monday.md --actor aide",
               .options = {{"SOURCE", &given->path, "Relative to the root", true},
                           {"DESTINATION", &given->destination, "It must not exist", true},
                           given->actor_flag()},
               .run = running(move_path, given)},
              {.name = "delete",
               .summary = "Delete a file, or a folder with all that is in it",
               .example = start + "delete notes/today.md --actor aide",
               .options = {given->path_flag(), given->actor_flag()},
               .run = running(delete_path, given)}}};
}

}  // namespace tacenda::cli
