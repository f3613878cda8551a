// Building this file checks the policy. Running it prints the tables, for the pull request.

#include "policy.hpp"

#include <iostream>

namespace my_agent {

static_assert(tacenda::keeps_floor<my_policy>);
static_assert(tacenda::no_wider_than<my_policy, turn_policy, tacenda::except<turn_entry::forget>>);
static_assert(tacenda::api<web_search, post_message>::covered_by<my_policy>);
static_assert(tacenda::barred<my_policy, staff::guest, turn_entry::remember>);
static_assert(tacenda::barred<my_policy, staff::guest, post_message>);

}  // namespace my_agent

int main() try {
  std::cout << tacenda::to_markdown<my_agent::my_policy>();
} catch (const std::exception& fault) {
  std::cerr << fault.what() << '\n';
  return 1;
}
