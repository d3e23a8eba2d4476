// What compiled kernels ask of the emulator. Programs never name these themselves.
#pragma once

#include "cuda_runtime_api.h"

namespace __emulator {

// A kernel's body is a lambda that has captured the arguments.
struct Kernel {
  void (*run_thread)(const void* closure);
  size_t closure_bytes;
  size_t static_shared_bytes;
  unsigned most_threads;
  void* inside;  // an address in the __global__ function
};

struct Configuration {
  dim3 grid;
  dim3 block;
  size_t shared_bytes;
  cudaStream_t stream;
};

// What each lane of a warp brought to a meeting.
struct Lanes {
  unsigned present;
  unsigned long long values[32];
};

struct Votes {
  int yes;
  int no;
};

// A plain read beside an `accumulate` sees a total that is not finished. Beside a `publish`, such
// as a maximum or a compare-and-swap, it is a usual first guess.
enum class Atomic { accumulate, publish };

inline constexpr size_t most_argument_bytes = 32764;

}  // namespace __emulator

extern "C" {

// nvcc's launches call these two too, so one tracer serves both.
unsigned __cudaPushCallConfiguration(dim3 grid, dim3 block = 1, size_t shared_bytes = 0,
                                     cudaStream_t stream = nullptr);
cudaError_t __cudaLaunchKernel(void* kernel, dim3 grid, dim3 block, void** arguments,
                               size_t shared_bytes, cudaStream_t stream);

bool __emulator_is_in_kernel();
void* __emulator_room_for_closure();
bool __emulator_pop_configuration(__emulator::Configuration* configuration);
cudaError_t __emulator_launch_status();

void* __emulator_shared(size_t bytes, const char* name);
void* __emulator_dynamic_shared();
bool __emulator_variable(const volatile void* start, size_t bytes, const char* name, bool managed);

__emulator::Votes __emulator_barrier(int vote, int line);
const __emulator::Lanes* __emulator_meet(unsigned mask, unsigned long long value);
unsigned __emulator_active_lanes(int line);
unsigned __emulator_lane();
void __emulator_absent_lane(unsigned lane);

void __emulator_atomic(const void* address, size_t bytes, __emulator::Atomic kind);
void __emulator_fence();
[[noreturn]] void __emulator_trap();
}
