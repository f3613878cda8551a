// expect: deprecated.*yes\(\).*may<Entry>.*has_value\(\)

#include <tacenda/spaces/decision.hpp>

// The misuse only warns, so that older programs still build.
#pragma GCC diagnostic error "-Wdeprecated-declarations"

int count(const tacenda::result<tacenda::space_decision>& got) {
#ifdef MISUSE
  return !got ? 1 : 0;
#else
  return !got.has_value() ? 1 : 0;
#endif
}
