// Every integer atomic, for every type that has it, from many blocks at once.

#include "../show.cuh"

template <typename T>
__global__ void combine(T* cells) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  atomicMin(&cells[0], T(i - 50));
  atomicMax(&cells[1], T(i - 50));
  if constexpr (!std::is_same_v<T, long long>) {
    atomicAdd(&cells[2], T(i));
    atomicAnd(&cells[3], ~(T(1) << i % 5));
    atomicOr(&cells[4], T(1) << i % 20);
    atomicXor(&cells[5], T(i * i));
  }
  if constexpr (sizeof(T) == 4) atomicSub(&cells[6], T(i));
  if constexpr (std::is_same_v<T, unsigned>) {
    atomicInc(&cells[7], 16);
    atomicDec(&cells[8], 16);
  }
}

template <typename T>
void run(const char* label) {
  T* cells = device_array<T>(9, 100);
  combine<<<3, 50>>>(cells);
  show_device(label, cells, 9);
  cudaFree(cells);
}

int main() {
  run<int>("int");
  run<unsigned>("unsigned");
  run<long long>("long long");
  run<unsigned long long>("unsigned long long");
}
