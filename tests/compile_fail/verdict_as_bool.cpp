// expect: deprecated.*yes\(\).*may<Entry>.*has_value\(\)

#include <tacenda/concepts/error.hpp>

// The misuse only warns, so that older programs still build.
#pragma GCC diagnostic error "-Wdeprecated-declarations"

int count(const tacenda::result<bool>& got) {
#ifdef MISUSE
  return got ? 1 : 0;
#else
  return got.yes() ? 1 : 0;
#endif
}
