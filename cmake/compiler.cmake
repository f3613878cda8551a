# Judges the C++ compiler. tacenda_compiler_problem says why it can compile nothing, and
# tacenda_compiler_lacks what the services need beyond it; each is empty otherwise.
# <tacenda/concepts/compiler.hpp> and bodies.hpp beside it do the same for builds without CMake.
set(tacenda_compiler_problem "")
set(tacenda_compiler_lacks "")
if((CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 10)
   OR (CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 15))
  string(CONCAT tacenda_compiler_problem
    "tacenda needs g++ 11 or clang++ 15, or later, and ${CMAKE_CXX_COMPILER} is "
    "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}. "
    "Configure a new build folder with -DCMAKE_CXX_COMPILER set to a newer one.")
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 11)
  set(tacenda_compiler_lacks "g++ 11 or clang++ 15, or later")
endif()
