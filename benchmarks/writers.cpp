// Many processes in one organisation, with PostgreSQL 2 ms away; and one turn as that grows.

#include "company/relay.hpp"
#include "company/speech.hpp"
#include "processes.hpp"
#include "recall/plain_postgres.hpp"
#include "support/postgres_server.hpp"

#include <tacenda/audit_log.hpp>
#include <tacenda/botan/crypto.hpp>
#include <tacenda/postgres/store.hpp>

#include <chrono>
#include <fstream>
#include <future>
#include <string>
#include <thread>
#include <vector>

namespace tacenda::bench::large {

using wall = std::chrono::steady_clock;

memory served_by(const std::string& url) {
  return memory{postgres::store::open(url).value(), botan::crypto{}, no_quota};
}

/// Returns how many memories it recalled.
std::size_t take_turn(const memory& in, const agent_ref& agent, const place& room, speech& talk) {
  auto open = in.begin(agent, {room.id, room.speaker(), talk.words(8, 15)}).value();
  const auto heard = open.recall(talk.words(8, 15)).value().size();
  open.remember(talk.words(15, 30)).value();
  open.record_reply(talk.words(15, 30)).value();
  open.confirm().value();
  return heard;
}

struct crowd {
  std::string name;
  std::size_t processes = 1;
  bool share_an_organisation = true;
  bool in_channels = false;

  [[nodiscard]] agent_ref agent_of(std::size_t number) const {
    return {.org = org_id{name + std::to_string(share_an_organisation ? 0 : number)},
            .id = aide.id};
  }

  [[nodiscard]] place room_of(std::size_t number) const {
    auto facts = in_channels ? channel() : among({person(number)});
    facts.readers = {person(number)};
    return {"room" + std::to_string(number), facts};
  }

  /// Turns a second. Each process notes its count, which must be that of its memories.
  [[nodiscard]] double rate(const std::string& near, const std::string& far) const {
    constexpr std::chrono::seconds length{6};
    const test::scratch counts;
    const auto host = served_by(near);
    for (std::size_t number = 0; number < processes; ++number) {
      host.define_agent(agent_of(number)).value();
      host.report(agent_of(number), room_of(number).id, *room_of(number).facts).value();
    }
    const auto start = wall::now() + std::chrono::milliseconds{500};
    const auto work = [&](std::size_t number) {
      const auto own = served_by(far);
      const auto room = room_of(number);
      speech talk{number};
      std::size_t turns = 0;
      for (std::this_thread::sleep_until(start); wall::now() < start + length; ++turns) {
        take_turn(own, agent_of(number), room, talk);
      }
      test::write_file(counts / std::to_string(number), std::to_string(turns));
    };
    std::vector<std::future<cost>> running;
    running.reserve(processes);
    for (std::size_t number = 0; number < processes; ++number) {
      running.push_back(
          std::async(std::launch::async, [&, number] { return apart([&] { work(number); }); }));
    }
    std::ranges::for_each(running, &std::future<cost>::get);
    const std::chrono::duration<double> taken = wall::now() - start;
    const auto made = static_cast<double>(checked_turns(host, counts)) / taken.count();
    std::printf("  %-32s %.0f turns a second\n", name.c_str(), made);
    return made;
  }

