// Shared memory whose type and size are template arguments.

#include "../show.cuh"

template <typename T>
struct SharedMemory {
  __device__ operator T*() {
    extern __shared__ __align__(8) unsigned char raw[];
    return reinterpret_cast<T*>(raw);
  }
};

template <typename T, int Size>
__global__ void add_mirror(T* values) {
  __shared__ T fixed[Size];
  T* sized = SharedMemory<T>();
  const int t = threadIdx.x;
  fixed[t] = values[t];
  sized[t] = values[t] * 10;
  __syncthreads();
  values[t] = fixed[Size - 1 - t] + sized[(t + 1) % Size];
}

template <typename T, int Size>
void run(const char* label) {
  T* values = device_array<T>(Size, 1, 1);
  add_mirror<T, Size><<<1, Size, Size * sizeof(T)>>>(values);
  show_device(label, values, Size);
  cudaFree(values);
}

int main() {
  run<char, 5>("char");
  run<int, 40>("int");
  run<double, 7>("double");
}
