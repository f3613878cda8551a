# One program, left out of the default build because optimising it is slow.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
tacenda_program(bench HEADER_ONLY ${sources})
tacenda_optimise(bench)
set_target_properties(bench PROPERTIES EXCLUDE_FROM_ALL ON)
target_include_directories(bench PRIVATE . "${PROJECT_SOURCE_DIR}/tests")
target_compile_definitions(bench PRIVATE NDEBUG TACENDA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(bench PRIVATE PkgConfig::httplib)
