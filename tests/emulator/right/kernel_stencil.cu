// A stencil on a ring of bytes, with halos in shared memory and two buffers that swap.

#include "../show.cuh"

constexpr int threads = 16, n = 3 * threads;

__global__ void step(const unsigned char* now, unsigned char* next) {
  __shared__ unsigned char cells[threads + 2];
  const int t = threadIdx.x, i = blockIdx.x * threads + t;
  cells[t + 1] = now[i];
  if (t == 0) cells[0] = now[(i + n - 1) % n];
  if (t == threads - 1) cells[threads + 1] = now[(i + 1) % n];
  __syncthreads();
  next[i] = (cells[t] + 2 * cells[t + 1] + cells[t + 2] + 2) / 4;
}

int main() {
  unsigned char* buffers[] = {device_array<unsigned char>(n, 0, 37),
                              device_array<unsigned char>(n)};
  for (int round = 0; round < 5; ++round) {
    step<<<n / threads, threads>>>(buffers[round % 2], buffers[1 - round % 2]);
  }
  show_device("smoothed", buffers[1], n);
  for (unsigned char* buffer : buffers) cudaFree(buffer);
}
