#include <spaces/fixture.hpp>

#include <tacenda/in_memory/detail/ordered_pairs.hpp>
#include <tacenda/in_memory/store.hpp>

#include <map>
#include <random>

namespace tacenda::test {
BOOST_AUTO_TEST_SUITE(in_memory_store)

BOOST_AUTO_TEST_CASE(its_pages_behave_as_a_map_that_can_be_undone) {
  using listing = std::vector<std::pair<std::string, std::string>>;
  std::mt19937 dice{2};
  const auto key = [&] { return std::string(dice() % 3, 'k') + std::to_string(dice() % 900); };
  in_memory::detail::ordered_pairs pairs;
  std::map<std::string, std::string> model;
  auto kept = model;
  for (int step = 0; step < 6'000; ++step) {
    const auto low = key();
    const auto high = dice() % 40 == 0 ? std::max(low, key()) : low + '5';
    if (const auto choice = dice() % 100; choice < 80) {
      pairs.put(low, model[low] = std::string(dice() % (choice == 0 ? 9'000 : 200), low.back()));
    } else if (choice < 90) {
      pairs.erase(low, high);
      model.erase(model.lower_bound(low), model.lower_bound(high));
    } else if (choice < 93) {
      pairs.keep();
      kept = model;
    } else if (choice < 94) {
      pairs.undo();
      model = kept;
    } else {
      const auto end = std::max(low, key());
      listing seen;
      const auto note = [&](std::string_view name, std::string_view value) {
        return !seen.emplace_back(name, value).first.empty();
      };
      pairs.scan(low, end, note);
      listing expected{model.lower_bound(low), model.lower_bound(end)};
      BOOST_REQUIRE((std::exchange(seen, {}) == expected));
      pairs.scan_back(low, end, note);
      std::ranges::reverse(expected);
      BOOST_REQUIRE((seen == expected));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_decision_without_a_transaction_misses_no_change) {
  in_memory::store store;
  const manual_clock clock;
  const spaces here{service{store, botan::crypto{}, {}, clock}};
  const spaces there{service{store, botan::crypto{}, {}, clock}};
  // The first decision loads the list, the second marks it, and the third finds the mark.
  const auto may = [&](const caller& who) {
    int count = 0;
    for (int asked = 0; asked < 3; ++asked) {
      count += here.decide<entry::search>(who, cast::core).value().allowed ? 1 : 0;
    }
    return count;
  };
  BOOST_TEST(may(as("bob")) == 0);
  there
      .create_space(cast::root, cast::core,
                    {std::vector<party>{}, {{cast::ann, cast::owner}, {cast::bob, cast::viewer}}})
      .value();
  BOOST_TEST((may(as("bob")) == 3 && may({.org = org_id{"other"}, .user = cast::bob}) == 0));
  BOOST_TEST(may({.user = cast::bob, .expires = clock.now()}) == 0);
  there.remove_space_member(as("ann"), cast::core, cast::bob).value();
  BOOST_TEST(may(as("bob")) == 0);
  there
      .grant(as("ann"), cast::core,
             {cast::cat, {action::read}, clock.now() + std::chrono::hours{1}})
      .value();
  BOOST_TEST(may(as("cat")) == 3);
  clock.advance(std::chrono::hours{1});
  BOOST_TEST(may(as("cat")) == 0);
  there.delete_space(as("ann"), cast::core).value();
  BOOST_TEST(may(as("ann")) == 0);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test
