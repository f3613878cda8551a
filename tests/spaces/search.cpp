#include "fixture.hpp"

#include <tacenda/spaces/rules/merging.hpp>

#include <thread>

namespace tacenda::test {
BOOST_AUTO_TEST_SUITE(space_searching)
using namespace cast;

std::string errors_of(const search_result& found) {
  return joined(found.errors,
                [](const space_error& each) { return each.space.str() + ' ' + each.error.rule; });
}

/// Ann can read her own space and the team's, which share one text.
struct two_spaces : office {
  explicit two_spaces(backend kind) : office(kind) {
    make(core, {{ann, contributor}});
    for (const char* text : {"tea", "tea with milk", "green tea with no milk"}) {
      add(as("ann"), home, text);
    }
    for (const char* text : {"tea", "tea for all of the team at four"}) {
      add(as("ann"), core, text);
    }
  }
};

BOOST_DATA_TEST_CASE(tags_and_filters_apply_before_the_best_are_taken, every_backend(), kind) {
  const office o{kind};
  std::vector<routed_item> better;
  for (int i = 0; i < 30; ++i) {
    better.push_back({"tea here " + std::to_string(i)});
  }
  o.shared.route(as("ann"), {{"project", "x"}}, better).value();
  o.add(as("ann"), home, "a long note that mentions tea", {{"kept", true}});
  for (const auto merge : {merging::in_turns, merging::shared_statistics}) {
    const auto best = [&](const item_selector& where) {
      return o.found(as("ann"), "tea", {.k = 1, .where = where, .merge = merge});
    };
    expect(best({}), "tea here 29");
    expect(best({{{"project", "x"}}}), "tea here 29");
    expect(best({{{"project", "y"}}}), "a long note that mentions tea");
    expect(best({.filter = {{"kept"}}}), "a long note that mentions tea");
  }
  expect(o.shared.search(as("bob"), "tea", {.where = {{{"user", "ann"}}}}), "invalid coordinates");
  expect(o.shared.search(as("ann"), "tea", {.where = {{{"floor", "2"}}}}), "invalid coordinates");
}

BOOST_DATA_TEST_CASE(results_merge_in_turns_or_by_one_ranking, every_backend(), kind) {
  const two_spaces o{kind};
  expect(o.found(as("ann"), "tea"),
         "tea|tea with milk|tea for all of the team at four|green tea with no milk");
  expect(o.found(as("ann"), "tea", {.k = 2}), "tea|tea with milk");
  expect(o.found(as("ann"), "tea", {.merge = merging::shared_statistics}),
         "tea|tea with milk|green tea with no milk|tea for all of the team at four");
  static_assert(detail::share_of(10, 8) == 10 && detail::share_of(100, 8) == 50 &&
                detail::share_of(5, 500) == 1);
}

BOOST_DATA_TEST_CASE(a_reranker_orders_the_union_once, every_backend(), kind) {
  const two_spaces o{kind};
  o.add(root, o.make(space_named("closed"), {{bob, viewer}}),
        "tea that Ann cannot read at all, ever");
  int calls = 0;
  const auto longest = [&](std::string_view, std::span<const space_item> items) {
    ++calls;
    std::vector<double> scores;
    for (const auto& item : items) {
      scores.push_back(static_cast<double>(item.text.unsafe_str().size()));
    }
    return scores;
  };
  expect(o.found(as("ann"), "tea", {.k = 2, .rerank = longest}),
         "tea for all of the team at four|tea with milk");
  BOOST_TEST(calls == 1);
  const auto short_of_one = [](std::string_view, std::span<const space_item>) {
    return std::vector{1.0};
  };
  expect(o.shared.search(as("ann"), "tea", {.rerank = short_of_one}), "unavailable reranker");
}

BOOST_DATA_TEST_CASE(denied_and_cut_spaces_are_reported_beside_results, every_backend(), kind) {
  const office o{kind, {.fanout_limit = 2}};
  o.add(root, home, "tea u_ann");
  for (const char* name : {"a", "t_core"}) {
    o.add(root, o.make(space_named(name), {{ann, viewer}}), "tea " + std::string{name});
  }
  o.add(root, o.make(space_named("0"), {{everyone, viewer}, {ann, vetoed}}), "tea 0");
  auto found = o.shared.search(as("ann"), "tea", {.where = {in_core}}).value();
  expect(texts(found.items), "tea u_ann|tea t_core");
  expect(errors_of(found), "a fanout_limit");

  const std::vector named{space_named("0"), space_named("gone"), space_named("a"), space_named("a"),
                          core};
  found = o.shared.search(as("ann"), "tea", {.spaces = named}).value();
  expect(texts(found.items), "tea a|tea t_core");
  expect(errors_of(found), "0 not_a_member|gone not_a_member");
}

BOOST_DATA_TEST_CASE(spaces_run_on_the_hosts_executor, every_backend(), kind) {
  const two_spaces o{kind};
  const auto search_on = [&](executor run) {
    return spaces{o.memories, {office_routing(), std::move(run)}}.search(as("ann"), "tea").value();
  };
  std::vector<std::jthread> threads;
  const auto parallel =
      search_on([&](std::function<void()> task) { threads.emplace_back(std::move(task)); });
  BOOST_TEST(threads.size() == 2U);
  expect(texts(parallel.items), o.found(as("ann"), "tea"));

  struct overloaded {};
  int tasks = 0;
  const auto half = search_on([&](const std::function<void()>& task) {
    if (++tasks == 2) {
      throw overloaded{};
    }
    task();
  });
  expect(texts(half.items), "tea|tea with milk|green tea with no milk");
  expect(errors_of(half), "t_core exception");

  const auto late = search_on([&](const std::function<void()>& task) {
    static_cast<void>(o.shared.remove_space_member(admin, core, ann));
    task();
  });
  expect(errors_of(late), "t_core not_a_member");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test
