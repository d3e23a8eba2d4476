// The work that streams hold. It runs as late as CUDA allows: only when the host waits for it, or
// for something that depends on it. So a missing wait shows every time.
#pragma once

#include <cuda_runtime_api.h>

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <vector>

namespace hpclab::emulator {

struct Queue;

// The moment at which a queue has done its first `count` pieces of work.
struct Mark {
  std::shared_ptr<Queue> queue;
  std::uint64_t count = 0;

  bool is_reached() const;
};

struct Work {
  std::vector<Mark> after;
  std::function<void()> run;
};

struct Queue {
  unsigned flags = cudaStreamDefault;
  std::deque<Work> pending;
  std::uint64_t done = 0;
};

cudaStream_t open_stream(unsigned flags);
// Its work still runs. False if there is no such stream.
bool close_stream(cudaStream_t stream);

// The end of what `stream` now holds. Its queue is null if there is no such stream.
Mark end_of(cudaStream_t stream);

// `after` is a mark that the work waits for, besides what the rules of streams give.
cudaError_t enqueue(cudaStream_t stream, std::function<void()> run, const Mark& after = {});

// Whether new work in `stream` would have nothing to wait for.
bool is_idle(cudaStream_t stream);
// Whether a stream other than the one that is running holds work.
bool is_other_work_queued();

void finish(const Mark& mark);
void finish_all();

}  // namespace hpclab::emulator
