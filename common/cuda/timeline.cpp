#include "cuda/timeline.hpp"

#include <memory>
#include <optional>
#include <type_traits>

#include "runtime/activity.hpp"
#include "runtime/request.hpp"
#include "runtime/wrap.hpp"

HPCLAB_USE_REAL(cudaEventSynchronize);

namespace hpclab::cuda {
namespace {

using Stamp = std::shared_ptr<std::remove_pointer_t<cudaEvent_t>>;

// An event whose time on the host is known. It is made at the first operation, since only then has
// the student's code chosen its device.
struct Origin {
  Stamp stamp;
  double seconds = 0;
};

Origin& origin = *new Origin;

Stamp stamp_in(cudaStream_t stream) {
  cudaEvent_t event = nullptr;
  cudaEventCreate(&event);
  cudaEventRecord(event, stream);
  return {event, cudaEventDestroy};
}

std::optional<double> seconds_of(const Origin& zero, const Stamp& stamp) {
  float milliseconds = 0;
  if (cudaEventElapsedTime(&milliseconds, zero.stamp.get(), stamp.get()) != cudaSuccess) return {};
  return zero.seconds + milliseconds / 1e3;
}

}  // namespace

void begin_timeline() { origin = {}; }

cudaError_t on_timeline(Phase phase, cudaStream_t stream, std::size_t threads,
                        const std::function<cudaError_t()>& queue) {
  if (!request().timeline) return queue();
  if (!origin.stamp) {
    // The host's time is read first, so that nothing seems to end after the wait for it.
    HPCLAB_REAL(cudaEventSynchronize)(stamp_in(stream).get());
    origin.seconds = activity::now();
    origin.stamp = stamp_in(stream);
  }
  const double queued_s = activity::now();
  const Stamp before = stamp_in(stream);
  const cudaError_t status = queue();
  activity::note_span(phase, queued_s, threads, [zero = origin, before, after = stamp_in(stream)] {
    const std::optional<double> start = seconds_of(zero, before);
    const std::optional<double> end = seconds_of(zero, after);
    return start && end ? std::optional(activity::Span{*start, *end}) : std::nullopt;
  });
  return status;
}

}  // namespace hpclab::cuda
