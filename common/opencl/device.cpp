// A call that computes on an OpenCL device. Whatever platform and type of device the student's code
// asks for, it is given the device that the grader chose.

#include "opencl/device.hpp"

#include <string>
#include <vector>

#include "opencl/buffers.hpp"
#include "opencl/queues.hpp"
#include "opencl/status.hpp"
#include "runtime/activity.hpp"
#include "runtime/cluster.hpp"
#include "runtime/device.hpp"
#include "runtime/ranks.hpp"
#include "runtime/request.hpp"
#include "runtime/wrap.hpp"

namespace hpclab::opencl {
namespace {

cl_platform_id platform = nullptr;
cl_device_id the_device = nullptr;
std::vector<cl_device_id> visible_devices;
std::size_t chosen_number = 0;

template <typename Handle>
cl_int answer_with(Handle only, cl_uint room, Handle* handles, cl_uint* count) {
  if (handles == nullptr ? count == nullptr : room == 0) return CL_INVALID_VALUE;
  if (handles != nullptr) handles[0] = only;
  if (count != nullptr) *count = 1;
  return CL_SUCCESS;
}

using ContextCallback = void(CL_CALLBACK*)(const char*, const void*, std::size_t, void*);

}  // namespace

const std::vector<cl_device_id>& node_devices() { return visible_devices; }

void choose_device(std::size_t number) {
  chosen_number = number;
  the_device = visible_devices.at(number);
}

cl_device_id chosen_device() { return the_device; }

void note_device() {
  if (!ranks::uses_mpi()) return;
  activity::note_device(static_cast<int>(chosen_number), static_cast<int>(visible_devices.size()));
}

HPCLAB_WRAP(clGetPlatformIDs)(cl_uint room, cl_platform_id* platforms, cl_uint* count) {
  return record("clGetPlatformIDs", answer_with(platform, room, platforms, count));
}

HPCLAB_WRAP(clGetDeviceIDs)
(cl_platform_id asked, cl_device_type /*type*/, cl_uint room, cl_device_id* devices,
 cl_uint* count) {
  if (asked != nullptr && asked != platform) return record("clGetDeviceIDs", CL_INVALID_PLATFORM);
  return record("clGetDeviceIDs", answer_with(the_device, room, devices, count));
}

HPCLAB_WRAP(clCreateContext)
(const cl_context_properties* properties, cl_uint count, const cl_device_id* devices,
 ContextCallback notify, void* data, cl_int* status_out) {
  return record_creation("clCreateContext", status_out, [&](cl_int* status) {
    return HPCLAB_REAL(clCreateContext)(properties, count, devices, notify, data, status);
  });
}

HPCLAB_WRAP(clCreateContextFromType)
(const cl_context_properties* /*properties*/, cl_device_type /*type*/, ContextCallback notify,
 void* data, cl_int* status_out) {
  return record_creation("clCreateContextFromType", status_out, [&](cl_int* status) {
    return HPCLAB_REAL(clCreateContext)(nullptr, 1, &the_device, notify, data, status);
  });
}

HPCLAB_WRAP(clRetainContext)(cl_context context) {
  ledger::retained(context);
  return record("clRetainContext", HPCLAB_REAL(clRetainContext)(context));
}

HPCLAB_WRAP(clReleaseContext)(cl_context context) {
  ledger::released(context);
  return record("clReleaseContext", HPCLAB_REAL(clReleaseContext)(context));
}

}  // namespace hpclab::opencl

namespace hpclab::device {
namespace {

std::vector<cl_device_id> devices_like(cl_device_id device) {
  cl_device_type type = 0;
  cl_uint count = 0;
  clGetDeviceInfo(device, CL_DEVICE_TYPE, sizeof type, &type, nullptr);
  type &= ~cl_device_type{CL_DEVICE_TYPE_DEFAULT};
  opencl::HPCLAB_REAL(clGetDeviceIDs)(opencl::platform, type, 0, nullptr, &count);
  std::vector<cl_device_id> devices(count);
  opencl::HPCLAB_REAL(clGetDeviceIDs)(opencl::platform, type, count, devices.data(), nullptr);
  return devices;
}

}  // namespace

// The address is "PLATFORM.DEVICE", both as indices.
void start(std::string_view address) {
  const auto platform_index = static_cast<cl_uint>(std::stoul(std::string(address)));
  const auto device_index =
      static_cast<cl_uint>(std::stoul(std::string(address.substr(address.find('.') + 1))));
  std::vector<cl_platform_id> platforms(platform_index + 1);
  std::vector<cl_device_id> devices(device_index + 1);
  opencl::HPCLAB_REAL(clGetPlatformIDs)(platform_index + 1, platforms.data(), nullptr);
  opencl::platform = platforms.back();
  opencl::HPCLAB_REAL(clGetDeviceIDs)(opencl::platform, CL_DEVICE_TYPE_ALL, device_index + 1,
                                      devices.data(), nullptr);
  const std::size_t copies = cluster::is_pretended() ? cluster::devices_on_a_pretended_node : 1;
  opencl::visible_devices = cluster::shows_all_devices() ? devices_like(devices.back())
                                                         : std::vector(copies, devices.back());
  opencl::choose_device(0);
}

void before_call(const Case& /*loaded*/) {}

void wait_until_idle() { opencl::finish_queues(); }

void after_call() {
  opencl::check_fences();
  ledger::report_live_objects();
}

}  // namespace hpclab::device
