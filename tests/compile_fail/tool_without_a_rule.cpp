// expect: tacenda: the policy does not cover this member of the API
// expect: api_member_has_a_rule(<|....with Member = )unmapped_ping

#include "pings.hpp"

#ifdef MISUSE
using called = unmapped_ping;
#else
using called = ping;
#endif

json::value pinged(turn_under<policy>& in) {
  return tools::tool_set<policy, tools::for_memory, called>{}.call(in, "ping", {});
}
