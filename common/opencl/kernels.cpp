// Traces kernels: their arguments and their launches.

#include <string>

#include "opencl/buffers.hpp"
#include "opencl/device.hpp"
#include "opencl/oclgrind.hpp"
#include "opencl/queues.hpp"
#include "opencl/status.hpp"
#include "runtime/request.hpp"
#include "runtime/wrap.hpp"

namespace hpclab::opencl {
namespace {

struct Range {
  cl_uint dimensions;
  const std::size_t* global;
  const std::size_t* local;  // null when the platform chooses
};

std::size_t product(const std::size_t* sizes, cl_uint dimensions) {
  std::size_t items = 1;
  for (cl_uint i = 0; i < dimensions; ++i) items *= sizes[i];
  return items;
}

std::string work_group_hint(cl_kernel kernel, const Range& range) {
  if (range.local == nullptr) return {};
  std::size_t limit = 0;
  clGetKernelWorkGroupInfo(kernel, chosen_device(), CL_KERNEL_WORK_GROUP_SIZE, sizeof(limit),
                           &limit, nullptr);
  const std::size_t items = product(range.local, range.dimensions);
  if (items > limit) {
    return "A work-group of " + std::to_string(items) + " is above this device's limit of " +
           std::to_string(limit) + ".";
  }
  for (cl_uint i = 0; i < range.dimensions; ++i) {
    if (range.local[i] != 0 && range.global[i] % range.local[i] != 0) {
      return "The global size, " + std::to_string(range.global[i]) +
             ", is not a multiple of the local size, " + std::to_string(range.local[i]) + ".";
    }
  }
  return {};
}

void report_launch(const Range& range) {
  const std::size_t items = product(range.global, range.dimensions);
  const std::size_t group = range.local == nullptr ? 0 : product(range.local, range.dimensions);
  ledger::report_launch(group == 0 ? items : (items + group - 1) / group, group, current_stack());
}

}  // namespace

HPCLAB_WRAP(clCreateKernel)(cl_program program, const char* name, cl_int* status_out) {
  return record_creation("clCreateKernel", status_out, [&](cl_int* status) {
    return HPCLAB_REAL(clCreateKernel)(program, name, status);
  });
}

HPCLAB_WRAP(clRetainKernel)(cl_kernel kernel) {
  ledger::retained(kernel);
  return record("clRetainKernel", HPCLAB_REAL(clRetainKernel)(kernel));
}

HPCLAB_WRAP(clReleaseKernel)(cl_kernel kernel) {
  ledger::released(kernel);
  return record("clReleaseKernel", HPCLAB_REAL(clReleaseKernel)(kernel));
}

HPCLAB_WRAP(clSetKernelArg)(cl_kernel kernel, cl_uint index, std::size_t bytes, const void* value) {
  if (request().traced && is_buffer(value)) {
    emit(EventKind::fault,
         "gives clSetKernelArg a buffer itself, but it takes the variable's address. Is a & "
         "missing?",
         current_stack());
    return CL_INVALID_MEM_OBJECT;
  }
  const cl_int status = HPCLAB_REAL(clSetKernelArg)(kernel, index, bytes, value);
  if (status != CL_INVALID_ARG_SIZE) return record("clSetKernelArg", status);
  return record("clSetKernelArg", status,
                "Argument " + std::to_string(index) + " was given " + std::to_string(bytes) +
                    " bytes. Does the host's type match the kernel's? An int has 4, a ulong 8, and "
                    "a buffer takes sizeof(cl_mem).");
}

HPCLAB_WRAP(clEnqueueNDRangeKernel)
(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const std::size_t* offset,
 const std::size_t* global, const std::size_t* local, cl_uint wait_count, const cl_event* wait_list,
 cl_event* event) {
  if (must_skip_kernels()) return clEnqueueMarkerWithWaitList(queue, wait_count, wait_list, event);
  note_device();
  const cl_int status =
      enqueue_in_phase(Phase::compute, queue, {wait_count, wait_list, event}, [&](Ordering order) {
        return HPCLAB_REAL(clEnqueueNDRangeKernel)(queue, kernel, dimensions, offset, global, local,
                                                   order.wait_count, order.wait_list, order.event);
      });
  const Range range{dimensions, global, local};
  if (status == CL_SUCCESS && request().traced && global != nullptr) {
    report_launch(range);
    if (runs_in_oclgrind()) simulate_launch(queue, kernel, product(global, dimensions));
  }
  const bool bad_group =
      status == CL_INVALID_WORK_GROUP_SIZE || status == CL_INVALID_WORK_ITEM_SIZE;
  return record("clEnqueueNDRangeKernel", status, bad_group ? work_group_hint(kernel, range) : "");
}

}  // namespace hpclab::opencl
