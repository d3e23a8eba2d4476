// Traces the making of programs, and shows the log of a build that fails.

#include <sstream>
#include <string>

#include "opencl/device.hpp"
#include "opencl/source.hpp"
#include "opencl/status.hpp"
#include "runtime/request.hpp"
#include "runtime/wrap.hpp"

namespace hpclab::opencl {
namespace {

// Platforms call the source "<kernel>", "<source>" or by the path of a temporary .cl file.
std::string with_source_name(std::string line, const std::string& name) {
  for (const std::string_view ending : {"<kernel>:", "<source>:", ".cl:"}) {
    const std::size_t found = line.find(ending);
    if (found == std::string::npos) continue;
    const std::size_t start = ending.front() == '<' ? found : line.find('/');
    if (start <= found) return line.replace(start, found + ending.size() - 1 - start, name);
  }
  return line;
}

void report_build_log(cl_program program) {
  std::istringstream log(text_info([&](auto... rest) {
    return clGetProgramBuildInfo(program, chosen_device(), CL_PROGRAM_BUILD_LOG, rest...);
  }));
  const Source source = source_of(program);
  const std::string name =
      source.file.empty() || source.lines_before > 0 ? "<kernel source>" : source.file;
  emit(EventKind::detail, "The build log says:");
  for (std::string line; std::getline(log, line);) {
    if (!line.empty()) emit(EventKind::detail, "  " + with_source_name(line, name));
  }
}

}  // namespace

HPCLAB_WRAP(clCreateProgramWithSource)
(cl_context context, cl_uint count, const char** strings, const std::size_t* lengths,
 cl_int* status_out) {
  return record_creation("clCreateProgramWithSource", status_out, [&](cl_int* status) {
    return HPCLAB_REAL(clCreateProgramWithSource)(context, count, strings, lengths, status);
  });
}

HPCLAB_WRAP(clBuildProgram)
(cl_program program, cl_uint count, const cl_device_id* devices, const char* options,
 void(CL_CALLBACK* notify)(cl_program, void*), void* data) {
  delay_here(Phase::setup);
  const cl_int status =
      record("clBuildProgram",
             HPCLAB_REAL(clBuildProgram)(program, count, devices, options, notify, data));
  if (status == CL_BUILD_PROGRAM_FAILURE) report_build_log(program);
  return status;
}

HPCLAB_WRAP(clRetainProgram)(cl_program program) {
  ledger::retained(program);
  return record("clRetainProgram", HPCLAB_REAL(clRetainProgram)(program));
}

HPCLAB_WRAP(clReleaseProgram)(cl_program program) {
  ledger::released(program);
  return record("clReleaseProgram", HPCLAB_REAL(clReleaseProgram)(program));
}

}  // namespace hpclab::opencl
