#include "emulator/grid.hpp"

#include <algorithm>
#include <array>
#include <boost/context/fiber.hpp>
#include <deque>

#include "emulator/call.hpp"
#include "emulator/inspector.hpp"
#include "emulator/mapping.hpp"
#include "emulator/meetings.hpp"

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
  void resume() { keep(std::move(fiber).resume()); }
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
  unsigned guarded = 0;
  unsigned made = 0;
  std::vector<unsigned> idle;
  unsigned worker = 0;

  std::array<unsigned, most_threads> worker_of{};
  std::array<uint3, most_threads> index_of{};
  std::deque<unsigned> woken;
  unsigned started = 0;
};

void enter(const Scheduler& scheduler, unsigned thread) {
  running.thread = thread;
  thread_index = scheduler.index_of[thread];
}

[[noreturn]] void work(Scheduler& scheduler) {
  const unsigned own = scheduler.worker;
  const unsigned threads = running.launch->threads();
  const auto run_thread = running.launch->kernel.run_thread;
  for (;; scheduler.home.resume()) {
    while (scheduler.started < threads && scheduler.woken.empty()) {
      enter(scheduler, scheduler.started++);
      run_thread(scheduler.stacks.begin());
      inspect_pause();
      end_thread();
    }
    scheduler.idle.push_back(own);
  }
}

unsigned make_worker(Scheduler& scheduler) {
  const unsigned worker = scheduler.made++;
  std::byte* bottom = scheduler.stacks.begin() + (worker + 1) * stack_bytes;
  if (worker == scheduler.guarded) {
    mprotect(bottom, guard_bytes, PROT_NONE);
    ++scheduler.guarded;
  }
  // Staggered, or the tops of all the stacks would compete for one set of the cache.
  const LentStack stack{bottom + stack_bytes - worker * 576 % guard_bytes};
  scheduler.workers[worker].keep(
      {std::allocator_arg, stack, [&scheduler](context::fiber&& home) -> context::fiber {
         scheduler.home.keep(std::move(home));
         work(scheduler);
       }});
  return worker;
}

void run_block(Scheduler& scheduler, unsigned threads) {
  scheduler.started = 0;
  begin_block(threads);
  while (lasting_error() == cudaSuccess) {
    if (!scheduler.woken.empty()) {
      enter(scheduler, scheduler.woken.front());
      scheduler.woken.pop_front();
      scheduler.worker = scheduler.worker_of[running.thread];
    } else if (scheduler.started < threads) {
      if (scheduler.idle.empty()) scheduler.idle.push_back(make_worker(scheduler));
      scheduler.worker = scheduler.idle.back();
      scheduler.idle.pop_back();
    } else if (settle_block()) {
      return;
    } else {
      continue;
    }
    scheduler.workers[scheduler.worker].resume();
  }
}

}  // namespace

uint3 index_in(dim3 size, std::uint64_t count) {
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
  for (; running.block < launch.blocks() && lasting_error() == cudaSuccess; ++running.block) {
    block_index = index_in(launch.grid, running.block);
    inspect_block();
    run_block(scheduler, launch.threads());
  }
  is_in_kernel = false;
  inspect_end_of_launch();
}

void suspend() {
  auto& scheduler = lasting<Scheduler>();
  scheduler.worker_of[running.thread] = scheduler.worker;
  scheduler.home.resume();
}

void wake(unsigned thread) { lasting<Scheduler>().woken.push_back(thread); }

void stop_kernel(cudaError_t error) {
  lasting_error() = error;
  for (;;) suspend();
}

extern "C" bool __emulator_is_in_kernel() { return is_in_kernel; }

bool is_local_address(const void* address) { return lasting<Scheduler>().stacks.holds(address); }

}  // namespace hpclab::emulator
