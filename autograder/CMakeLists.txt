find_package(fmt REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(CLI11 REQUIRED)
foreach(name csv md cmark-gfm-extensions cmark-gfm png gif)
  find_library(${name}_library ${name} REQUIRED)
  list(APPEND c_libraries "${${name}_library}")
endforeach()

# The grader's time goes into waiting for compilers and programs. More optimisation would only
# lengthen a student's first build.
add_compile_options(-Og)

add_executable(hpclab-guard execute/guard.cpp)
target_include_directories(hpclab-guard PRIVATE .)
set_target_properties(hpclab-guard PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/libexec")
# It starts once for every child, and loading libstdc++ would double that time.
target_link_options(hpclab-guard PRIVATE -static-libstdc++ -static-libgcc)

# This part does compute: it reads all the headers of each CUDA file.
file(GLOB emulate_sources CONFIGURE_DEPENDS emulate/*.cpp)
list(FILTER emulate_sources EXCLUDE REGEX "/main\\.cpp$")
add_library(emulate STATIC ${emulate_sources})
target_include_directories(emulate PUBLIC . ../common)
target_compile_options(emulate PRIVATE -O2)
add_executable(hpclab-nvcc emulate/main.cpp)
target_link_libraries(hpclab-nvcc PRIVATE emulate)
set_target_properties(hpclab-nvcc PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/libexec")

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
list(FILTER sources EXCLUDE REGEX "/(cli/main|execute/guard|emulate/[a-z_]+)\\.cpp$")
add_library(autograder STATIC ${sources})
target_include_directories(autograder PUBLIC . ../common)
target_link_libraries(autograder
  PUBLIC fmt::fmt tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json
  PRIVATE ${c_libraries})
target_precompile_headers(autograder PRIVATE
  <algorithm> <chrono> <filesystem> <functional> <map> <optional> <string> <variant> <vector>
  <fmt/core.h>)
add_dependencies(autograder hpclab-guard hpclab-nvcc)
join_folders_for_lint(autograder)
join_folders_for_lint(emulate)

add_executable(hpclab cli/main.cpp)
target_link_libraries(hpclab PRIVATE autograder CLI11::CLI11)
