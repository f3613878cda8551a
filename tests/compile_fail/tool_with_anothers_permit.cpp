// expect: tacenda: this tool's run does not take the turn, its permit and the context
// expect: tool_takes_its_permit(<|....with Tool = )borrowing_ping

#include "pings.hpp"

#ifdef MISUSE
using called = borrowing_ping;
#else
using called = ping;
#endif

json::value pinged(turn_under<policy>& in) {
  return tools::tool_set<policy, tools::for_memory, called>{}.call(in, "ping", {});
}
