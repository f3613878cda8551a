# How this project builds its own programs. Nothing here reaches a consumer's targets.

option(TACENDA_FEW_UNITS "Compile the library in few units: quicker at first, slower after an edit" OFF)
option(TACENDA_WERROR "Treat warnings as errors in tacenda's own programs" ${PROJECT_IS_TOP_LEVEL})

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
add_compile_options(-Wall -Wextra -Wpedantic $<$<BOOL:${TACENDA_WERROR}>:-Werror>)

set(TACENDA_SANITIZERS "" CACHE STRING "Sanitizers for tacenda's own programs, as in address,undefined")
if(TACENDA_SANITIZERS)
  add_compile_options(-fsanitize=${TACENDA_SANITIZERS} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${TACENDA_SANITIZERS})
endif()

if(PROJECT_IS_TOP_LEVEL)
  find_program(TACENDA_CCACHE ccache)
  if(TACENDA_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${TACENDA_CCACHE}")
  endif()

  find_program(TACENDA_MOLD mold)
  # mold 1.10 fails on sanitized archives, and on those that clang has optimised.
  if(TACENDA_MOLD AND NOT TACENDA_SANITIZERS AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    add_link_options(-fuse-ld=mold)
  endif()
endif()

# tacenda_program(<target> [HEADER_ONLY] <source>...)
#
# An executable that may use every component. Its sources form one unit, because the headers that
# they share cost more to compile than they do.
function(tacenda_program target)
  cmake_parse_arguments(PARSE_ARGV 1 arg HEADER_ONLY "" "")
  add_executable(${target} ${arg_UNPARSED_ARGUMENTS})
  target_link_libraries(${target} PRIVATE ${tacenda_libraries})
  if(NOT arg_HEADER_ONLY)
    target_link_libraries(${target} PRIVATE tacenda::compiled)
  endif()
  if(ARGC GREATER 2)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON)
  endif()
endfunction()

# Where no one edits, the library is two units, which parse the headers once each. With sanitizers the
# one that nearly every call goes through is optimised, since the suites would otherwise take twice as
# long to run; optimising the other takes longer than it saves. Without them it takes more, so that
# on two cores it and the command are done when the other is.
function(tacenda_gather_units library)
  get_target_property(rest ${library} SOURCES)
  list(REMOVE_DUPLICATES rest)
  set(busy ${rest})
  set(names "foundations|records|in_memory|sqlite")
  if(NOT TACENDA_SANITIZERS)
    string(APPEND names "|postgres|spaces|space_rules|testing|botan")
  endif()
  list(FILTER busy INCLUDE REGEX "/(${names})\\.cpp$")
  list(REMOVE_ITEM rest ${busy})
  set_property(TARGET ${library} PROPERTY SOURCES "")
  foreach(group IN ITEMS busy rest)
    list(TRANSFORM ${group} REPLACE ".+" "#include <\\0>\n")
    string(JOIN "" includes ${${group}})
    file(CONFIGURE OUTPUT ${group}.cpp CONTENT "${includes}")
    target_sources(${library} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${group}.cpp")
  endforeach()
  if(TACENDA_SANITIZERS)
    set_property(SOURCE "${CMAKE_CURRENT_BINARY_DIR}/busy.cpp" PROPERTY COMPILE_OPTIONS -O1)
    # The linker keeps the first copy of a template that it meets.
    target_link_options(${library} INTERFACE
      "LINKER:--whole-archive,$<TARGET_FILE:${library}>,--no-whole-archive")
  endif()
endfunction()

# Without a build type, only programs whose speed matters are optimised.
function(tacenda_optimise target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:>:-O2>)
endfunction()
