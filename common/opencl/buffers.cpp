// Traces buffers and copies. In a traced call each buffer is poisoned, and has a fence after it.

#include "opencl/buffers.hpp"

#include <cstring>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "opencl/device.hpp"
#include "opencl/oclgrind.hpp"
#include "opencl/queues.hpp"
#include "opencl/status.hpp"
#include "runtime/poison.hpp"
#include "runtime/request.hpp"
#include "runtime/wrap.hpp"

HPCLAB_USE_REAL(clCreateBuffer);
HPCLAB_USE_REAL(clCreateCommandQueue);
HPCLAB_USE_REAL(clEnqueueReadBuffer);
HPCLAB_USE_REAL(clReleaseCommandQueue);
HPCLAB_USE_REAL(clReleaseContext);
HPCLAB_USE_REAL(clReleaseMemObject);
HPCLAB_USE_REAL(clRetainContext);

namespace hpclab::opencl {
namespace {

// The tracer holds the only real reference to a fenced buffer, and one to its context.
struct FencedBuffer {
  cl_context context;
  std::size_t bytes;
  Stack made_at;
  int student_references = 1;
};

std::mutex buffers_mutex;
// Never destroyed: the destructor of a student's static object may still release a buffer.
auto& buffers = *new std::map<cl_mem, FencedBuffer>;

// Oclgrind would take a fence for a part of the buffer.
std::size_t fence_bytes() { return runs_in_oclgrind() ? 0 : device_fence_bytes; }

bool can_fence(cl_mem_flags flags, std::size_t bytes, const void* host) {
  constexpr cl_mem_flags unfit =
      CL_MEM_USE_HOST_PTR | CL_MEM_HOST_NO_ACCESS | CL_MEM_HOST_WRITE_ONLY;
  constexpr std::size_t most_bytes = std::size_t{1} << 30;
  return request().traced && bytes > 0 && bytes <= most_bytes && (flags & unfit) == 0 &&
         ((flags & CL_MEM_COPY_HOST_PTR) != 0) == (host != nullptr);
}

cl_mem create_fenced(cl_context context, cl_mem_flags flags, std::size_t bytes, const void* host,
                     cl_int* status) {
  std::vector<unsigned char> content(bytes + fence_bytes(), fence_poison);
  if (host != nullptr) {
    std::memcpy(content.data(), host, bytes);
  } else {
    std::memset(content.data(), device_poison, bytes);
  }
  cl_mem buffer = HPCLAB_REAL(clCreateBuffer)(context, flags | CL_MEM_COPY_HOST_PTR, content.size(),
                                              content.data(), status);
  if (buffer == nullptr) return nullptr;
  HPCLAB_REAL(clRetainContext)(context);
  const std::scoped_lock lock(buffers_mutex);
  buffers[buffer] = {context, bytes, current_stack()};
  return buffer;
}

std::optional<std::size_t> fenced_size(cl_mem buffer) {
  const std::scoped_lock lock(buffers_mutex);
  const auto found = buffers.find(buffer);
  return found == buffers.end() ? std::nullopt : std::optional(found->second.bytes);
}

void check_fence(cl_mem handle, const FencedBuffer& buffer) {
  cl_command_queue queue =
      HPCLAB_REAL(clCreateCommandQueue)(buffer.context, chosen_device(), 0, nullptr);
  std::vector<unsigned char> fence(device_fence_bytes);
  if (HPCLAB_REAL(clEnqueueReadBuffer)(queue, handle, CL_TRUE, buffer.bytes, fence.size(),
                                       fence.data(), 0, nullptr, nullptr) == CL_SUCCESS) {
    ledger::check_fence(fence, buffer.bytes, buffer.made_at);
  }
  HPCLAB_REAL(clReleaseCommandQueue)(queue);
}

struct Copy {
  std::string_view function;
  Phase phase;
  cl_mem buffer;
  std::size_t offset;
  std::size_t bytes;
};

cl_int trace_copy(const Copy& copy, cl_command_queue queue, Ordering ordering,
                  const std::function<cl_int(Ordering)>& enqueue) {
  // The fence would hide this error from the platform.
  const std::optional<std::size_t> size = fenced_size(copy.buffer);
  if (size && copy.offset + copy.bytes > *size) {
    return record(copy.function, CL_INVALID_VALUE,
                  "It copies " + std::to_string(copy.bytes) + " bytes at offset " +
                      std::to_string(copy.offset) + ", and the buffer has " +
                      std::to_string(*size) + ". Was that created in bytes?");
  }
  ledger::report_copy(copy.phase == Phase::upload ? EventKind::upload : EventKind::download,
                      copy.bytes);
  return record(copy.function, enqueue_in_phase(copy.phase, queue, ordering, enqueue));
}

}  // namespace

bool is_buffer(const void* handle) {
  return fenced_size(static_cast<cl_mem>(const_cast<void*>(handle))).has_value();
}

void check_fences() {
  const std::scoped_lock lock(buffers_mutex);
  for (const auto& [handle, buffer] : buffers) {
    if (request().traced && fence_bytes() > 0) check_fence(handle, buffer);
    if (buffer.student_references > 0) continue;
    HPCLAB_REAL(clReleaseMemObject)(handle);
    HPCLAB_REAL(clReleaseContext)(buffer.context);
  }
  std::erase_if(buffers, [](const auto& entry) { return entry.second.student_references == 0; });
}

HPCLAB_WRAP(clCreateBuffer)
(cl_context context, cl_mem_flags flags, std::size_t bytes, void* host, cl_int* status_out) {
  if ((flags & CL_MEM_COPY_HOST_PTR) != 0) {
    ledger::report_copy(EventKind::upload, bytes);
    delay_here(Phase::upload);
  }
  return record_creation("clCreateBuffer", status_out, [&](cl_int* status) {
    return can_fence(flags, bytes, host)
               ? create_fenced(context, flags, bytes, host, status)
               : HPCLAB_REAL(clCreateBuffer)(context, flags, bytes, host, status);
  });
}

HPCLAB_WRAP(clGetMemObjectInfo)
(cl_mem buffer, cl_mem_info name, std::size_t size, void* value, std::size_t* size_out) {
  const cl_int status = HPCLAB_REAL(clGetMemObjectInfo)(buffer, name, size, value, size_out);
  const std::optional<std::size_t> bytes = fenced_size(buffer);
  if (status == CL_SUCCESS && name == CL_MEM_SIZE && value != nullptr && bytes) {
    *static_cast<std::size_t*>(value) = *bytes;
  }
  return status;
}

HPCLAB_WRAP(clRetainMemObject)(cl_mem buffer) {
  ledger::retained(buffer);
  const std::scoped_lock lock(buffers_mutex);
  const auto found = buffers.find(buffer);
  if (found == buffers.end()) return HPCLAB_REAL(clRetainMemObject)(buffer);
  ++found->second.student_references;
  return CL_SUCCESS;
}

HPCLAB_WRAP(clReleaseMemObject)(cl_mem buffer) {
  constexpr std::string_view function = "clReleaseMemObject";
  ledger::released(buffer);
  const std::scoped_lock lock(buffers_mutex);
  const auto found = buffers.find(buffer);
  if (found == buffers.end()) return record(function, HPCLAB_REAL(clReleaseMemObject)(buffer));
  if (found->second.student_references == 0) {
    return record(function, CL_INVALID_MEM_OBJECT, "It was already released.");
  }
  --found->second.student_references;
  return CL_SUCCESS;
}

HPCLAB_WRAP(clEnqueueWriteBuffer)
(cl_command_queue queue, cl_mem buffer, cl_bool blocking, std::size_t offset, std::size_t bytes,
 const void* host, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return trace_copy({"clEnqueueWriteBuffer", Phase::upload, buffer, offset, bytes}, queue,
                    {wait_count, wait_list, event}, [&](Ordering order) {
                      return HPCLAB_REAL(clEnqueueWriteBuffer)(queue, buffer, blocking, offset,
                                                               bytes, host, order.wait_count,
                                                               order.wait_list, order.event);
                    });
}

HPCLAB_WRAP(clEnqueueReadBuffer)
(cl_command_queue queue, cl_mem buffer, cl_bool blocking, std::size_t offset, std::size_t bytes,
 void* host, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return trace_copy({"clEnqueueReadBuffer", Phase::download, buffer, offset, bytes}, queue,
                    {wait_count, wait_list, event}, [&](Ordering order) {
                      return HPCLAB_REAL(clEnqueueReadBuffer)(queue, buffer, blocking, offset,
                                                              bytes, host, order.wait_count,
                                                              order.wait_list, order.event);
                    });
}

}  // namespace hpclab::opencl
