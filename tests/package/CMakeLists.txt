set(checks fetched boost_only unbuilt old_compiler)
if(TARGET tacenda_command)
  list(APPEND checks installed cxx17 ci)
endif()
foreach(check IN LISTS checks)
  add_test(NAME package_${check} COMMAND "${PROJECT_SOURCE_DIR}/scripts/in-empty-folder"
    "${CMAKE_CURRENT_SOURCE_DIR}/check.sh" ${check} "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}")
  set_tests_properties(package_${check} PROPERTIES
    ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER};CMAKE_GENERATOR=${CMAKE_GENERATOR}")
endforeach()

# It compiles the whole core, which clang does in half the time. The others try this compiler.
find_program(clang_path NAMES clang++-19 NO_CACHE)
if(clang_path AND TARGET tacenda_command)
  set_tests_properties(package_installed PROPERTIES
    ENVIRONMENT "CXX=${clang_path};CMAKE_GENERATOR=${CMAKE_GENERATOR}")
endif()

add_custom_target(test_package)
if(TARGET tacenda_command)
  add_dependencies(test_package tacenda_command)
endif()
