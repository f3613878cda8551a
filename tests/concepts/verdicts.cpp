#include <tacenda/audit/verifier.hpp>
#include <tacenda/backfill/types.hpp>
#include <tacenda/keys/enrolment.hpp>
#include <tacenda/keys/reports.hpp>
#include <tacenda/spaces/decision.hpp>
#include <tacenda/tree/types.hpp>
#include <tacenda/turns/engagement.hpp>
#include <tacenda/turns/explanation.hpp>

#include <boost/test/unit_test.hpp>

#include <string>
#include <vector>

namespace tacenda::test {
BOOST_AUTO_TEST_SUITE(verdict_results)

template <class T>
concept has_yes = requires(const result<T>& got) { got.yes(); };

static_assert(!has_yes<void> && !has_yes<int> && !has_yes<std::string> && !has_yes<const char*>);

template <class T>
bool tells_apart(const T& yes, const T& no) {
  const result<T> refused{no};
  const auto copy = refused;
  return result<T>{yes}.yes() && copy.has_value() && !copy.yes() && !result<T>{error{}}.yes();
}

BOOST_AUTO_TEST_CASE(yes_needs_a_call_that_worked_and_an_answer_that_is_yes) {
  explanation heard;
  heard.heard = true;
  BOOST_TEST(tells_apart(true, false));
  BOOST_TEST(tells_apart(heard, {}));
  BOOST_TEST(tells_apart(space_decision{true}, {}));
  BOOST_TEST(tells_apart(engagement{verdict::engage}, {}));
  BOOST_TEST(tells_apart(acl_decision{}, {acl_mode::read}));
  BOOST_TEST(tells_apart(acl_decision{}, {.barred = "symlink"}));
  BOOST_TEST(tells_apart(audit_report{}, {{}, audit_fault{}}));
  BOOST_TEST(tells_apart(key_verification{}, {.failed = 1}));
  BOOST_TEST(tells_apart(waiver_status{true}, {}));
  BOOST_TEST(tells_apart({}, std::vector<tree_fault>(1)));
  BOOST_TEST(tells_apart({}, std::vector<backfill_finding>(1)));
}

BOOST_AUTO_TEST_CASE(a_write_to_a_tree_is_checked_as_any_result_is) {
  const write_result failed = tree_error{{errc::denied, "acl_denied", "no"}};
  BOOST_CHECK_THROW(static_cast<void>(failed->sequence), failure);
  BOOST_CHECK_THROW(*failed, failure);
  BOOST_TEST(name_of(write_result{tree_receipt{}}.error().code) == "none");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test
