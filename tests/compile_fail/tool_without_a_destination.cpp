// expect: tacenda: this entry point sends, so it needs a turn and a destination
// expect: sending_has_a_destination(<|....with Entry = )aimless_ping

#include "pings.hpp"

#ifdef MISUSE
using called = aimless_ping;
#else
using called = ping;
#endif

json::value pinged(turn_under<policy>& in) {
  return tools::tool_set<policy, tools::for_memory, called>{}.call(in, "ping", {});
}
