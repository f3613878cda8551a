#include "commands/caller_arguments.hpp"
#include "output/reply_tables.hpp"

#include <tacenda/yaml/detail/document.hpp>

#include <algorithm>
#include <iostream>
#include <memory>

namespace tacenda::cli {
namespace {

struct route_arguments : caller_arguments {
  std::vector<std::string> texts;
  std::optional<std::string> chosen_class;

  [[nodiscard]] json::value route_line(bool dry_run) const {
    const auto item = [&](const std::string& text) {
      json::value fields{{"text", text}};
      set_given(fields, "class", chosen_class);
      return fields;
    };
    return line("route", {{"items", as_json_list(texts, item)}, {"dry_run", dry_run}});
  }

  [[nodiscard]] std::vector<option> flags(bool writes) {
    return joined(joined(joined(caller_flags(writes), rules.flags(true)), standing_flags()),
                  {{"TEXT", &texts, "The texts to route", writes},
                   {"--class", &chosen_class, "Choose this class, and ask no router"}});
  }
};

exit_status check_files(const route_arguments& given, format style) {
  const limits most;
  auto file = given.rules.table.value();
  const auto text = yaml::detail::read_file(file, most).value();
  auto faults = yaml::routing_faults(text, most);
  if (faults.empty() && given.rules.keywords) {
    file = *given.rules.keywords;
    faults = yaml::keyword_faults(yaml::detail::read_file(file, most).value(),
                                  yaml::parse_routing(text, most).value(), most);
  }
  const auto describe = [&](const yaml::fault& found) -> json::value {
    return {
        {"file", file}, {"line", found.line}, {"check", found.check}, {"message", found.message}};
  };
  report({{"faults", as_json_list(faults, describe)}}, style, [&](const json::value& /*reply*/) {
    for (const auto& found : faults) {
      std::cout << printable(yaml::to_error({found}, file, {}).message) << '\n';
    }
    std::cout << (faults.empty() ? "No faults.\n" : "");
  });
  return faults.empty() ? exit_status::success : exit_status::finding;
}

void print_placements(json::value items, const route_arguments& given) {
  for (std::size_t i = 0; i < items.size(); ++i) {
    items[i]["text"] = given.texts[i];
    if (items[i].contains("error")) {
      complain("text " + std::to_string(i + 1) + ": " + cell_of(items[i].at("message")));
    }
  }
  print_columns(items, {"status", "space", "class", "tags", "reason", "text"}, "");
}

exit_status status_of_batch(const json::value& reply) {
  const auto is_failed = [](const json::value& item) { return item.contains("error"); };
  const auto& items = reply.at("items");
  return std::any_of(items.begin(), items.end(), is_failed) ? exit_status::finding
                                                            : exit_status::success;
}

/// Gives the caller every space that the table names here, in a store that is thrown away.
void suppose_spaces(session& now, const route_arguments& given) {
  const caller maker{.org = org_id{given.org}, .agent = agent_id{"plan"}, .role = org_role::root};
  const auto found = perform(now, given.line("candidates"));
  const auto own = shapes::main_space(user_id{given.user.value()});
  for (const auto& kind : found.at("classes")) {
    if (kind.at("status") == "not_writable") {
      now.spaces.create_space(maker, {space_id{kind.at("space").get<std::string>()}}, own).value();
    }
  }
}

exit_status plan_texts(const route_arguments& given, format style) {
  auto now = given.open();
  if (!given.db.file) {
    suppose_spaces(now, given);
  }
  auto plan = perform(now, given.line("candidates"));
  plan.update(perform(now, given.route_line(true)));
  report(plan, style, [&](const json::value& reply) {
    print_columns(reply.at("classes"), {"class", "space", "status"}, "");
    if (!given.texts.empty()) {
      std::cout << '\n';
      print_placements(reply.at("items"), given);
    }
  });
  return status_of_batch(plan);
}

exit_status write_texts(const route_arguments& given, format style) {
  const auto line = given.route_line(false);
  auto now = given.open();
  const auto placed = perform(now, line);
  report(placed, style, [&](const auto& reply) { print_placements(reply.at("items"), given); });
  return status_of_batch(placed);
}

}  // namespace

command route_command() {
  auto given = std::make_shared<route_arguments>();
  const command check{.name = "check",
                      .summary = "Report every fault of a routing table, with its line",
                      .example = "tacenda route check routing.yaml --keywords keywords.yaml",
                      .options = {{"FILE", &given->rules.table, "The routing table", true},
                                  given->rules.keywords_flag()},
                      .run = running(check_files, given)};
  const command plan{.name = "plan",
                     .summary = "Show a caller's candidates, and where texts would go",
                     .example =
                         "tacenda route plan --routing routing.yaml --user ada --at team=core \\\n"
                         "    'I like tea' 'The team releases on Tuesdays'",
                     .options = given->flags(false),
                     .run = running(plan_texts, given)};
  const command write{
      .name = "write",
      .summary = "Route texts, and store them",
      .example =
          "tacenda route write --db memory.db --routing routing.yaml --user ada \\\n"
          "    --at team=core 'The team releases on Tuesdays'",
      .options = given->flags(true),
      .run = running(write_texts, given)};
  return {.name = "route",
          .summary = "Check a routing table, and route texts to spaces",
          .example = check.example,
          .subcommands = {check, plan, write}};
}

}  // namespace tacenda::cli