  [[nodiscard]] std::size_t checked_turns(const memory& host, const test::scratch& counts) const {
    std::size_t turns = 0;
    std::size_t stored = 0;
    for (std::size_t number = 0; number < processes; ++number) {
      turns += std::stoul(test::read_file(counts / std::to_string(number)));
      if (number > 0 && in_channels) {
        continue;
      }
      auto open = host.begin(agent_of(number), {room_of(number).id, person(number)}).value();
      for (auto page = open.list({.k = 1'000}).value(); !page.empty();
           page = open.list({.k = 1'000, .after = page[page.size() - 1].id}).value()) {
        stored += page.size();
      }
    }
    check_answer(stored == turns && audit_log{host}.verify(agent_of(0).org).yes(), name);
    return turns;
  }
};

bool many_writers(std::size_t processes) {
  const test::postgres_server server{"256MB", true};
  const relay far{server.folder(), std::chrono::milliseconds{2}};
  const auto rate_of = [&](const crowd& each) { return each.rate(server.url(), far.url()); };
  const auto alone = rate_of({"one process"});
  const auto trips = static_cast<double>(far.trips()) / (alone * 6);
  const auto apart = rate_of({"an organisation each", processes, false});
  const auto direct = rate_of({"one organisation, direct", processes});
  const auto channels = rate_of({"one organisation, channels", processes, true, true});
  const std::array met{
      at_most(16, "round trips in a turn", trips),
      at_least(0.8, "in direct conversations, against an organisation each", direct / apart),
      at_least(0.6, "in channels, against the same", channels / apart)};
  return std::ranges::count(met, false) == 0;
}

/// Workspace "W" stays as it is after the first tenth, and workspace "X" grows all along.
class growing_company {
 public:
  static constexpr std::size_t run_length = 100;  // of messages from one room

  past_message message(std::size_t number, bool is_first_tenth) {
    if (number % run_length == 0) {
      const auto roll = talk_.below(10);
      const auto team = (number / 1'000'000 * 2'000) + talk_.below(2'000);
      const auto* workspace = roll < 2 && is_first_tenth ? "W" : "X";
      room_ = roll < 2 && !is_first_tenth ? private_room(team)
              : roll < 4 ? place{workspace + std::to_string(talk_.below(20)), channel(workspace)}
                         : private_room(team);
    }
    return room_.said(talk_.words(20, 40), number);
  }

 private:
  static place private_room(std::size_t team) {
    return {"team" + std::to_string(team),
            among({person(team + 2), person(team + 3), person(team + 4)}, "X")};
  }

  speech talk_;
  place room_{"", {}};
};

/// By a new process, which prints its figures, and leaves its median and its peak in the result.
cost turn_in(const std::string& url, const char* workspace) {
  const test::scratch folder;
  auto spent = apart([&] {
    const auto own = served_by(url);
    const place room{std::string{"dm"} + workspace,
                     among({person(workspace[0] == 'W' ? 0 : 1)}, workspace)};
    own.report(aide, room.id, *room.facts).value();
    speech talk{3};
    samples turns;
    for (int count = 0; count < 41; ++count) {
      check_answer(turns.time([&] { return take_turn(own, aide, room, talk); }) == 10, "a turn");
    }
    own.erase(aide, room.id).value();
    test::write_file(folder / "median", std::to_string(turns.median() / 1'000));
  });
  spent.seconds = std::stod(test::read_file(folder / "median"));
  std::printf("  in %s: median %.1f ms, peak %.0f MiB\n", workspace, spent.seconds * 1'000,
              spent.peak_mib);
  return spent;
}

bool growth(std::size_t memories) {
  const recalling::roomy_server server;
  const auto url = server.url();
  const auto grow = [&](std::size_t from, std::size_t to) {
    const auto start = wall::now();
    apart([&] {
      const auto loader = served_by(url);
      loader.define_agent(aide).value();
      growing_company all;
      import(
          loader, from, to, [&](std::size_t number) { return all.message(number, from == 0); },
          20'000);
    });
    server.sql("CHECKPOINT");
    std::printf("%zu memories, %s, loaded in %.0f s\n", to,
                server.sql("SELECT pg_size_pretty(pg_database_size('postgres'))").c_str(),
                std::chrono::duration<double>{wall::now() - start}.count());
  };
  grow(0, memories / 10);
  server.sql("CREATE DATABASE tenth TEMPLATE postgres STRATEGY FILE_COPY", server.url("template1"));
  grow(memories / 10, memories);
  const std::array small{turn_in(server.url("tenth"), "W"), turn_in(server.url("tenth"), "X")};
  const std::array large{turn_in(url, "W"), turn_in(url, "X")};
  const std::array met{
      at_most(2, "a turn that hears as much as before: time", large[0].seconds / small[0].seconds),
      at_most(1.1, "the same: memory", large[0].peak_mib / small[0].peak_mib),
      at_most(2, "a turn that hears ten times as much: time", large[1].seconds / small[1].seconds),
      at_most(1.1, "the same: memory", large[1].peak_mib / small[1].peak_mib)};
  return std::ranges::count(met, false) == 0;
}

const registered writing{"writers", {"processes", 16, many_writers}};
const registered growing{"growth", {"memories", 10'000'000, growth}};

}  // namespace tacenda::bench::large
