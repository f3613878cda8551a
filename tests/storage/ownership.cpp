#include <support/world.hpp>

#include <tacenda/keys.hpp>

#include <memory>
#include <optional>
#include <stdexcept>
#include <utility>

namespace tacenda::test {
BOOST_AUTO_TEST_SUITE(holding_a_store)

namespace {

const agent_ref holder{.id = agent_id{"aide"}};

turn turn_in(const memory& memories) {
  memories.define_agent(holder).value();
  memories.report(holder, conversation_id{"ann"}, among({"ann"})).value();
  return memories.begin(holder, {conversation_id{"ann"}, account_id{"ann"}}).value();
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_turn_keeps_the_stores_that_were_moved_in) {
  auto left = turn_in(
      memory{in_memory::store{}, botan::crypto{}, sealing{in_memory::store{}, botan::keyring{}}});
  left.remember("a plan").value();
  BOOST_TEST(texts(left.recall("plan")) == "a plan");
}

BOOST_AUTO_TEST_CASE(a_shared_store_goes_with_its_last_user) {
  auto store = std::make_shared<in_memory::store>();
  const std::weak_ptr watch = store;
  turn_in(memory{store, botan::crypto{}}).remember("a plan").value();
  std::optional last{turn_in(memory{std::exchange(store, {}), botan::crypto{}})};
  BOOST_TEST(texts(last->recall("plan")) == "a plan");
  last.reset();
  BOOST_TEST(watch.expired());
}

BOOST_AUTO_TEST_CASE(a_null_store_and_one_that_holds_its_own_wraps_are_refused) {
  const auto store = std::make_shared<in_memory::store>();
  BOOST_CHECK_THROW((memory{std::shared_ptr<in_memory::store>{}, botan::crypto{}}),
                    std::invalid_argument);
  BOOST_CHECK_THROW((memory{store, botan::crypto{}, sealing{*store, botan::keyring{}}}),
                    std::invalid_argument);
  BOOST_CHECK_THROW((memory{*store, botan::crypto{}, sealing{store, botan::keyring{}}}),
                    std::invalid_argument);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test
