#include "commands/job_arguments.hpp"
#include "output/findings.hpp"

#include <algorithm>
#include <iostream>
#include <memory>

namespace tacenda::cli {
namespace {

exit_status examine_database(const job_arguments& given, format style) {
  // Each row is read a few times from end to end, so a larger cache would only grow with them.
  constexpr std::size_t cache_kib = 8'192;
  const auto replies =
      given.in_each({open_services(given.db, if_missing::refuse,
                                   {.cache_kib = cache_kib, .purpose = intent::read})},
                    {{"op", "doctor"}}, "records");
  report({{"organisations", replies}}, style, [&](const json::value& /*reply*/) {
    std::ranges::for_each(replies, print_diagnosis);
    std::cout << (replies.empty() ? "The database is empty.\n" : "");
  });
  return status_of_diagnoses(replies);
}

}  // namespace

command doctor_command() {
  auto given = std::make_shared<job_arguments>();
  return {.name = "doctor",
          .summary = "Check indexes, labels, keys and the audit chain, and name each cure",
          .example = "tacenda doctor --db memory.db",
          .options = given->before(),
          .run = running(examine_database, given)};
}

}  // namespace tacenda::cli
