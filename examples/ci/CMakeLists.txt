cmake_minimum_required(VERSION 3.22)
project(checks LANGUAGES CXX)
enable_testing()

find_package(tacenda REQUIRED COMPONENTS policy)
add_executable(check_policy check_policy.cpp)
target_link_libraries(check_policy PRIVATE tacenda::policy)
add_test(NAME policy COMMAND check_policy)

find_program(tacenda_command tacenda REQUIRED)
add_test(NAME scenario COMMAND "${tacenda_command}" run --strict
  "${CMAKE_CURRENT_SOURCE_DIR}/salaries.jsonl")
