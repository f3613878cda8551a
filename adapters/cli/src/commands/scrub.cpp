#include "commands/caller_arguments.hpp"

#include <tacenda/postgres/options.hpp>

#include <iostream>
#include <memory>

namespace tacenda::cli {
namespace {

struct scrub_arguments {
  std::string file;
};

exit_status scrub_database(const scrub_arguments& given, format style) {
  if (postgres::is_url(given.file)) {
    detail::raise(errc::invalid, "usage",
                  "scrub takes a SQLite file; on PostgreSQL, run VACUUM FULL and ANALYZE");
  }
  auto store = open_store(given.file, {});
  // It rewrites the whole file, whichever organisation asks.
  store.begin(org_id{"default"}, access::scrub).value().commit().value();
  report({{"scrubbed", true}}, style, [](const json::value& /*reply*/) {
    std::cout << "The file and its log hold nothing that was erased.\n";
  });
  return exit_status::success;
}

}  // namespace

command scrub_command() {
  auto given = std::make_shared<scrub_arguments>();
  return {.name = "scrub",
          .summary = "Rewrite a SQLite file, so that it keeps no copy of anything that was erased",
          .example = "tacenda scrub --db memory.db",
          .options = {{"--db", &given->file, "A SQLite file, plain or sealed", true}},
          .run = running(scrub_database, given)};
}

}  // namespace tacenda::cli
