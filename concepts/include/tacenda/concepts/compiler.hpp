#pragma once

// Names what is needed, ahead of the errors that an older compiler would give. Apple numbers its
// clang otherwise. cmake/compiler.cmake has the same rule.

#if __cplusplus <= 201703L && !defined(_MSVC_LANG)
#error "tacenda needs C++20: compile with -std=c++20"
#endif

#if (defined(__clang__) && !defined(__apple_build_version__) && __clang_major__ < 15) || \
    (!defined(__clang__) && defined(__GNUC__) && __GNUC__ < 10)
#error "tacenda needs g++ 11 or clang++ 15, or later"
#endif
