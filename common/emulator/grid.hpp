// Runs a kernel: one block after another, and in each block one thread at a time. A thread runs
// until it ends or has to wait, so a kernel without barriers never switches stacks.
#pragma once

#include <emulator_calls.h>

#include <cstddef>
#include <cstdint>
#include <vector>

#include "runtime/stack.hpp"

namespace hpclab::emulator {

// A launch of fewer is never refused as too long, and so needs no stack for that message.
inline constexpr std::uint64_t blocks_between_time_checks = 64;

inline constexpr unsigned warp_lanes = 32;
inline constexpr unsigned most_threads = 1024;

struct Launch {
  __emulator::Kernel kernel;
  dim3 grid;
  dim3 block;
  std::size_t shared_bytes;
  std::vector<std::byte> closure;
  Stack made_at;

  unsigned threads() const { return block.x * block.y * block.z; }
  std::uint64_t blocks() const { return std::uint64_t{grid.x} * grid.y * grid.z; }
};

// Both are counted with x as the fastest axis.
struct Position {
  const Launch* launch = nullptr;
  std::uint64_t block = 0;
  unsigned thread = 0;
};

inline Position running;
inline thread_local bool is_in_kernel = false;

uint3 index_in(dim3 size, std::uint64_t count);

void run_grid(const Launch& launch);

// These three are for the thread that is running.
void suspend();
void wake(unsigned thread);
// Every call of the runtime then returns `error`.
[[noreturn]] void stop_kernel(cudaError_t error);

// Whether this is a thread's stack, or the kernel's arguments.
bool is_local_address(const void* address);

}  // namespace hpclab::emulator
