// The device of life_gpu: a kernel and its transfers. There is no MPI in this file.

#include <cstdio>
#include <cstdlib>

#include "standalone.hpp"

// When one rank exits with an error, mpiexec ends the others.
void check(cudaError_t status) {
  if (status == cudaSuccess) return;
  std::fprintf(stderr, "CUDA: %s\n", cudaGetErrorString(status));
  std::exit(1);
}

// TODO 6: Write the kernel, and the six functions of standalone.hpp. Check every CUDA call. A node
//         may have more ranks than GPUs.
// >>> solution
void use_device(int rank_within_node) {
  int devices = 0;
  check(cudaGetDeviceCount(&devices));
  check(cudaSetDevice(rank_within_node % devices));
  check(cudaFree(nullptr));  // creates the context now, before the clock starts
}

Cell* allocate_cells(std::size_t count) {
  Cell* device = nullptr;
  check(cudaMalloc(&device, count));
  return device;
}

void free_cells(Cell* device) { check(cudaFree(device)); }

void upload(Cell* device, const Cell* host, std::size_t count) {
  check(cudaMemcpy(device, host, count, cudaMemcpyHostToDevice));
}

// The copy waits for the kernels before it, so nothing else has to.
void download(Cell* host, const Cell* device, std::size_t count) {
  check(cudaMemcpy(host, device, count, cudaMemcpyDeviceToHost));
}

__global__ void step_cells(const Cell* now, Cell* next, std::size_t side, std::size_t rows) {
  const std::size_t cell = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  const std::size_t x = cell % side;
  const std::size_t y = cell / side + 1;  // past the halo
  if (y <= rows) next[y * side + x] = next_cell(now, side, x, y);
}

void step_strip(const Cell* now, Cell* next, std::size_t side, std::size_t rows) {
  constexpr unsigned threads = 256;
  const auto blocks = static_cast<unsigned>((side * rows + threads - 1) / threads);
  step_cells<<<blocks, threads>>>(now, next, side, rows);
  check(cudaGetLastError());
}
// <<< solution
