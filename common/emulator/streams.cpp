// Streams and events.

#include <chrono>
#include <map>

#include "emulator/call.hpp"
#include "emulator/queues.hpp"

namespace hpclab::emulator {
namespace {

using Clock = std::chrono::steady_clock;

struct Event {
  unsigned flags;
  Mark mark;
  std::shared_ptr<Clock::time_point> time;  // null until it is recorded
};

struct Events {
  std::map<cudaEvent_t, Event> open;
  std::uintptr_t handles = 0x1000;
};

template <typename Body>
cudaError_t with_stream(cudaStream_t stream, Body body) {
  return call([&] {
    const Mark end = end_of(stream);
    return end.queue ? body(end) : cudaErrorInvalidResourceHandle;
  });
}

template <typename Body>
cudaError_t with_event(cudaEvent_t handle, Body body) {
  return call([&] {
    auto& open = lasting<Events>().open;
    const auto found = open.find(handle);
    return found == open.end() ? cudaErrorInvalidResourceHandle : body(found->second);
  });
}

cudaError_t wait_for(const Mark& mark) {
  finish(mark);
  return cudaSuccess;
}

// Work is not ready when first asked about, but a program that polls must get on.
cudaError_t poll(const Mark& mark) {
  if (mark.is_reached()) return cudaSuccess;
  finish(mark);
  return cudaErrorNotReady;
}

// A wait for the legacy stream is a wait for the blocking streams too.
Mark settled_end(cudaStream_t stream) {
  const bool is_legacy = stream == nullptr || stream == cudaStreamLegacy;
  if (is_legacy && !is_idle(stream)) enqueue(stream, {});
  return end_of(stream);
}

}  // namespace

extern "C" cudaError_t cudaStreamCreateWithFlags(cudaStream_t* stream, unsigned flags) {
  return call([&] {
    return flags > cudaStreamNonBlocking ? cudaErrorInvalidValue : give(stream, open_stream(flags));
  });
}

extern "C" cudaError_t cudaStreamCreate(cudaStream_t* stream) {
  return cudaStreamCreateWithFlags(stream, cudaStreamDefault);
}

extern "C" cudaError_t cudaStreamCreateWithPriority(cudaStream_t* stream, unsigned flags,
                                                    int /*priority*/) {
  return cudaStreamCreateWithFlags(stream, flags);
}

extern "C" cudaError_t cudaStreamGetFlags(cudaStream_t stream, unsigned* flags) {
  return with_stream(stream, [&](const Mark& end) { return give(flags, end.queue->flags); });
}

extern "C" cudaError_t cudaStreamDestroy(cudaStream_t stream) {
  return call([&] { return close_stream(stream) ? cudaSuccess : cudaErrorInvalidResourceHandle; });
}

extern "C" cudaError_t cudaStreamSynchronize(cudaStream_t stream) {
  return with_stream(stream, [&](const Mark& /*end*/) { return wait_for(settled_end(stream)); });
}

extern "C" cudaError_t cudaStreamQuery(cudaStream_t stream) {
  return with_stream(stream, [&](const Mark& /*end*/) { return poll(settled_end(stream)); });
}

extern "C" cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event,
                                           unsigned /*flags*/) {
  return with_event(event, [&](const Event& found) { return enqueue(stream, {}, found.mark); });
}

extern "C" cudaError_t cudaLaunchHostFunc(cudaStream_t stream, cudaHostFn_t function, void* data) {
  return call([&] { return enqueue(stream, [=] { function(data); }); });
}

extern "C" cudaError_t cudaStreamAddCallback(cudaStream_t stream, cudaStreamCallback_t callback,
                                             void* data, unsigned /*flags*/) {
  return call([&] { return enqueue(stream, [=] { callback(stream, cudaSuccess, data); }); });
}

extern "C" cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned flags) {
  return call([&] {
    if (flags > (cudaEventBlockingSync | cudaEventDisableTiming)) return cudaErrorInvalidValue;
    auto& events = lasting<Events>();
    // NOLINTNEXTLINE(performance-no-int-to-ptr): nothing reads through it
    auto* handle = reinterpret_cast<cudaEvent_t>(++events.handles);
    events.open[handle] = {flags};
    return give(event, handle);
  });
}

extern "C" cudaError_t cudaEventCreate(cudaEvent_t* event) {
  return cudaEventCreateWithFlags(event, cudaEventDefault);
}

extern "C" cudaError_t cudaEventDestroy(cudaEvent_t event) {
  return with_event(event, [&](const Event& /*found*/) {
    lasting<Events>().open.erase(event);
    return cudaSuccess;
  });
}

extern "C" cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream) {
  return with_event(event, [&](Event& found) {
    return with_stream(stream, [&](const Mark& /*end*/) {
      // In an idle stream it happens at once, so that two events can time what the host does.
      found.time = std::make_shared<Clock::time_point>(Clock::now());
      if (!is_idle(stream)) enqueue(stream, [time = found.time] { *time = Clock::now(); });
      found.mark = end_of(stream);
      return cudaSuccess;
    });
  });
}

extern "C" cudaError_t cudaEventSynchronize(cudaEvent_t event) {
  return with_event(event, [](const Event& found) { return wait_for(found.mark); });
}

extern "C" cudaError_t cudaEventQuery(cudaEvent_t event) {
  return with_event(event, [](const Event& found) { return poll(found.mark); });
}

extern "C" cudaError_t cudaEventElapsedTime(float* milliseconds, cudaEvent_t start,
                                            cudaEvent_t stop) {
  return with_event(start, [&](const Event& first) {
    return with_event(stop, [&](const Event& last) {
      if (!first.time || !last.time || ((first.flags | last.flags) & cudaEventDisableTiming) != 0) {
        return cudaErrorInvalidResourceHandle;
      }
      if (poll(first.mark) != cudaSuccess || poll(last.mark) != cudaSuccess) {
        return cudaErrorNotReady;
      }
      const std::chrono::duration<float, std::milli> elapsed = *last.time - *first.time;
      return give(milliseconds, elapsed.count());
    });
  });
}

}  // namespace hpclab::emulator
