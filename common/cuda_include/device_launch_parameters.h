// The built-in variables, and what the rewriter turns kernels and __shared__ variables into.
#pragma once

#include <new>
#include <utility>

#include "emulator_calls.h"

// Constant for as long as one thread runs, which is all that a compiled kernel sees.
extern "C" const uint3 threadIdx;
extern "C" const uint3 blockIdx;
extern "C" const dim3 blockDim;
extern "C" const dim3 gridDim;
inline constexpr int warpSize = 32;

namespace __emulator {

// Summed before main() starts, so that a kernel's first launch knows it.
template <typename Tag>
inline size_t static_shared_bytes = 0;
template <typename Tag, int serial, size_t bytes>
inline const size_t counted = static_shared_bytes<Tag> += bytes;

template <typename T, typename Tag, int serial>
T& shared(const char* name) {
  static_cast<void>(&counted<Tag, serial, sizeof(T)>);
  return *static_cast<T*>(__emulator_shared(sizeof(T), name));
}

template <typename T>
T& dynamic_shared() {
  return *static_cast<T*>(__emulator_dynamic_shared());
}

// As on a GPU, arguments are copied bit by bit, and no thread destroys its copy.
template <typename Body>
struct alignas(Body) Bits {
  unsigned char bytes[sizeof(Body)];
};

template <typename Body>
void run_thread(const void* closure) {
  Bits<Body> own = *static_cast<const Bits<Body>*>(closure);
  (*reinterpret_cast<Body*>(&own))();
}

template <typename Tag, unsigned most_threads, typename Body>
[[gnu::noipa]] void launch(Body* closure) {
  static_assert(sizeof(Body) <= most_argument_bytes, "the kernel's parameters take too much room");
  Configuration c{};
  if (!__emulator_pop_configuration(&c)) return;
  Kernel kernel{run_thread<Body>, sizeof(Body), static_shared_bytes<Tag>, most_threads,
                __builtin_return_address(0)};
  void* arguments = closure;
  __cudaLaunchKernel(&kernel, c.grid, c.block, &arguments, c.shared_bytes, c.stream);
}

template <typename... Parameters, size_t... i>
void call_with(void (*kernel)(Parameters...), [[maybe_unused]] void** arguments,
               std::index_sequence<i...> /*indices*/) {
  kernel(*static_cast<Parameters*>(arguments[i])...);
}

}  // namespace __emulator

template <typename... Parameters>
cudaError_t cudaLaunchKernel(void (*kernel)(Parameters...), dim3 grid, dim3 block, void** arguments,
                             size_t shared_bytes = 0, cudaStream_t stream = nullptr) {
  __cudaPushCallConfiguration(grid, block, shared_bytes, stream);
  __emulator::call_with(kernel, arguments, std::index_sequence_for<Parameters...>());
  return __emulator_launch_status();
}

// An address alone does not tell the types of the parameters.
[[gnu::error("not emulated: cudaLaunchKernel on a kernel that was stored as a void*")]] cudaError_t
cudaLaunchKernel(const void* kernel, dim3 grid, dim3 block, void** arguments,
                 size_t shared_bytes = 0, cudaStream_t stream = nullptr);
