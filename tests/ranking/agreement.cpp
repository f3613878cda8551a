// The library against the reference ranker. Every store is held to the same answers.

#include "story.hpp"

#include <spaces/fixture.hpp>

#include <tacenda/indexing.hpp>

#include <sstream>

namespace tacenda::test::ranked {
namespace {

constexpr std::array listeners{listener{"ann", "ann"}, listener{"bob", "bob"},
                               listener{"ann+bob", "bob", true}, listener{"general", "cat"}};

std::string line_of(const heard_text& one) {
  std::ostringstream line;
  line << one.text << " | " << one.at.time_since_epoch().count() << ' ' << one.author << " ("
       << one.author_name << ") " << one.trust << " in "
       << one.conversation.value_or(conversation_id{"?"}) << " #"
       << joined(one.tags, std::identity{});
  return line.str();
}

std::string line_of(const recalled& one) {
  return line_of(heard_text{.text = one.raw_text(),
                            .author = one.author.value_or(account_id{}),
                            .author_name = one.author_name,
                            .at = one.written_at,
                            .tags = one.tags,
                            .trust = one.trust,
                            .conversation = one.conversation});
}

std::string line_of(const space_item& one) {
  return line_of(heard_text{.text = one.text.unsafe_str(),
                            .author = account_id{one.author->str()},
                            .at = one.written_at});
}

std::string described(const question& asked) {
  const auto& only = asked.options.only;
  std::ostringstream text;
  text << '"' << asked.text << "\" k " << asked.options.k << ' ' << asked.options.ranking
       << (only.since || only.until ? " dated" : "") << " from "
       << joined(only.from, [](const account_id& who) { return who.str(); }) << " in "
       << joined(only.in, std::identity{}) << " tags " << joined(only.tags, std::identity{});
  return text.str();
}

/// The first difference, or nothing.
template <class Results>
std::string difference(const Results& given, const std::vector<placed>& wanted) {
  std::ostringstream text;
  for (std::size_t at = 0; at < std::min(given.size(), wanted.size()); ++at) {
    if (line_of(given[at]) != line_of(*wanted[at].shown) ||
        std::abs(given[at].score - wanted[at].score) > 1e-9) {
      text << "\nplace " << at << " has " << given[at].score << ' ' << line_of(given[at])
           << "\n     and not " << wanted[at].score << ' ' << line_of(*wanted[at].shown);
      return text.str();
    }
  }
  if (given.size() != wanted.size()) {
    text << '\n' << given.size() << " results, and not " << wanted.size();
  }
  return text.str();
}

/// Returns how many results were compared.
std::size_t examine(const story& told, const listener& here, chance& dice, int questions,
                    const std::string& language = "english") {
  const reference slow{told.heard_by(here), language};
  auto turn = told.begin(here);
  std::size_t results = 0;
  for (; questions > 0; --questions) {
    const auto asked = dice.ask(story::places);
    const auto wanted = slow.answer(asked, account_id{here.author});
    const auto fault = difference(turn.recall(asked.text, asked.options).value(), wanted);
    BOOST_TEST(fault.empty(), here.room << ", " << language << ": " << described(asked) << fault);
    results += wanted.size();
  }
  return results;
}

void examine_pages(const story& told, const listener& here, ranking order) {
  const reference slow{told.heard_by(here)};
  auto turn = told.begin(here);
  std::vector<recalled> all;
  list_options page{.k = 37, .ranking = order};
  for (auto got = turn.list(page).value(); !got.empty() && all.size() < 1'000;
       got = turn.list(page).value()) {
    all.insert(all.end(), got.begin(), got.end());
    page.after = all.back().id;
  }
  expect(difference(all, slow.answer({.text = "", .options = {.k = 1'000, .ranking = order}}, {})),
         "");
}

auto plain_and_sealed_stores() {
  std::vector all{backend::in_memory, backend::sqlite, backend::sealed_in_memory, backend::sealed};
  if (wants_postgres()) {
    all.insert(all.end(), {backend::postgres, backend::sealed_postgres});
  }
  return boost::unit_test::data::make(std::move(all));
}

/// Items in Ann's own space, in one that she shares, and in one that is hidden from her.
class stocked_office : public office {
 public:
  stocked_office(backend kind, chance& dice, int items) : office(kind) {
    const std::array all{cast::home,
                         make(cast::core, {{cast::ann, cast::editor}, {cast::bob, cast::editor}}),
                         make(space_named("t_hidden"), {{cast::bob, cast::editor}})};
    std::vector<timestamp> times(static_cast<std::size_t>(items));
    std::ranges::generate(times, [&] { return dice.moment(); });
    std::ranges::sort(times);
    std::size_t written = 0;
    for (const auto at : times) {
      // Spaces share no order of writing, so no two items have the same time.
      clock.advance(at + std::chrono::milliseconds{++written} - clock.now());
      const auto space = dice.below(all.size());
      const std::string author = space == 0 || (space == 1 && dice.percent(50)) ? "ann" : "bob";
      const auto who = as(author.c_str());
      heard_text one{.text = dice.said(),
                     .author = account_id{"user:" + author},
                     .at = clock.now(),
                     .written = written};
      const auto added = add(who, all.at(space), one.text);
      if (dice.percent(8)) {
        shared.delete_item(who, added).value();
        continue;
      }
      if (dice.percent(8)) {
        one.text = dice.said();
        shared.update(who, added, one.text).value();
      }
      held.at(space).push_back(one);
    }
  }

  void examine(const reference& slow, search_options options, chance& dice, int questions) const {
    for (; questions > 0; --questions) {
      auto asked = dice.ask({});
      for (auto& who : asked.options.only.from) {
        who = account_id{"user:" + who.str()};
      }
      asked.text = asked.text.empty() ? dice.word() : asked.text;
      asked.options.ranking = ranking::full;
      options.k = asked.options.k;
      options.only = asked.options.only;
      const auto fault = difference(shared.search(as("ann"), asked.text, options).value().items,
                                    slow.answer(asked, {}));
      BOOST_TEST(fault.empty(), described(asked) << fault);
    }
  }

  std::array<std::vector<heard_text>, 3> held;
};

}  // namespace

BOOST_AUTO_TEST_SUITE(reference_ranker)

BOOST_AUTO_TEST_CASE(recall_agrees_before_and_after_changes) {
  for (std::uint64_t seed = 1; seed <= seeds(); ++seed) {
    BOOST_TEST_INFO_SCOPE("seed " << seed);
    story told{backend::in_memory, seed, 420};
    chance dice{seed};
    auto results = examine(told, listeners[0], dice, 10);
    told.change();
    for (const auto& here : listeners) {
      results += examine(told, here, dice, 12);
    }
    BOOST_TEST(results > 400U);
    examine_pages(told, listeners[0], ranking::full);
    examine_pages(told, listeners[2], ranking::words);
  }
}

BOOST_AUTO_TEST_CASE(recall_agrees_when_it_may_hold_next_to_nothing) {
  for (std::uint64_t seed = 401; seed <= 400 + seeds(); ++seed) {
    BOOST_TEST_INFO_SCOPE("seed " << seed);
    story told{backend::in_memory, seed, 1'500, {.most = {.recall_bytes = 700}}};
    told.change();
    chance dice{seed};
    BOOST_TEST(examine(told, listeners[0], dice, 14) + examine(told, listeners[2], dice, 6) > 100U);
  }
}

BOOST_DATA_TEST_CASE(every_store_agrees_plain_and_sealed, plain_and_sealed_stores(), kind) {
  for (std::uint64_t seed = 101; seed <= 100 + seeds(); ++seed) {
    BOOST_TEST_INFO_SCOPE("seed " << seed);
    story told{kind, seed, 60};
    told.change();
    chance dice{seed};
    BOOST_TEST(examine(told, listeners[0], dice, 6) + examine(told, listeners[2], dice, 4) > 10U);
    examine_pages(told, listeners[2], ranking::full);
  }
}

BOOST_AUTO_TEST_CASE(another_language_agrees_before_during_and_after_reindexing) {
  for (std::uint64_t seed = 201; seed <= 200 + seeds(); ++seed) {
    BOOST_TEST_INFO_SCOPE("seed " << seed);
    story told{seed % 2 == 1 ? backend::in_memory : backend::sealed_in_memory, seed, 90};
    chance dice{seed};
    for (const std::string language : {"german", "none"}) {
      told.in("ann", "ann")
          .configure({agent_type::assistant, accounts({"bot"}), false, language})
          .value();
      examine(told, listeners[0], dice, 6, language);
      told.change();
      int batches = 0;
      const auto meanwhile = [&](std::size_t /*done*/) {
        if (++batches == 2) {
          examine(told, listeners[1], dice, 3, language);
        }
      };
      const indexing jobs{told.memories};
      BOOST_TEST(jobs.reindex(told.agent.org, {.batch = 20, .on_progress = meanwhile})->indexes ==
                 1U);
      examine(told, listeners[0], dice, 6, language);
      BOOST_TEST(jobs.reindex(told.agent.org)->indexes == 0U);
    }
  }
}

BOOST_DATA_TEST_CASE(a_search_of_spaces_agrees, every_backend(), kind) {
  for (std::uint64_t seed = 301; seed <= 300 + seeds(); ++seed) {
    BOOST_TEST_INFO_SCOPE("seed " << seed);
    chance dice{seed};
    const stocked_office w{kind, dice, 30};
    auto both = w.held[0];
    both.insert(both.end(), w.held[1].begin(), w.held[1].end());
    w.examine(reference{both}, {.merge = merging::shared_statistics}, dice, 8);

    const search_options in_core{.spaces = std::vector{cast::core}};
    w.examine(reference{w.held[1]}, in_core, dice, 4);
    w.shared.update_space(cast::root, cast::core, {.language = "german"}).value();
    const reference german{w.held[1], "german"};
    w.examine(german, in_core, dice, 4);
    BOOST_TEST(indexing{w.shared}.reindex(w.agent.org)->indexes == 1U);
    w.examine(german, in_core, dice, 4);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace tacenda::test::ranked
