// All that nvcc gives a .cu file unasked, and the runtime's C++ overloads.
#pragma once

#ifdef __CUDACC__
// The emulator has to see these calls, also where the compiler itself makes them.
extern "C" {
[[noreturn]] void __assert_fail(const char*, const char*, unsigned, const char*) noexcept
    asm("__emulator_assert_fail");
#ifdef __SANITIZE_THREAD__
void* memcpy(void*, const void*, __SIZE_TYPE__) noexcept asm("__emulator_memmove");
void* memmove(void*, const void*, __SIZE_TYPE__) noexcept asm("__emulator_memmove");
void* memset(void*, int, __SIZE_TYPE__) noexcept asm("__emulator_memset");
#undef __SANITIZE_THREAD__  // libstdc++ would call ThreadSanitizer, which is not there
#endif
}

// The rewriter acts on these, so they stay as they are.
#define __host__ __host__
#define __global__ __global__
#define __device__ __device__
#define __shared__ __shared__
#define __constant__ __constant__
#define __managed__ __managed__

#include <assert.h>
#include <string.h>

#include <cstdio>

#include "device_atomic_functions.h"
#include "device_functions.h"
#include "device_launch_parameters.h"
#include "math_functions.h"
#else
#define __host__
#define __global__
#define __device__
#endif

#define __grid_constant__
#define __forceinline__ inline
#define __align__(bytes) __attribute__((aligned(bytes)))

#include "cuda_runtime_api.h"

namespace __emulator {

template <typename T>
void** untyped(T** pointer) {
  return static_cast<void**>(static_cast<void*>(pointer));
}

template <typename T>
const void* address_of(const T& symbol) {
  return const_cast<const void*>(static_cast<const volatile void*>(&symbol));
}

}  // namespace __emulator

template <typename T>
cudaError_t cudaMalloc(T** pointer, size_t bytes) {
  return cudaMalloc(__emulator::untyped(pointer), bytes);
}

template <typename T>
cudaError_t cudaMallocAsync(T** pointer, size_t bytes, cudaStream_t stream) {
  return cudaMallocAsync(__emulator::untyped(pointer), bytes, stream);
}

template <typename T>
cudaError_t cudaMallocPitch(T** pointer, size_t* pitch, size_t width, size_t height) {
  return cudaMallocPitch(__emulator::untyped(pointer), pitch, width, height);
}

template <typename T>
cudaError_t cudaMallocManaged(T** pointer, size_t bytes, unsigned flags = cudaMemAttachGlobal) {
  return cudaMallocManaged(__emulator::untyped(pointer), bytes, flags);
}

template <typename T>
cudaError_t cudaHostAlloc(T** pointer, size_t bytes, unsigned flags) {
  return cudaHostAlloc(__emulator::untyped(pointer), bytes, flags);
}

template <typename T>
cudaError_t cudaMallocHost(T** pointer, size_t bytes, unsigned flags = 0) {
  return cudaHostAlloc(pointer, bytes, flags);
}

template <typename T>
cudaError_t cudaHostGetDevicePointer(T** on_device, void* on_host, unsigned flags) {
  return cudaHostGetDevicePointer(__emulator::untyped(on_device), on_host, flags);
}

// CUDA 12 and earlier name the place by a device's number.
inline cudaError_t cudaMemPrefetchAsync(const void* pointer, size_t bytes, int device,
                                        cudaStream_t stream = nullptr) {
  return cudaMemPrefetchAsync(pointer, bytes, {cudaMemLocationTypeDevice, device}, 0, stream);
}

inline cudaError_t cudaMemAdvise(const void* pointer, size_t bytes, cudaMemoryAdvise advice,
                                 int device) {
  return cudaMemAdvise(pointer, bytes, advice, {cudaMemLocationTypeDevice, device});
}

inline cudaError_t cudaEventCreate(cudaEvent_t* event, unsigned flags) {
  return cudaEventCreateWithFlags(event, flags);
}

template <typename T>
cudaError_t cudaGetSymbolAddress(void** pointer, const T& symbol) {
  return cudaGetSymbolAddress(pointer, __emulator::address_of(symbol));
}

template <typename T>
cudaError_t cudaGetSymbolSize(size_t* bytes, const T& symbol) {
  return cudaGetSymbolSize(bytes, __emulator::address_of(symbol));
}

template <typename T>
cudaError_t cudaMemcpyToSymbol(const T& symbol, const void* from, size_t bytes, size_t offset = 0,
                               cudaMemcpyKind kind = cudaMemcpyHostToDevice) {
  return cudaMemcpyToSymbol(__emulator::address_of(symbol), from, bytes, offset, kind);
}

template <typename T>
cudaError_t cudaMemcpyToSymbolAsync(const T& symbol, const void* from, size_t bytes,
                                    size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyHostToDevice,
                                    cudaStream_t stream = nullptr) {
  return cudaMemcpyToSymbolAsync(__emulator::address_of(symbol), from, bytes, offset, kind, stream);
}

template <typename T>
cudaError_t cudaMemcpyFromSymbol(void* to, const T& symbol, size_t bytes, size_t offset = 0,
                                 cudaMemcpyKind kind = cudaMemcpyDeviceToHost) {
  return cudaMemcpyFromSymbol(to, __emulator::address_of(symbol), bytes, offset, kind);
}

template <typename T>
cudaError_t cudaMemcpyFromSymbolAsync(void* to, const T& symbol, size_t bytes, size_t offset = 0,
                                      cudaMemcpyKind kind = cudaMemcpyDeviceToHost,
                                      cudaStream_t stream = nullptr) {
  return cudaMemcpyFromSymbolAsync(to, __emulator::address_of(symbol), bytes, offset, kind, stream);
}

template <typename... Parameters>
cudaError_t cudaFuncSetAttribute(void (*kernel)(Parameters...), cudaFuncAttribute attribute,
                                 int value) {
  return cudaFuncSetAttribute(reinterpret_cast<const void*>(kernel), attribute, value);
}

template <typename... Parameters>
cudaError_t cudaFuncSetCacheConfig(void (*kernel)(Parameters...), cudaFuncCache preference) {
  return cudaFuncSetCacheConfig(reinterpret_cast<const void*>(kernel), preference);
}

template <typename Kernel>
cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, Kernel kernel, int threads,
                                                          size_t shared_bytes) {
  return cudaOccupancyMaxActiveBlocksPerMultiprocessor(
      blocks, reinterpret_cast<const void*>(kernel), threads, shared_bytes);
}

template <typename Kernel>
cudaError_t cudaOccupancyMaxPotentialBlockSize(int* blocks, int* threads, Kernel kernel,
                                               size_t shared_bytes = 0, int most_threads = 0) {
  int processors = 0;
  cudaDeviceGetAttribute(&processors, cudaDevAttrMultiProcessorCount, 0);
  *threads = most_threads > 0 && most_threads < 1024 ? most_threads : 1024;
  const cudaError_t status =
      cudaOccupancyMaxActiveBlocksPerMultiprocessor(blocks, kernel, *threads, shared_bytes);
  *blocks *= processors;
  return status;
}
