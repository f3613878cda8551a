#include "command.hpp"
#include "commands/routing_arguments.hpp"
#include "limit_names.hpp"
#include "protocol/interpreter.hpp"
#include "service.hpp"

#include <algorithm>
#include <charconv>
#include <iostream>
#include <memory>

namespace tacenda::cli {
namespace {

struct run_arguments {
  std::string file = "-";
  database_arguments db;
  std::vector<std::string> limits;
  bool strict = false;
  routing_arguments rules;
};

/// The library's limits, and the protocol's own.
struct run_limits {
  limits most{};
  std::size_t handle_seconds = default_handle_seconds;

  std::size_t& named(std::string_view name) {
    if (name == "handle_seconds") {
      return handle_seconds;
    }
    const auto known = std::ranges::find(limit_names, name, &named_limit::name);
    if (known == limit_names.end()) {
      detail::raise(errc::invalid, "limit", "there is no limit " + json::quoted_name(name));
    }
    return most.*(known->member);
  }
};

run_limits limits_from(const std::vector<std::string>& settings) {
  run_limits all;
  for (const std::string_view setting : settings) {
    const auto name = setting.substr(0, setting.find('='));
    const std::string digits{setting.substr(std::min(name.size() + 1, setting.size()))};
    const auto* end = digits.data() + digits.size();
    const auto [stop, fault] = std::from_chars(digits.data(), end, all.named(name));
    if (fault != std::errc{} || stop != end) {
      detail::raise(errc::invalid, "limit", "--limit takes NAME=NUMBER");
    }
  }
  return all;
}

exit_status run_lines(const run_arguments& given) {
  const auto [most, handle_seconds] = limits_from(given.limits);
  auto file = given.file == "-" ? std::ifstream{} : open_input(given.file);
  json::line_reader lines{file.is_open() ? file : std::cin, most};
  const service_options options{.most = most, .routing = given.rules.load(most)};
  interpreter protocol{open_services(given.db, if_missing::create, options), given.strict,
                       handle_seconds};
  auto status = exit_status::success;
  auto line = lines.next();
  if (!line && given.strict) {
    detail::raise(errc::invalid, "file", "there are no lines to check");
  }
  // Nothing more is written to the store once it cannot be acknowledged.
  for (; line && std::cout; line = lines.next()) {
    if (!line->text && line->text.error().code == errc::unavailable) {
      detail::raise(errc::invalid, "file", "cannot read " + given.file);
    }
    auto [reply, unmet] = protocol.respond(*line);
    if (!unmet.empty()) {
      reply["unmet"] = unmet;
      status = exit_status::finding;
    }
    print_reply(std::move(reply));
    for (const auto& difference : unmet) {
      complain("line " + std::to_string(line->number) + ": " + difference);
    }
  }
  return status;
}

}  // namespace

command run_command() {
  auto given = std::make_shared<run_arguments>();
  return {
      .name = "run",
      .summary = "Answer JSON Lines: one object a line in, one out",
      .example = R"(echo '{"op":"agent","id":"aide"}' | tacenda run --db memory.db)",
      .options = joined(
          joined({{"FILE", &given->file, "The lines to run; - is standard input"},
                  {"--strict", &given->strict, "Expect each line without `expect` to succeed"},
                  {"--limit", &given->limits, "Change a limit, as in writes_per_hour=5000"},
                  {"--key-cache", &given->db.key_cache_seconds,
                   "Keep unwrapped keys this many seconds; a revoked key works that much longer"}},
                 given->db.flags("nothing outlasts the run")),
          given->rules.flags(false)),
      .reports = false,
      .run = [given](format) { return run_lines(*given); }};
}

}  // namespace tacenda::cli
