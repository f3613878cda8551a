// Imports Slack exports of N and of 10 N messages, beside plain inserts of their texts into FTS5.

#include "bare_sqlite.hpp"
#include "benchmark.hpp"
#include "processes.hpp"
#include "recall/workload.hpp"

#include <tacenda/botan/crypto.hpp>
#include <tacenda/json/parse.hpp>
#include <tacenda/slack/import.hpp>
#include <tacenda/sqlite/store.hpp>

#include <fstream>

namespace tacenda::bench::importing {

constexpr std::size_t people = 200;
constexpr std::size_t rooms = 20;  // public, and as many private
constexpr std::size_t a_day = 250;

std::string user(std::size_t number) {
  return 'U' + std::to_string(number % people);
}

/// Each room gets a day's file in turn. The texts also go to one file, a line each.
void write_export(const std::filesystem::path& folder, std::size_t messages) {
  std::filesystem::create_directory(folder);
  json::value users;
  for (std::size_t at = 0; at < people; ++at) {
    users.push_back({{"id", user(at)}, {"team_id", "T1"}, {"name", user(at)}});
  }
  test::write_file(folder / "users.json", users.dump());
  std::array<json::value, 2> lists;
  for (std::size_t at = 0; at < 2 * rooms; ++at) {
    const auto name = 'r' + std::to_string(at);
    lists.at(at / rooms)
        .push_back({{"id", 'C' + std::to_string(at)},
                    {"name", name},
                    {"created", 1},
                    {"creator", user(at + 1)},
                    {"members", {user(0), user(at + 1), user(at + 2), user(at + 3)}}});
    std::filesystem::create_directory(folder / name);
  }
  test::write_file(folder / "channels.json", lists[0].dump());
  test::write_file(folder / "groups.json", lists[1].dump());
  std::ofstream texts{folder.string() + ".txt"};
  const recalling::workload data{messages};
  for (std::size_t first = 0; first < messages; first += a_day) {
    const auto room = first / a_day % (2 * rooms);
    json::value day;
    for (auto at = first; at < std::min(first + a_day, messages); ++at) {
      day.push_back({{"type", "message"},
                     {"user", user(room + 1 + (at % 3))},
                     {"ts", std::to_string(1'700'000'000 + at) + ".000100"},
                     {"text", data.notes[at].text()}});
      texts << data.notes[at].text() << '\n';
    }
    test::write_file(folder / ('r' + std::to_string(room)) /
                         (std::to_string(2'000 + (first / a_day / (2 * rooms))) + "-01-01.json"),
                     day.dump());
  }
}

void import(const std::filesystem::path& folder, std::size_t messages) {
  auto store = sqlite::store::open(folder.string() + ".db").value();
  const auto done = slack::import_export(memory{store, botan::crypto{}}, {.id = agent_id{"aide"}},
                                         folder, {user(0)})
                        .value();
  check_answer(done.stored.total() == messages && done.stored[band::confidential] > 0,
               "the import");
}

void insert_plainly(const std::filesystem::path& folder, std::size_t messages) {
  bare_sqlite plain{folder.string() + "-plain.db"};
  plain.execute("CREATE VIRTUAL TABLE body USING fts5(text); BEGIN");
  std::ifstream texts{folder.string() + ".txt"};
  std::size_t count = 0;
  for (std::string text; std::getline(texts, text);) {
    plain.run("INSERT INTO body VALUES(?)", text);
    if (++count % import_controls{}.batch_messages == 0) {
      plain.execute("COMMIT; BEGIN");
    }
  }
  plain.execute("COMMIT");
  check_answer(count == messages, "FTS5");
}

bool run(std::size_t fewer) {
  const test::scratch home;
  std::array<cost, 2> ours;
  bool met = true;
  for (const std::size_t at : {0, 1}) {
    const auto messages = at == 0 ? fewer : 10 * fewer;
    const auto folder = home / std::to_string(at);
    apart([&] { write_export(folder, messages); });
    const auto theirs = apart([&] { insert_plainly(folder, messages); });
    ours.at(at) = apart([&] { import(folder, messages); });
    std::printf("%zu messages: %.2f CPU s and %.0f MiB; FTS5 %.2f CPU s and %.0f MiB\n", messages,
                ours.at(at).seconds, ours.at(at).peak_mib, theirs.seconds, theirs.peak_mib);
    met = at_least(0.1, "rate against FTS5", theirs.seconds / ours.at(at).seconds) && met;
  }
  met = at_most(12, "time ratio", ours[1].seconds / ours[0].seconds) && met;
  return at_most(2, "memory ratio", ours[1].peak_mib / ours[0].peak_mib) && met;
}

const registered listed{"import", {"messages in the smaller export", 50'000, run}};

}  // namespace tacenda::bench::importing
