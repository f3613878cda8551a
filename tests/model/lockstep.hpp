#pragma once

#include "document_calls.hpp"
#include "expiry_calls.hpp"
#include "flow_calls.hpp"
#include "group_calls.hpp"
#include "handles.hpp"
#include "inbound_calls.hpp"
#include "link_calls.hpp"
#include "reading_calls.hpp"
#include "served_world.hpp"
#include "upkeep_calls.hpp"
#include "world.hpp"

#include <boost/core/demangle.hpp>
#include <boost/test/unit_test.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <ranges>
#include <string>
#include <typeinfo>
#include <variant>
#include <vector>

namespace tacenda::test::model {

inline outcome predict_any(state& all, const step& next) {
  for (auto& [_, agent] : all.agents) {
    agent.refresh_sources();
  }
  lapse(all);
  try {
    return std::visit([&](const auto& asked) { return predict(all, asked); }, next);
  } catch (const failure& refused) {
    return {.refusal = refused.cause()};
  }
}

inline outcome predict_served(state& all, const step& next) {
  try {
    if (const auto which = slot_of(next)) {
      require_open(all, *which);
    }
  } catch (const failure& refused) {
    return {.refusal = refused.cause()};
  }
  auto told = predict_any(all, next);
  note_answer(all, next, told);
  return told;
}

inline std::string kind_of(const step& next) {
  return std::visit([](const auto& asked) { return boost::core::demangle(typeid(asked).name()); },
                    next);
}

/// PostgreSQL, and sealing on SQLite, are slow.
inline constexpr std::array quick_stores{backend::in_memory, backend::sqlite,
                                         backend::sealed_in_memory};

/// Every sixth seed is played on every store, sealed and plain. The others take the quick ones in
/// turn.
inline std::vector<backend> stores_for(std::uint64_t seed) {
  if (seed % 6 != 0) {
    return {quick_stores.at(seed % quick_stores.size())};
  }
  std::vector all{backend::in_memory, backend::sqlite, backend::sealed_in_memory, backend::sealed};
  if (wants_postgres()) {
    all.insert(all.end(), {backend::postgres, backend::sealed_postgres});
  }
  return all;
}

/// Runs each step on the model and on each store, or on the servers, and stops the test at the
/// first difference.
class lockstep {
 public:
  explicit lockstep(const std::vector<backend>& kinds = {quick_stores.begin(),
                                                         quick_stores.end()}) {
    for (const auto kind : kinds) {
      // The model predicts who hears what, and the scores of plain words.
      worlds_.try_emplace(kind, kind, ranking::words);
    }
  }

  explicit lockstep(served_world& served) : served_(&served) {}

  outcome operator()(const step& next) {
    ++steps_;
    ++model.reached["steps"];
    return served_ != nullptr ? over_http(next) : in_process(next);
  }

  state model;

 private:
  /// A step that cannot be served is taken by neither.
  outcome over_http(const step& given) {
    if (!can_be_served(given)) {
      ++model.reached["left out"];
      return {};
    }
    const auto next = without_a_lost_context(model, given);
    auto got = served_->run(next);
    model.shown = got.items;
    const auto predicted = predict_served(model, next);
    BOOST_REQUIRE_MESSAGE(agrees(predicted, got), "step " << steps_ << ", " << kind_of(next)
                                                          << "\nmodel: " << predicted
                                                          << "\nserver: " << got);
    return got;
  }

  outcome in_process(const step& next) {
    auto first = worlds_.begin()->second.run(next);
    model.shown = first.items;
    const auto predicted = predict_any(model, next);
    BOOST_REQUIRE_MESSAGE(agrees(predicted, first), "step " << steps_ << ", " << kind_of(next)
                                                            << "\nmodel: " << predicted
                                                            << "\nfirst store: " << first);
    for (auto& [kind, each] : worlds_ | std::views::drop(1)) {
      const auto got = each.run(next);
      BOOST_REQUIRE_MESSAGE(got == first, "step " << steps_ << ", " << kind_of(next)
                                                  << "\nfirst store: " << first << '\n'
                                                  << kind << ": " << got);
    }
    return first;
  }

  std::map<backend, world> worlds_;
  served_world* served_ = nullptr;
  std::size_t steps_ = 0;
};

}  // namespace tacenda::test::model
