find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
add_executable(hpclab-tests ${sources})
target_include_directories(hpclab-tests PRIVATE . ../lab2_hybrid_automaton)
target_link_libraries(hpclab-tests PRIVATE autograder emulate GTest::gmock_main)
target_precompile_headers(hpclab-tests PRIVATE
  <filesystem> <fmt/core.h> <gmock/gmock.h> <nlohmann/json.hpp>)
add_dependencies(hpclab-tests hpclab)
join_folders_for_lint(hpclab-tests)

# Scoring speed needs the machine to itself.
set(alone "Alone*")
gtest_discover_tests(hpclab-tests TEST_FILTER "-${alone}" NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST
  PROPERTIES TIMEOUT 300)
gtest_discover_tests(hpclab-tests TEST_FILTER "${alone}" NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST
  PROPERTIES TIMEOUT 600 RUN_SERIAL ON)

include(strict_builds.cmake)
