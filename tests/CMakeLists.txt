# Three suites, the fuzzer and the benchmarks. Each takes every source in its folder.
find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

if(NOT WIN32)  # There, DLLs and maps lie beside a program.
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endif()

hollowgate_library(support server_app client_cli)
set_source_files_properties(support/paths.cpp PROPERTIES
  COMPILE_DEFINITIONS HOLLOWGATE_SOURCE="${PROJECT_SOURCE_DIR}")

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
  # It suspects each helper that takes a temporary and returns a reference into the test's fixture.
  target_compile_options(tests_support PUBLIC -Wno-dangling-reference)
endif()

set(other_system linux windows)
list(REMOVE_ITEM other_system ${system})

# Makes the program `folder`_tests of the sources under `folder`, and gives its tests that label
# and the properties in the further arguments.
function(hollowgate_suite folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX /${other_system}/[^/]*$)
  add_executable(${folder}_tests ${sources})
  set_target_properties(${folder}_tests PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source ${sources})
    get_filename_component(group ${source} DIRECTORY)
    file(RELATIVE_PATH group ${CMAKE_CURRENT_SOURCE_DIR} ${group})
    string(MAKE_C_IDENTIFIER ${group} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  target_link_libraries(${folder}_tests tests_support GTest::gmock GTest::gtest_main rapidcheck)
  # Tests compile in half the time this way, and the code under test is optimised all the same.
  target_compile_options(${folder}_tests PRIVATE -O0)
  add_dependencies(${folder}_tests hollowgate-server hollowgate-cli)
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS ${folder} ${ARGN})
endfunction()

hollowgate_library(fuzz tests_support)
if(HOLLOWGATE_FUZZER)
  add_executable(fuzzer fuzz/main/main.cpp)
  target_link_libraries(fuzzer tests_fuzz -fsanitize=fuzzer)
else()
  hollowgate_library(fuzz/main tests_fuzz)  # So that it is compiled and linted all the same.
endif()

hollowgate_suite(unit)
target_link_libraries(unit_tests tests_fuzz)
if(WIN32)
  # The other suites drive programs from outside, with Linux's tools. tests/wine does that here.
  target_sources(unit_tests PRIVATE $<TARGET_OBJECTS:manifest>)
  target_compile_options(unit_tests PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
  return()
endif()

hollowgate_suite(integration)
add_dependencies(integration_tests hollowgate-server-manual hollowgate-cli-manual)  # To install.
if(HOLLOWGATE_WINDOW)
  # Software OpenGL takes every core.
  hollowgate_suite(window RUN_SERIAL ON)
  target_link_libraries(window_tests tests_fuzz PkgConfig::sdl common_platform_display
    client_scenes_labyrinth client_scenes_designborne)
  add_dependencies(window_tests hollowgate)
endif()

find_package(benchmark REQUIRED)
hollowgate_program(benchmarks bench tests_support benchmark::benchmark_main)
