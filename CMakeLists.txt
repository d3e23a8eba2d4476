cmake_minimum_required(VERSION 3.25)
project(hpclab LANGUAGES CXX)

option(HPCLAB_TESTS "Define the tests and the strict builds of the course's own code" OFF)
option(HPCLAB_LINT "Join each folder's sources into one unit, for clang-tidy" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")

# Designated initialisers leave members out on purpose.
set(warnings -Wall -Wextra -Wconversion -Wshadow -Wno-missing-field-initializers)
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:${warnings};-Wpedantic>")

# hpclab finds common/, the labs and its templates through this link.
file(MAKE_DIRECTORY "${CMAKE_BINARY_DIR}/share")
file(RELATIVE_PATH way_to_source "${CMAKE_BINARY_DIR}/share" "${CMAKE_SOURCE_DIR}")
file(CREATE_LINK "${way_to_source}" "${CMAKE_BINARY_DIR}/share/hpclab" SYMBOLIC)

# Most of clang-tidy's time for a small file goes into the standard headers. Its analyser looks into
# the included files only if the unit has such a name.
function(join_folders_for_lint target)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME name)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "UnifiedSource_${name}")
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${HPCLAB_LINT} UNITY_BUILD_MODE GROUP
    UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
endfunction()

add_subdirectory(autograder)
if(HPCLAB_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
