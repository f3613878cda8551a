# How this project builds its own programs. Nothing here reaches a consumer's targets.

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
  if(TACENDA_MOLD)
    add_link_options(-fuse-ld=mold)
  endif()
endif()

# An executable that may use every component. Its sources form one unit, because the library's
# headers cost more to compile than the sources that include them.
function(tacenda_program target)
  add_executable(${target} ${ARGN})
  target_link_libraries(${target} PRIVATE ${tacenda_libraries})
  if(ARGC GREATER 2)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON)
  endif()
endfunction()

# Without a build type, only programs whose speed matters are optimised.
function(tacenda_optimise target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:>:-O2>)
endfunction()
