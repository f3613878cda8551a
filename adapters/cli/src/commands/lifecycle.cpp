#include "audit_forms.hpp"
#include "command.hpp"
#include "commands/job_arguments.hpp"
#include "output/terminal.hpp"

#include <tacenda/filesystem/descriptor.hpp>

#include <fcntl.h>

#include <filesystem>
#include <iostream>
#include <memory>
#include <optional>
#include <string>

namespace tacenda::cli {
namespace {

/// A new file that only its owner reads. What `append` is given is on the disk when it returns.
class kept_file {
 public:
  explicit kept_file(const std::filesystem::path& name)
      : file_(::open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600),
              "create " + printable(name.string())) {
    const auto folder = std::filesystem::absolute(name).parent_path();
    filesystem::detail::descriptor{::open(folder.c_str(), O_RDONLY | O_CLOEXEC), "open its folder"}
        .sync();
  }

  void append(const std::string& bytes) const {
    file_.write(file_.size(), bytes);
    file_.sync();
  }

 private:
  filesystem::detail::descriptor file_;
};

struct sweep_arguments : job_arguments {
  bool dry_run = false;
  std::optional<std::string> archive;
};

exit_status sweep_expired(const sweep_arguments& given, format style) {
  session now{open_services(given.db, if_missing::refuse)};
  std::optional<kept_file> archive;
  if (given.archive && !given.org && now.data.organisations().value().size() > 1) {
    detail::raise(errc::invalid, "usage", "an archive holds one log; say whose with --org");
  }
  if (given.archive) {
    now.archive = [&](std::span<const audit_record> page) {
      std::string lines;
      for (const auto& record : page) {
        lines += json_text(describe_record(record)) + '\n';
      }
      (archive ? *archive : archive.emplace(*given.archive)).append(lines);
    };
  }
  const auto replies = given.in_each(std::move(now), {{"op", "sweep"}, {"dry_run", given.dry_run}});
  if (std::ranges::any_of(replies,
                          [](const json::value& each) { return each.at("overdue") != 0; })) {
    complain("warning: old records of the log stay; pruning needs --archive, and no legal hold");
  }
  return by_organisation(replies, style, {"org", "erased", "held", "pruned", "overdue"});
}

struct export_arguments {
  database_arguments db;
  std::optional<std::string> org;
  std::string by;
  std::optional<std::string> agent;
  std::optional<std::string> account;
  std::optional<std::string> user;
  std::string folder;
};

exit_status export_to_folder(const export_arguments& given, format style) {
  json::value line{{"op", "export_person"}, {"operator", given.by}};
  set_given(line, "org", given.org);
  set_given(line, "agent", given.agent);
  set_given(line, "account", given.account);
  set_given(line, "user", given.user);
  session now{open_services(given.db, if_missing::refuse, {.purpose = intent::read})};
  auto reply = perform(now, line);
  std::filesystem::create_directories(given.folder);
  for (const auto& file : reply.at("files").items()) {
    kept_file{std::filesystem::path{given.folder} / file.key()}.append(
        file.value().get<std::string>());
  }
  const auto index = reply.at("files").at("index.txt").get<std::string>();
  reply.erase("files");
  report(reply, style, [&](const json::value& /*reply*/) { std::cout << index; });
  return exit_status::success;
}

}  // namespace

command sweep_command() {
  auto given = std::make_shared<sweep_arguments>();
  return {.name = "sweep",
          .summary = "Erase what has expired, and prune the audit log; repeat it to resume",
          .example = "tacenda sweep --db memory.db --archive audit-2025-03-06.jsonl",
          .options = given->before(
              {{"--dry-run", &given->dry_run, "Only count"},
               {"--archive", &given->archive, "A new file for the records that are pruned"}}),
          .run = running(sweep_expired, given)};
}

command export_person_command() {
  auto given = std::make_shared<export_arguments>();
  return {.name = "export-person",
          .summary = "Write out what is kept by and about a person",
          .example = "tacenda export-person ada/ --db memory.db --operator olga --account ada",
          .options =
              joined(given->db.flags(),
                     {{"FOLDER", &given->folder, "Where its two files go", true},
                      {"--org", &given->org, "The organisation, if not the default"},
                      {"--operator", &given->by, "Who asks", true},
                      {"--agent", &given->agent, "Only from this agent"},
                      {"--account", &given->account, "The person, by one of their accounts"},
                      {"--user", &given->user, "The person, as a user", false, {}, "--account"}}),
          .run = running(export_to_folder, given)};
}

}  // namespace tacenda::cli
