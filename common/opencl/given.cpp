// The set-up that later labs give their students. Its calls are traced like theirs.

#include <fstream>
#include <map>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>

#include "opencl/api.hpp"
// The API's version comes from the header above.
#include "hpclab/opencl.hpp"
#include "opencl/device.hpp"
#include "runtime/activity.hpp"
#include "runtime/cluster.hpp"

namespace hpclab {
namespace {

void require(cl_int status) {
  if (status != CL_SUCCESS) throw std::runtime_error("OpenCL error " + std::to_string(status));
}

}  // namespace

inline namespace given {

int opencl_device_count() { return static_cast<int>(opencl::node_devices().size()); }

void opencl_set_device(int number) {
  if (number < 0 || number >= opencl_device_count()) {
    throw std::out_of_range(cluster::explain_missing_device(number, opencl_device_count()));
  }
  activity::note_choice();
  opencl::choose_device(static_cast<std::size_t>(number));
}

cl_device_id opencl_device() { return opencl::chosen_device(); }

cl_context opencl_context() {
  static std::map<cl_device_id, cl_context> contexts;
  opencl::note_device();
  cl_device_id device = opencl_device();
  cl_context& context = contexts[device];
  cl_int status = CL_SUCCESS;
  if (context == nullptr) context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, &status);
  require(status);
  return context;
}

cl_program opencl_program(const char* file) {
  static std::map<std::pair<cl_device_id, std::string>, cl_program> programs;
  cl_device_id device = opencl_device();
  if (programs.contains({device, file})) return programs.at({device, file});
  std::ostringstream stream;
  if (!(stream << std::ifstream(file).rdbuf())) {
    throw std::runtime_error(std::string("cannot read ") + file);
  }
  const std::string source = stream.str();
  const char* text = source.c_str();
  cl_int status = CL_SUCCESS;
  cl_program program = clCreateProgramWithSource(opencl_context(), 1, &text, nullptr, &status);
  require(status);
  require(clBuildProgram(program, 1, &device, "", nullptr, nullptr));
  return programs[{device, file}] = program;
}

}  // namespace given
}  // namespace hpclab
