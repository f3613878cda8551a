#include "../../adapters/cli/src/protocol/open_handles.hpp"

#include <boost/test/unit_test.hpp>

#include <chrono>
#include <string>

namespace tacenda::test {

struct cloakroom {
  std::string open_for(const std::string& name) {
    return all.open({"default", "account", name}, [] { return 0; });
  }

  bool is_open(const std::string& handle) {
    return detail::guarded([&] { return all.at(handle); }).has_value();
  }

  void wait(int seconds) { all.advance_to(now += std::chrono::seconds{seconds}, 60); }

  cli::open_handles<int> all{"turn", "end"};
  std::chrono::steady_clock::time_point now{};
};

BOOST_FIXTURE_TEST_SUITE(handles_of_a_run, cloakroom)

BOOST_AUTO_TEST_CASE(one_expires_unless_it_is_used) {
  const auto used = open_for("ada");
  const auto unused = open_for("ada");
  wait(59);
  BOOST_TEST(is_open(used));
  wait(1);
  BOOST_TEST((is_open(used) && !is_open(unused)));
}

BOOST_AUTO_TEST_CASE(those_that_expire_make_room) {
  for (std::size_t i = 0; i < cli::most_handles; ++i) {
    open_for("ada");
  }
  BOOST_CHECK_THROW(open_for("ada"), failure);
  wait(60);
  BOOST_TEST(is_open(open_for("ada")));
}

BOOST_AUTO_TEST_CASE(among_equals_the_longest_unused_gives_way_to_one_who_has_none) {
  const auto busy = open_for("ada");
  const auto idle = open_for("ben");
  wait(1);
  for (std::size_t i = 2; i < cli::most_handles; ++i) {
    open_for(std::to_string(i));
  }
  BOOST_TEST(is_open(busy));
  BOOST_CHECK_THROW(open_for("ada"), failure);
  open_for("cat");
  BOOST_TEST((is_open(busy) && !is_open(idle)));
}

BOOST_AUTO_TEST_CASE(one_that_is_refused_closes_no_other) {
  const auto oldest = open_for("ada");
  wait(1);
  for (std::size_t i = 1; i < cli::most_handles; ++i) {
    open_for("ada");
  }
  const auto refused = []() -> int { detail::raise(errc::not_engaged, "", ""); };
  BOOST_TEST(!detail::guarded([&] {
                return all.open({"default", "account", "eve"}, refused);
              }).has_value());
  BOOST_TEST(is_open(oldest));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace tacenda::test
