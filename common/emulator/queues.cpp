#include "emulator/queues.hpp"

#include <algorithm>
#include <map>

#include "emulator/call.hpp"
#include "emulator/seal.hpp"

namespace hpclab::emulator {
namespace {

// A real launch blocks too, once its queue is full.
constexpr std::size_t most_pending = 1024;

struct Queues {
  std::shared_ptr<Queue> legacy = std::make_shared<Queue>();
  std::map<cudaStream_t, std::shared_ptr<Queue>> open;
  std::vector<std::shared_ptr<Queue>> busy;
  const Queue* running = nullptr;
  std::uintptr_t handles = 0x1000;
};

Mark end_of_queue(const std::shared_ptr<Queue>& queue) {
  return {queue, queue ? queue->done + queue->pending.size() : 0};
}

// The legacy default stream and the blocking streams wait for each other.
std::vector<Mark> implied_waits(const std::shared_ptr<Queue>& queue) {
  auto& queues = lasting<Queues>();
  std::vector<Mark> marks;
  for (auto other = queues.busy.rbegin(); other != queues.busy.rend(); ++other) {
    const bool one_is_legacy = (queue == queues.legacy) != (*other == queues.legacy);
    if (one_is_legacy && ((queue->flags | (*other)->flags) & cudaStreamNonBlocking) == 0) {
      marks.push_back(end_of_queue(*other));
    }
  }
  return marks;
}

}  // namespace

bool Mark::is_reached() const { return !queue || queue->done >= count; }

// A handle is never used again, so that a destroyed one stays invalid.
cudaStream_t open_stream(unsigned flags) {
  auto& queues = lasting<Queues>();
  // NOLINTNEXTLINE(performance-no-int-to-ptr): nothing reads through it
  auto* handle = reinterpret_cast<cudaStream_t>(++queues.handles);
  queues.open[handle] = std::make_shared<Queue>(Queue{.flags = flags});
  return handle;
}

bool close_stream(cudaStream_t stream) { return lasting<Queues>().open.erase(stream) > 0; }

Mark end_of(cudaStream_t stream) {
  auto& queues = lasting<Queues>();
  if (stream == nullptr || stream == cudaStreamLegacy) return end_of_queue(queues.legacy);
  if (stream == cudaStreamPerThread) {
    thread_local cudaStream_t own = open_stream(cudaStreamDefault);
    stream = own;
  }
  const auto found = queues.open.find(stream);
  return found == queues.open.end() ? Mark{} : end_of_queue(found->second);
}

cudaError_t enqueue(cudaStream_t stream, std::function<void()> run, const Mark& after) {
  auto& queues = lasting<Queues>();
  const std::shared_ptr<Queue> queue = end_of(stream).queue;
  if (!queue) return cudaErrorInvalidResourceHandle;
  queue->pending.push_back({implied_waits(queue), std::move(run)});
  queue->pending.back().after.push_back(after);
  std::erase(queues.busy, queue);
  queues.busy.push_back(queue);
  if (queue->pending.size() > most_pending) finish({queue, queue->done + 1});
  return cudaSuccess;
}

bool is_idle(cudaStream_t stream) {
  const Mark end = end_of(stream);
  return end.is_reached() && implied_waits(end.queue).empty();
}

bool is_other_work_queued() {
  const auto& queues = lasting<Queues>();
  return std::ranges::any_of(queues.busy,
                             [&](const auto& queue) { return queue.get() != queues.running; });
}

void finish(const Mark& mark) {
  if (mark.is_reached()) return;
  auto& queues = lasting<Queues>();
  const Unsealed unsealed;
  while (!mark.is_reached()) {
    const Work work = std::move(mark.queue->pending.front());
    for (const Mark& earlier : work.after) finish(earlier);
    queues.running = mark.queue.get();
    if (lasting_error() == cudaSuccess && work.run) work.run();
    mark.queue->pending.pop_front();
    ++mark.queue->done;
    if (mark.queue->pending.empty()) std::erase(queues.busy, mark.queue);
  }
}

// The stream that was given work last goes first, against the order that the program suggests.
void finish_all() {
  const auto& busy = lasting<Queues>().busy;
  while (!busy.empty()) finish(end_of_queue(busy.back()));
}

}  // namespace hpclab::emulator
