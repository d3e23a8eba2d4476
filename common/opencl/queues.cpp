// Traces command queues, and puts delays into them.

#include "opencl/queues.hpp"

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "opencl/status.hpp"
#include "runtime/activity.hpp"
#include "runtime/request.hpp"
#include "runtime/wrap.hpp"

HPCLAB_USE_REAL(clFinish);
HPCLAB_USE_REAL(clGetEventProfilingInfo);
HPCLAB_USE_REAL(clReleaseCommandQueue);

namespace hpclab::opencl {
namespace {

std::mutex queues_mutex;
// The student's references to each queue. The last real release waits for finish_queues(), since
// releasing a queue does not wait for its commands. Never destroyed, for static objects' sake.
auto& queues = *new std::map<cl_command_queue, int>;

std::thread delay_thread;
cl_event delayed_event = nullptr;

cl_command_queue remember(cl_command_queue queue) {
  const std::scoped_lock lock(queues_mutex);
  if (queue != nullptr) queues[queue] = 1;
  return queue;
}

cl_event make_gate(cl_command_queue queue) {
  cl_context context = nullptr;
  clGetCommandQueueInfo(queue, CL_QUEUE_CONTEXT, sizeof(cl_context), &context, nullptr);
  return context == nullptr ? nullptr : clCreateUserEvent(context, nullptr);
}

// The device's clock is another than the host's, but both know when the command was queued.
std::optional<activity::Span> span_of(cl_event event, double queued_s) {
  std::array<cl_ulong, 3> times{};
  const std::array<cl_profiling_info, 3> names = {
      CL_PROFILING_COMMAND_QUEUED, CL_PROFILING_COMMAND_START, CL_PROFILING_COMMAND_END};
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (HPCLAB_REAL(clGetEventProfilingInfo)(event, names[i], sizeof(cl_ulong), &times[i],
                                             nullptr) != CL_SUCCESS) {
      return std::nullopt;
    }
  }
  const auto on_host = [&](cl_ulong time) {
    return queued_s + static_cast<double>(static_cast<cl_long>(time - times[0])) / 1e9;
  };
  return activity::Span{on_host(times[1]), on_host(times[2])};
}

cl_int enqueue_on_timeline(Phase phase, Ordering ordering,
                           const std::function<cl_int(Ordering)>& enqueue) {
  cl_event own = nullptr;
  if (ordering.event == nullptr) ordering.event = &own;
  const double queued_s = activity::now();
  const cl_int status = enqueue(ordering);
  if (status != CL_SUCCESS) return status;
  if (own == nullptr) clRetainEvent(*ordering.event);
  const std::shared_ptr<_cl_event> event(*ordering.event, clReleaseEvent);
  activity::note_span(phase, queued_s, 0, [=] { return span_of(event.get(), queued_s); });
  return status;
}

}  // namespace

cl_int enqueue_in_phase(Phase phase, cl_command_queue queue, Ordering ordering,
                        const std::function<cl_int(Ordering)>& enqueue) {
  if (request().timeline) return enqueue_on_timeline(phase, ordering, enqueue);
  if (!claim_delay(phase)) {
    const cl_int status = enqueue(ordering);
    if (must_wait_after(phase)) HPCLAB_REAL(clFinish)(queue);
    return status;
  }
  cl_event gate = make_gate(queue);
  std::vector<cl_event> wait_list(ordering.wait_list, ordering.wait_list + ordering.wait_count);
  wait_list.push_back(gate);
  delay_thread = std::thread([gate] {
    serve_delay();
    clSetUserEventStatus(gate, CL_COMPLETE);
    clReleaseEvent(gate);
  });
  const cl_int status = enqueue({ordering.wait_count + 1, wait_list.data(), ordering.event});
  if (status == CL_SUCCESS && ordering.event != nullptr) {
    delayed_event = *ordering.event;
    clRetainEvent(delayed_event);
  }
  return status;
}

void finish_queues() {
  if (delay_thread.joinable()) delay_thread.join();
  if (delayed_event != nullptr) clReleaseEvent(delayed_event);
  delayed_event = nullptr;
  const std::scoped_lock lock(queues_mutex);
  for (const auto& [queue, references] : queues) {
    record("waiting for the device", HPCLAB_REAL(clFinish)(queue));
    if (references == 0) HPCLAB_REAL(clReleaseCommandQueue)(queue);
  }
  std::erase_if(queues, [](const auto& entry) { return entry.second == 0; });
}

HPCLAB_WRAP(clCreateCommandQueue)
(cl_context context, cl_device_id device, cl_command_queue_properties flags, cl_int* status_out) {
  if (request().timeline) flags |= CL_QUEUE_PROFILING_ENABLE;
  return remember(record_creation("clCreateCommandQueue", status_out, [&](cl_int* status) {
    return HPCLAB_REAL(clCreateCommandQueue)(context, device, flags, status);
  }));
}

HPCLAB_WRAP(clCreateCommandQueueWithProperties)
(cl_context context, cl_device_id device, const cl_queue_properties* list, cl_int* status_out) {
  return remember(
      record_creation("clCreateCommandQueueWithProperties", status_out, [&](cl_int* status) {
        return HPCLAB_REAL(clCreateCommandQueueWithProperties)(context, device, list, status);
      }));
}

HPCLAB_WRAP(clRetainCommandQueue)(cl_command_queue queue) {
  ledger::retained(queue);
  const std::scoped_lock lock(queues_mutex);
  const auto found = queues.find(queue);
  if (found == queues.end()) return HPCLAB_REAL(clRetainCommandQueue)(queue);
  ++found->second;
  return CL_SUCCESS;
}

HPCLAB_WRAP(clReleaseCommandQueue)(cl_command_queue queue) {
  ledger::released(queue);
  const std::scoped_lock lock(queues_mutex);
  const auto found = queues.find(queue);
  if (found == queues.end()) return HPCLAB_REAL(clReleaseCommandQueue)(queue);
  if (found->second == 0) {
    return record("clReleaseCommandQueue", CL_INVALID_COMMAND_QUEUE, "It was already released.");
  }
  --found->second;
  return clFlush(queue);
}

HPCLAB_WRAP(clFinish)(cl_command_queue queue) {
  return record("clFinish", HPCLAB_REAL(clFinish)(queue));
}

HPCLAB_WRAP(clWaitForEvents)(cl_uint count, const cl_event* events) {
  return record("clWaitForEvents", HPCLAB_REAL(clWaitForEvents)(count, events));
}

// To the device a delayed command merely starts late. Moving its start back makes it look slow to
// code that times with profiling events, as it does to code that times on the host.
HPCLAB_WRAP(clGetEventProfilingInfo)
(cl_event event, cl_profiling_info name, std::size_t size, void* value, std::size_t* size_out) {
  const cl_int status = HPCLAB_REAL(clGetEventProfilingInfo)(event, name, size, value, size_out);
  if (status == CL_SUCCESS && event == delayed_event && name == CL_PROFILING_COMMAND_START &&
      value != nullptr) {
    *static_cast<cl_ulong*>(value) -= static_cast<cl_ulong>(request().delay_s * 1e9);
  }
  return record("clGetEventProfilingInfo", status);
}

}  // namespace hpclab::opencl
