#include <tacenda/concepts/error.hpp>

#include <pthread.h>
#include <unistd.h>
#include <boost/test/unit_test.hpp>

#include <memory>
#include <string>
#include <type_traits>
#include <utility>

namespace tacenda::test {
BOOST_AUTO_TEST_SUITE(results)

const error refused{errc::denied, "rule", "no"};

bool is_refused(const failure& thrown) {
  return thrown.cause() == refused;
}

static_assert(std::is_same_v<decltype(*std::declval<result<int>&>()), int&>);
static_assert(std::is_same_v<decltype(*std::declval<const result<int>&>()), const int&>);
static_assert(std::is_same_v<decltype(*std::declval<result<int>>()), int>, "it cannot dangle");

BOOST_AUTO_TEST_CASE(every_access_to_a_failed_result_throws_its_error) {
  result<std::string> failed = refused;
  BOOST_CHECK_EXCEPTION(failed->clear(), failure, is_refused);
  BOOST_CHECK_EXCEPTION(static_cast<void>(std::as_const(failed)->size()), failure, is_refused);
  BOOST_CHECK_EXCEPTION(*failed, failure, is_refused);
  BOOST_CHECK_EXCEPTION(*std::as_const(failed), failure, is_refused);
  BOOST_CHECK_EXCEPTION(*result<std::string>{refused}, failure, is_refused);
  BOOST_CHECK_EXCEPTION(*result<>{refused}, failure, is_refused);
  BOOST_TEST(**result<std::unique_ptr<int>>{std::make_unique<int>(7)} == 7);
}

BOOST_AUTO_TEST_CASE(a_success_has_the_error_none) {
  BOOST_TEST(name_of(result<>{}.error().code) == "none");
  BOOST_TEST(name_of(result<int>{1}.error().code) == "none");
  BOOST_TEST((result<int>{refused}.error() == refused));
  BOOST_TEST(name_of(error{}.code) == "unavailable");
}

BOOST_AUTO_TEST_CASE(whatever_is_thrown_fails_closed) {
  const auto got = detail::guarded([]() -> int { throw 7; });
  BOOST_TEST(name_of(got.error().code) == "unavailable");
  BOOST_TEST(got.error().rule == "exception");
}

BOOST_AUTO_TEST_CASE(a_cancelled_thread_unwinds_through_the_guard) {
  const auto wait = [](void* /*nothing*/) -> void* {
    static_cast<void>(detail::guarded([] { ::pause(); }));
    return nullptr;
  };
  pthread_t thread{};
  BOOST_REQUIRE(::pthread_create(&thread, nullptr, wait, nullptr) == 0);
  ::pthread_cancel(thread);
  void* ended = nullptr;
  ::pthread_join(thread, &ended);
  BOOST_TEST((ended == PTHREAD_CANCELED));  // NOLINT(*-cstyle-cast)
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test
