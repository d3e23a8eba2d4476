// Waiting for an event, or polling it, completes the work before it.

#include "../show.cuh"

__global__ void advance(int* counter) { *counter += 7; }

int main() {
  int* counter = nullptr;
  cudaMallocHost(&counter, sizeof(int));
  *counter = 0;
  cudaEvent_t start, stop;
  SHOW(cudaEventCreate(&start));
  SHOW(cudaEventCreateWithFlags(&stop, cudaEventBlockingSync));
  SHOW(cudaEventRecord(start));
  advance<<<1, 1>>>(counter);
  SHOW(cudaEventRecord(stop));
  SHOW(cudaEventSynchronize(stop));
  SHOW(*counter);
  SHOW(cudaEventQuery(start));
  float forward = -1, backward = 1;
  SHOW(cudaEventElapsedTime(&forward, start, stop));
  SHOW(cudaEventElapsedTime(&backward, stop, start));
  SHOW(forward > 0 && backward < 0);
  advance<<<1, 1>>>(counter);
  cudaEventRecord(stop);
  while (cudaEventQuery(stop) == cudaErrorNotReady) continue;
  SHOW(*counter);
  SHOW(cudaEventDestroy(start));
  SHOW(cudaEventDestroy(stop));
  cudaFreeHost(counter);
}
