#include "emulator/grid.hpp"

#include <algorithm>
#include <array>
#include <boost/context/fiber.hpp>
#include <chrono>
#include <cstdlib>
#include <deque>
#include <utility>

#include "emulator/call.hpp"
#include "emulator/inspector.hpp"
#include "emulator/mapping.hpp"
#include "emulator/meetings.hpp"
#include "runtime/events.hpp"

namespace hpclab::emulator {

// The variables that kernels know as constants.
uint3 thread_index asm("threadIdx");
uint3 block_index asm("blockIdx");
dim3 block_size asm("blockDim");
dim3 grid_size asm("gridDim");

namespace {

namespace context = boost::context;

constexpr std::size_t guard_bytes = std::size_t{1} << 16;
constexpr std::size_t stack_bytes = 10 * guard_bytes;  // a thread may have 512 KiB of local memory

// Destroying a fiber would unwind it, by an exception through the student's kernel. So each is left
// as it stands, and a later one takes over its stack.
union Fiber {
  context::fiber fiber;

  Fiber() : fiber() {}
  Fiber(const Fiber&) = delete;
  Fiber& operator=(const Fiber&) = delete;
  ~Fiber() {}  // NOLINT(modernize-use-equals-default): that one would be deleted

  void keep(context::fiber&& next) { new (&fiber) context::fiber(std::move(next)); }
};

struct LentStack {
  std::byte* top;

  context::stack_context allocate() const { return {stack_bytes - 2 * guard_bytes, top}; }
  void deallocate(context::stack_context& /*stack*/) const {}
};

// A worker starts thread after thread, and stays with one that has to wait.
struct Scheduler {
  Mapping stacks{(most_threads + 1) * stack_bytes};  // the first holds the kernel's arguments
  std::array<Fiber, most_threads> workers;
  Fiber home;
  Fiber* current = &home;
  Fiber* previous = nullptr;
  unsigned guarded = 0;
  unsigned made = 0;
  std::vector<Fiber*> idle;

  std::array<Fiber*, most_threads> worker_of{};
  std::array<uint3, most_threads> index_of{};
  std::deque<unsigned> woken;
  unsigned started = 0;
};

void enter(const Scheduler& scheduler, unsigned thread) {
  running.thread = thread;
  thread_index = scheduler.index_of[thread];
}

Fiber& make_worker(Scheduler& scheduler);

// Goes on with a thread that was woken, or else a new one. At home, none can run.
void pass_on(Scheduler& scheduler) {
  Fiber* next = &scheduler.home;
  if (!scheduler.woken.empty()) {
    enter(scheduler, scheduler.woken.front());
    scheduler.woken.pop_front();
    next = scheduler.worker_of[running.thread];
  } else if (scheduler.started < running.launch->threads()) {
    if (scheduler.idle.empty()) scheduler.idle.push_back(&make_worker(scheduler));
    next = scheduler.idle.back();
    scheduler.idle.pop_back();
  }
  if (next == scheduler.current) return;
  scheduler.previous = std::exchange(scheduler.current, next);
  context::fiber left = std::move(next->fiber).resume();
  scheduler.previous->keep(std::move(left));
}

[[noreturn]] void work(Scheduler& scheduler) {
  const unsigned threads = running.launch->threads();
  const auto run_thread = running.launch->kernel.run_thread;
  for (;; pass_on(scheduler)) {
    while (scheduler.started < threads) {
      enter(scheduler, scheduler.started++);
      run_thread(scheduler.stacks.begin());
      inspect_pause();
      if (has_met) end_thread();
    }
    scheduler.idle.push_back(scheduler.current);
  }
}

Fiber& make_worker(Scheduler& scheduler) {
  const unsigned worker = scheduler.made++;
  std::byte* bottom = scheduler.stacks.begin() + (worker + 1) * stack_bytes;
  if (worker == scheduler.guarded) {
    mprotect(bottom, guard_bytes, PROT_NONE);
    ++scheduler.guarded;
  }
  // Staggered, or the tops of all the stacks would compete for one set of the cache.
  const LentStack stack{bottom + stack_bytes - worker * 576 % guard_bytes};
  scheduler.workers[worker].keep(
      {std::allocator_arg, stack, [&scheduler](context::fiber&& left) -> context::fiber {
         scheduler.previous->keep(std::move(left));
         work(scheduler);
       }});
  return scheduler.workers[worker];
}

// A card may be a thousand times as fast, so a time-out here would prove nothing.
void refuse_if_too_long(const Launch& launch, double elapsed_s) {
  static const char* const budget = std::getenv(kernel_seconds_variable);
  const double share_done =
      static_cast<double>(running.block) / static_cast<double>(launch.blocks());
  if (budget == nullptr || elapsed_s < 1 || elapsed_s < std::atof(budget) * share_done) return;
  emit(EventKind::refused, "a launch that is too large for the time limit", launch.made_at);
  lasting_error() = cudaErrorLaunchTimeout;
}

}  // namespace

uint3 index_in(dim3 size, std::uint64_t count) {
  if (size.x == 0 || size.y == 0) __builtin_unreachable();  // such a launch is refused
  if (count < size.x) return {static_cast<unsigned>(count), 0, 0};
  return {static_cast<unsigned>(count % size.x), static_cast<unsigned>(count / size.x % size.y),
          static_cast<unsigned>(count / size.x / size.y)};
}

void run_grid(const Launch& launch) {
  auto& scheduler = lasting<Scheduler>();
  scheduler.made = 0;
  scheduler.idle.clear();
  scheduler.woken.clear();
  std::ranges::copy(launch.closure, scheduler.stacks.begin());
  for (unsigned thread = 0; thread < launch.threads(); ++thread) {
    scheduler.index_of[thread] = index_in(launch.block, thread);
  }
  block_size = launch.block;
  grid_size = launch.grid;
  running = {&launch};
  is_in_kernel = true;
  inspect_launch();
  const auto start = std::chrono::steady_clock::now();
  for (; running.block < launch.blocks() && lasting_error() == cudaSuccess; ++running.block) {
    if ((running.block + 1) % blocks_between_time_checks == 0) {
      const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
      refuse_if_too_long(launch, elapsed.count());
    }
    block_index = index_in(launch.grid, running.block);
    inspect_block();
    scheduler.started = 0;
    has_met = false;
    do {
      pass_on(scheduler);
    } while (lasting_error() == cudaSuccess && has_met && !settle_block());
  }
  is_in_kernel = false;
  inspect_end_of_launch();
}

void suspend() {
  auto& scheduler = lasting<Scheduler>();
  scheduler.worker_of[running.thread] = scheduler.current;
  pass_on(scheduler);
}

void wake(unsigned thread) { lasting<Scheduler>().woken.push_back(thread); }

void stop_kernel(cudaError_t error) {
  lasting_error() = error;
  lasting<Scheduler>().woken.clear();
  lasting<Scheduler>().started = most_threads;
  for (;;) suspend();
}

extern "C" bool __emulator_is_in_kernel() { return is_in_kernel; }

bool is_local_address(const void* address) { return lasting<Scheduler>().stacks.holds(address); }

}  // namespace hpclab::emulator
