# The library's targets, tacenda::<name>. Both the source tree and the installed package read this
# table, so dependencies are looked for on the machine that uses them.

include("${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/component.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/compiled.cmake")

tacenda_component(concepts HEADERS concepts/include NEEDS boost)
tacenda_component(policy HEADERS include USES concepts)
tacenda_component(tacenda HEADERS include USES policy NEEDS range_v3 utf8proc stemmer threads
  LACKS ${tacenda_compiler_lacks})

tacenda_component(in_memory USES concepts NEEDS threads)
tacenda_component(sql USES concepts)
tacenda_component(sqlite USES sql NEEDS sqlite threads)
tacenda_component(postgres USES sql NEEDS libpq threads)
tacenda_component(botan USES concepts NEEDS botan)
tacenda_component(filesystem USES concepts NEEDS threads)
tacenda_component(http USES concepts NEEDS botan curl nlohmann_json threads)
tacenda_component(vault USES http)
tacenda_component(gcp_kms USES http)
tacenda_component(aws_kms USES http)
tacenda_component(json USES concepts NEEDS nlohmann_json)
tacenda_component(slack USES tacenda json NEEDS libzip)
tacenda_component(jsonl USES tacenda json)
tacenda_component(yaml USES tacenda NEEDS yaml_cpp)
tacenda_component(tools USES tacenda json)
tacenda_component(cxx17 USES tools sqlite botan)

tacenda_compiled_component()

# tacenda_add_cxx17(<name> [COMPILED])
#
# Defines a static library for a C++17 host to link. Its one unit is C++20, and nothing else is.
# With COMPILED it uses tacenda::compiled, as it must if other units of the host do.
function(tacenda_add_cxx17 name)
  cmake_parse_arguments(PARSE_ARGV 1 arg COMPILED "" "")
  if(NOT TARGET tacenda::cxx17)
    message(FATAL_ERROR "tacenda::cxx17 is unavailable: it needs tools, sqlite and botan.")
  endif()
  get_target_property(folder tacenda::cxx17 INTERFACE_INCLUDE_DIRECTORIES)
  add_library(${name} STATIC "${folder}/tacenda/cxx17/memory.cpp")
  target_include_directories(${name} SYSTEM INTERFACE "${folder}")
  target_compile_features(${name} INTERFACE cxx_std_17)
  target_link_libraries(${name} PRIVATE tacenda::cxx17)
  if(arg_COMPILED)
    target_link_libraries(${name} PRIVATE tacenda::compiled)
  endif()
  set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
endfunction()
