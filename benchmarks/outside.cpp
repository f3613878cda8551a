// Guarding the host's other tools and its own index, against a recall in the same room.

#include "benchmark.hpp"
#include "company/speech.hpp"
#include "on_sqlite.hpp"
#include "samples.hpp"

#include <array>
#include <string>
#include <vector>

namespace tacenda::bench::large {

const place asking_room{"asking", among({person(0)})};

/// Its reader hears `stamps` rooms, of which one in ten is private. As many again are hidden.
struct stamped_company : on_sqlite {
  explicit stamped_company(std::size_t stamps) : on_sqlite(storing::plain, no_quota) {
    constexpr std::size_t texts = 20'000;
    std::vector<place> rooms;
    for (std::size_t number = 0; number < 2 * stamps; ++number) {
      const auto hidden = number % 2;
      rooms.emplace_back("room " + std::to_string(number),
                         number % 20 < 2 ? among({person(hidden), person(number + 2)})
                                         : channel(hidden == 0 ? "W" : "X"));
      rooms.back().enter(memories).stamp().value();
    }
    speech talk;
    import(memories, 0, texts, [&](std::size_t number) {
      return rooms[number % 400 % rooms.size()].said(talk.words(15, 30), number);
    });
  }
};

bool guard_outside(std::size_t stamps) {
  const stamped_company few{stamps};
  const stamped_company many{10 * stamps};
  auto in_many = asking_room.enter(many.memories);
  const destination general = conversation_id{"room 2"};
  speech asking{2};
  samples recalling;
  samples telling;
  std::array<samples, 2> listing;
  for (int count = 0; count < 201; ++count) {
    auto open = asking_room.enter(few.memories);
    const auto question = asking.words(8, 15);
    const auto heard = recalling.time([&] { return open.recall(question).value(); });
    const auto told = telling.time([&] { return open.may_tell(general).value(); });
    check_answer(
        std::ssize(told.blockers) == std::ranges::count(heard, band::confidential, &recalled::band),
        "may_tell");
    check_answer(listing[0].time([&] { return open.hearable(); })->size() == stamps, "hearable");
    check_answer(listing[1].time([&] { return in_many.hearable(); })->size() == 10 * stamps,
                 "hearable");
  }
  print_times("recall", recalling);
  print_times("may_tell", telling);
  print_times("hearable", listing[0]);
  print_times("hearable, ten times as many", listing[1]);
  const std::array met{
      at_most(1, "may_tell against a recall", telling.median() / recalling.median()),
      at_most(1, "hearable against a recall", listing[0].median() / recalling.median()),
      at_most(10, "hearable with ten times the stamps", listing[1].median() / listing[0].median())};
  return std::ranges::count(met, false) == 0;
}

const registered guarding{"outside", {"stamps", 200, guard_outside}};

}  // namespace tacenda::bench::large
