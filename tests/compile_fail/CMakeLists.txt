# Each .cpp file here is one misuse; check.cmake describes the comments that it must have.

# The messages are promised on both compilers, so the one not in use is tried too when installed.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  set(compilers gcc clang)
  set(gcc_path "${CMAKE_CXX_COMPILER}")
  find_program(clang_path NAMES clang++-19 NO_CACHE)
else()
  set(compilers clang gcc)
  set(clang_path "${CMAKE_CXX_COMPILER}")
  find_program(gcc_path NAMES g++-12 NO_CACHE)
endif()

cmake_path(SET root NORMALIZE "${CMAKE_CURRENT_SOURCE_DIR}/../..")
file(GLOB adapter_includes "${root}adapters/*/include")
set(includes "${root}include" "${root}concepts/include" "${root}tests" ${adapter_includes})

# Naming one of the compiler's own folders would break its #include_next.
set(system_includes ${Boost_INCLUDE_DIRS})
list(REMOVE_ITEM system_includes ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES})

list(TRANSFORM includes PREPEND "-I")
list(TRANSFORM system_includes PREPEND "-isystem")
set(flags -std=c++20 -Wall -Wextra -Wpedantic -DTACENDA_SEPARATE_COMPILATION
  ${includes} ${system_includes})

# Both compilers take NAME.gch in place of a header that is named by -include.
foreach(family IN LISTS compilers)
  set(header "${CMAKE_CURRENT_BINARY_DIR}/${family}/precompiled.hpp")
  configure_file(precompiled.hpp "${header}" COPYONLY)
  set(${family}_flags ${flags} -include "${header}")
  if(${family}_path)
    add_test(NAME compile_fail.precompile.${family} COMMAND "${${family}_path}" ${flags}
      -x c++-header "${header}" -o "${header}.gch")
    set_tests_properties(compile_fail.precompile.${family} PROPERTIES FIXTURES_SETUP ${family})
  endif()
endforeach()

file(GLOB cases CONFIGURE_DEPENDS "*.cpp")
foreach(case IN LISTS cases)
  cmake_path(GET case STEM name)
  foreach(family IN LISTS compilers)
    add_test(NAME "compile_fail.${name}.${family}"
             COMMAND "${CMAKE_COMMAND}" "-Dcompiler=${${family}_path}" "-Dfamily=${family}"
                     "-Dflags=-fsyntax-only;${${family}_flags}" "-Dcase=${case}"
                     -P "${CMAKE_CURRENT_SOURCE_DIR}/check.cmake")
    set_tests_properties("compile_fail.${name}.${family}" PROPERTIES FIXTURES_REQUIRED ${family})
    if(NOT ${family}_path)
      set_tests_properties("compile_fail.${name}.${family}" PROPERTIES DISABLED TRUE)
    endif()
  endforeach()
endforeach()
