// Printing and small device arrays, for the programs that run on both a GPU and the emulator.
#pragma once

#include <cuda_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <type_traits>

// Prints an expression and its value, on the host or the device. An error code prints as its name.
#define SHOW(...) show(#__VA_ARGS__, (__VA_ARGS__))

// The same with four digits, for a function whose last bits differ between machines.
#define SHOW_ROUGHLY(...) printf("%s: %.4g\n", #__VA_ARGS__, static_cast<double>(__VA_ARGS__))

template <typename T>
__host__ __device__ void print_number(T value) {
  if constexpr (std::is_floating_point_v<T>) {
    printf(sizeof(T) == sizeof(float) ? " %.9g" : " %.17g", value);
  } else if constexpr (std::is_signed_v<T>) {
    printf(" %lld", static_cast<long long>(value));
  } else {
    printf(" %llu", static_cast<unsigned long long>(value));
  }
}

template <typename T>
__host__ __device__ void show(const char* label, T value) {
  printf("%s:", label);
  print_number(value);
  printf("\n");
}

inline void show(const char* label, cudaError_t status) {
  printf("%s: %s\n", label, cudaGetErrorName(status));
}

template <typename T>
void show(const char* label, const T* values, int count) {
  printf("%s:", label);
  for (int i = 0; i < count; ++i) print_number(values[i]);
  printf("\n");
}

// Copies an array from the device and prints it, or prints why the copy failed.
template <typename T>
void show_device(const char* label, const T* device, int count) {
  T* values = static_cast<T*>(malloc(count * sizeof(T)));
  const cudaError_t status = cudaMemcpy(values, device, count * sizeof(T), cudaMemcpyDeviceToHost);
  if (status == cudaSuccess) {
    show(label, values, count);
  } else {
    show(label, status);
  }
  free(values);
}

// A device array of first, first + step, and so on: zeros by default. The caller frees it.
template <typename T>
T* device_array(int count, int first = 0, int step = 0) {
  T* values = static_cast<T*>(malloc(count * sizeof(T)));
  for (int i = 0; i < count; ++i) values[i] = static_cast<T>(first + i * step);
  T* device = nullptr;
  cudaMalloc(&device, count * sizeof(T));
  cudaMemcpy(device, values, count * sizeof(T), cudaMemcpyHostToDevice);
  cudaDeviceSynchronize();  // a non-blocking stream would not wait for the end of the copy
  free(values);
  return device;
}
