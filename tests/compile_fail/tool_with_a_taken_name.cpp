// expect: tacenda: another tool of the set has this one's name
// expect: tool_has_its_own_name(<|....with Tool = )[a-z:]*turn_entry::recall

#include "pings.hpp"

#ifdef MISUSE
using called = recalling_ping;
#else
using called = ping;
#endif

json::value pinged(turn_under<policy>& in) {
  return tools::tool_set<policy, tools::for_memory, called>{}.call(in, "ping", {});
}
