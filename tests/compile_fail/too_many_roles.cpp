// expect: tacenda: a service's policy has at most 63 roles
// expect: roles_fit_a_word(<|....with Policy = )policy

#include "staff.hpp"

#include <tacenda/tree/policy.hpp>

#ifdef MISUSE
constexpr int count = 61;
#else
constexpr int count = 60;
#endif

enum class level {};

template <int... Level>
consteval auto levels(std::integer_sequence<int, Level...> /*all*/) {
  return axis<level>(role<level{Level}>()...);
}

struct policy : tree_policy {
  static constexpr auto axes =
      extend(tree_policy::axes, levels(std::make_integer_sequence<int, count>{}));
};

host_roles<tree_policy> nobody() {
  return roles_in<policy>();
}
