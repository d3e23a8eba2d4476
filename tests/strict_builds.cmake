# hpclab compiles common/, the labs and the solutions on the user's machine, where a warning must
# not stop anyone. They are compiled here too, with warnings as errors, and for clang-tidy.

find_package(OpenCL REQUIRED)
set(MPI_CXX_SKIP_MPICXX ON)
find_package(MPI REQUIRED COMPONENTS CXX)
find_package(CUDAToolkit QUIET)

set(root "${CMAKE_SOURCE_DIR}")
# Like hpclab, this compiles each folder as one unit, which also spares clang-tidy most of its time.
# clang's analyser looks into the included files only if the unit has such a name.
function(add_units list)
  foreach(folder IN LISTS ARGN)
    file(GLOB parts CONFIGURE_DEPENDS "${root}/common/${folder}/*.cpp")
    list(TRANSFORM parts REPLACE ".+" "#include \"\\0\"  // NOLINT(bugprone-suspicious-include)\n")
    list(JOIN parts "" text)
    set(unit "${CMAKE_CURRENT_BINARY_DIR}/UnifiedSource-${list}-${folder}.cpp")
    file(CONFIGURE OUTPUT "${unit}" CONTENT "${text}")
    list(APPEND ${list} "${unit}")
  endforeach()
  set(${list} ${${list}} PARENT_SCOPE)
endfunction()

add_units(emulated emulator whole_program cuda)
add_library(strict-emulator OBJECT ${emulated})
target_include_directories(strict-emulator PRIVATE "${root}/common")
target_include_directories(strict-emulator SYSTEM PRIVATE "${root}/common/cuda_include")
add_library(strict-cuda-headers OBJECT emulator/headers/all.cpp)
target_include_directories(strict-cuda-headers PRIVATE "${root}/common/cuda_include")

file(GLOB native CONFIGURE_DEPENDS "${root}/common/probes/*.cpp")
file(GLOB folders CONFIGURE_DEPENDS RELATIVE "${root}/common" "${root}/common/*")
list(REMOVE_ITEM folders cuda_include emulator hpclab probes whole_program)
if(NOT CUDAToolkit_FOUND)
  list(REMOVE_ITEM folders cuda)
  list(FILTER native EXCLUDE REGEX "/probes/cuda")
endif()
add_units(native ${folders})
add_library(strict-common OBJECT ${native})
target_include_directories(strict-common PUBLIC "${root}/common")
target_include_directories(strict-common SYSTEM PUBLIC ${CUDAToolkit_INCLUDE_DIRS})
target_link_libraries(strict-common PUBLIC OpenCL::OpenCL MPI::MPI_CXX)

file(GLOB lab_files CONFIGURE_DEPENDS "${root}/lab*/lab.toml")
foreach(lab_file IN LISTS lab_files)
  cmake_path(GET lab_file PARENT_PATH folder)
  cmake_path(GET folder FILENAME lab)
  file(GLOB lab_sources CONFIGURE_DEPENDS
    "${folder}/*.cpp" "${folder}/example/*.cpp" "${root}/solutions/${lab}/*.cpp")
  add_library(strict-${lab} OBJECT ${lab_sources})
  target_include_directories(strict-${lab} PRIVATE "${folder}")
  target_link_libraries(strict-${lab} PRIVATE strict-common)
  if(NOT CUDAToolkit_NVCC_EXECUTABLE)
    continue()
  endif()

  string(REGEX REPLACE "^lab[0-9]+_" "" problem "${lab}")
  file(GLOB cuda_sources CONFIGURE_DEPENDS
    "${folder}/example/*.cu" "${root}/solutions/${lab}/*.cu" "${root}/benchmarks/${problem}.cu")
  list(JOIN warnings "," host_warnings)
  foreach(source IN LISTS cuda_sources)
    cmake_path(GET source STEM name)
    add_custom_command(OUTPUT "${lab}-${name}.o"
      COMMAND "${CUDAToolkit_NVCC_EXECUTABLE}" -std=c++17 -Werror all-warnings
        -Xcompiler "${host_warnings},-Werror,-fopenmp" "-I${root}/common" "-I${folder}"
        "-I${root}/solutions/${lab}" -c "${source}" -o "${lab}-${name}.o"
      DEPENDS "${source}" VERBATIM)
    list(APPEND cuda_objects "${lab}-${name}.o")
  endforeach()
endforeach()
add_custom_target(strict-cuda ALL DEPENDS ${cuda_objects})
