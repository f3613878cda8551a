// Recall in a direct conversation: beside plain SQL, on two threads, and beside more that is
// hidden.

#include "recall/library.hpp"
#include "recall/plain_sql.hpp"

#include <support/scratch.hpp>
#include <tacenda/in_memory/store.hpp>
#include <tacenda/sqlite/store.hpp>

#include <malloc.h>
#include <sqlite3.h>

#include <future>

namespace tacenda::bench::recalling {
namespace {

double heap_bytes() {
  const auto heap = ::mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd);
}

/// The same recalls, in turns of their own, by one thread and shared between two.
bool compare_threads(const std::string& where, const library& stored, workload& data) {
  const auto questions = questions_on(data, term_ranges[1]);
  std::vector<turn> turns;
  std::vector<answer> expected;
  expected.reserve(questions.size());
  for (const auto& asked : questions) {
    expected.push_back(library::recall(turns.emplace_back(stored.begin(asked)), asked));
  }
  const auto work = [&](std::size_t first, std::size_t step) {
    for (auto at = first; at < turns.size(); at += step) {
      check_answer(library::recall(turns[at], questions[at]) == expected[at], "a thread");
    }
  };
  samples one;
  samples two;
  for (int round = 0; round < 31; ++round) {
    one.time([&] { work(0, 1); });
    two.time([&] {
      auto other = std::async(std::launch::async, work, 1, 2);
      work(0, 2);
      other.get();
    });
  }
  print_times("300 recalls, one thread", one);
  print_times("300 recalls, two threads", two);
  return at_least(1.7, "two threads against one, " + where, one.median() / two.median());
}

bool beside_sql(std::size_t memories) {
  std::printf("%zu memories, SQLite %s\n", memories, sqlite3_libversion());
  workload data{memories};
  const test::scratch folder;
  plain_sql baseline{folder / "plain.db", data};
  auto file = sqlite::store::open(folder / "tacenda.db").value();
  const library on_disk{file, data};
  const auto before = heap_bytes();
  in_memory::store pages;
  const library in_memory{pages, data};
  double text = 0;
  for (const auto& said : data.notes) {
    text += static_cast<double>(said.text().size());
  }
  bool met = at_most(4, "memory against the text", (heap_bytes() - before) / text);
  for (const auto& terms : term_ranges) {
    const auto times = race({peer_engine("plain SQL", baseline), on_disk.as("tacenda, SQLite"),
                             in_memory.as("tacenda, in memory")},
                            data, terms);
    const bool rare = &terms == term_ranges.data();
    const auto name = std::string{terms.name} + " words, ";
    met = at_least(rare ? 1 : 15, name + "SQLite, times faster than plain SQL",
                   times[0] / times[1]) &&
          met;
    met = (rare ||
           at_least(100, name + "in memory, times faster than plain SQL", times[0] / times[2])) &&
          met;
  }
  std::puts("");
  met = compare_threads("SQLite", on_disk, data) && met;
  return compare_threads("in memory", in_memory, data) && met;
}

bool beside_more_hidden(std::size_t memories) {
  workload data{memories};
  workload crowded{memories};
  crowded.add_strangers(9);
  std::printf("%zu and %zu memories\n", data.notes.size(), crowded.notes.size());
  const test::scratch folder;
  std::array files{sqlite::store::open(folder / "few.db").value(),
                   sqlite::store::open(folder / "many.db").value()};
  std::array<in_memory::store, 2> pages;
  const std::array all{library{files[0], data}, library{files[1], crowded}, library{pages[0], data},
                       library{pages[1], crowded}};
  bool met = true;
  for (const auto& terms : term_ranges) {
    const auto times = race({all[0].as("SQLite"), all[1].as("SQLite, ten times the hidden"),
                             all[2].as("in memory"), all[3].as("in memory, ten times the hidden")},
                            data, terms);
    met = at_most(1.5, "SQLite", times[1] / times[0]) && met;
    met = at_most(1.5, "in memory", times[3] / times[2]) && met;
  }
  return met;
}

const registered listed{"recall", {"memories", 1'000'000, beside_sql}};
const registered hidden{"hidden", {"memories before the hidden grow", 100'000, beside_more_hidden}};

}  // namespace
}  // namespace tacenda::bench::recalling
