// Memory that is allocated and freed in a stream's order.

#include "../show.cuh"

__global__ void fill(int* values, int round) { values[threadIdx.x] += round * threadIdx.x; }

int main() {
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  int* results = nullptr;
  cudaMallocHost(&results, 48);
  for (int round = 0; round < 3; ++round) {
    int* scratch = nullptr;
    SHOW(cudaMallocAsync(&scratch, 16, stream));
    cudaMemsetAsync(scratch, 0, 16, stream);
    fill<<<1, 4, 0, stream>>>(scratch, round + 1);
    cudaMemcpyAsync(results + 4 * round, scratch, 16, cudaMemcpyDeviceToHost, stream);
    SHOW(cudaFreeAsync(scratch, stream));
  }
  SHOW(cudaStreamSynchronize(stream));
  show("results", results, 12);
  cudaFreeHost(results);
  cudaStreamDestroy(stream);
}
