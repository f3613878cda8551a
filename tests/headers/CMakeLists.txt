# In each mode the headers are compiled in one unit, and linked with a second copy of it, which finds
# any definition that is not inline. With the option, each public one is also compiled alone, in each
# mode, seeing only the component that it belongs to.

option(TACENDA_CHECK_EACH_HEADER "Compile each public header in a unit of its own" OFF)

set(internal "^tacenda/((bridge|records|search|storage|text|work)|.*/(detail|rules))/")
file(CONFIGURE OUTPUT main.cpp CONTENT "int main() {}\n")
add_custom_target(test_headers)

# The policy component has no folder of its own: its headers are among those of tacenda::tacenda.
set(components ${tacenda_available})
list(REMOVE_ITEM components policy compiled)

set(all_includes "")
set(public_includes "")
foreach(component IN LISTS components)
  set(folder "${PROJECT_SOURCE_DIR}/${tacenda_${component}_headers}")
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*.hpp")
  set(units "")
  foreach(header IN LISTS headers)
    string(APPEND all_includes "#include <${header}>\n")
    if(NOT header MATCHES "${internal}")
      string(APPEND public_includes "#include <${header}>\n")
      file(CONFIGURE OUTPUT "${header}.cpp" CONTENT "#include <${header}>\n")
      list(APPEND units "${CMAKE_CURRENT_BINARY_DIR}/${header}.cpp")
    endif()
  endforeach()
  if(units AND TACENDA_CHECK_EACH_HEADER)
    foreach(target IN ITEMS headers_${component} declarations_${component})
      add_library(${target} OBJECT ${units})
      target_link_libraries(${target} PRIVATE tacenda::${component})
      add_dependencies(test_headers ${target})
    endforeach()
    target_compile_definitions(declarations_${component} PRIVATE TACENDA_SEPARATE_COMPILATION)
  endif()
endforeach()

function(tacenda_link_twice mode includes)
  file(CONFIGURE OUTPUT ${mode}.cpp CONTENT "${includes}")
  add_library(${mode}_unit OBJECT "${CMAKE_CURRENT_BINARY_DIR}/${mode}.cpp")
  target_link_libraries(${mode}_unit PRIVATE ${ARGN})
  add_custom_command(OUTPUT ${mode}_copy.o DEPENDS ${mode}_unit $<TARGET_OBJECTS:${mode}_unit>
    COMMAND "${CMAKE_COMMAND}" -E copy $<TARGET_OBJECTS:${mode}_unit> ${mode}_copy.o)
  add_executable(${mode}_twice "${CMAKE_CURRENT_BINARY_DIR}/main.cpp"
    $<TARGET_OBJECTS:${mode}_unit> ${mode}_copy.o)
  target_link_libraries(${mode}_twice PRIVATE ${ARGN})
  add_dependencies(test_headers ${mode}_twice)
  add_test(NAME ${mode}_links_in_two_units COMMAND ${mode}_twice)
endfunction()
tacenda_link_twice(header_only "${all_includes}" ${tacenda_libraries})
tacenda_link_twice(separate "${public_includes}" ${tacenda_libraries} tacenda::compiled)

add_test(NAME mixed_modes_do_not_link COMMAND "${CMAKE_CXX_COMPILER}" main.cpp -o mixed
  $<TARGET_OBJECTS:header_only_unit> $<TARGET_OBJECTS:separate_unit>)
set_tests_properties(mixed_modes_do_not_link PROPERTIES PASS_REGULAR_EXPRESSION
  "(multiple definition|duplicate symbol)[^\n]*define_TACENDA_SEPARATE_COMPILATION_in_every_unit")

add_test(NAME public_headers_are_light COMMAND "${CMAKE_COMMAND}" "-Dcompiler=${CMAKE_CXX_COMPILER}"
  "-Dfolders=$<TARGET_PROPERTY:separate_unit,INCLUDE_DIRECTORIES>" "-Dinternal=${internal}"
  -Dunit=separate.cpp -P "${CMAKE_CURRENT_SOURCE_DIR}/light.cmake")

foreach(script IN ITEMS policy_includes directions layers)
  add_test(NAME headers_${script} COMMAND "${CMAKE_COMMAND}" "-Dsource_dir=${PROJECT_SOURCE_DIR}"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/${script}.cmake")
endforeach()
