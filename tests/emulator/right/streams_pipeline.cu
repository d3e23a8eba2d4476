// Chunks go up, through a kernel and down again, each in a non-blocking stream of its own.

#include "../show.cuh"

__global__ void square(int* values) { values[threadIdx.x] *= values[threadIdx.x]; }

int main() {
  constexpr int chunk = 5, bytes = chunk * sizeof(int);
  int *host = nullptr, *device = nullptr;
  cudaMallocHost(&host, 3 * bytes);
  cudaMalloc(&device, 3 * bytes);
  for (int i = 0; i < 3 * chunk; ++i) host[i] = i;
  cudaStream_t streams[3];
  for (int s = 0; s < 3; ++s) {
    const int at = s * chunk;
    SHOW(cudaStreamCreateWithPriority(&streams[s], cudaStreamNonBlocking, 0));
    cudaMemcpyAsync(device + at, host + at, bytes, cudaMemcpyHostToDevice, streams[s]);
    square<<<1, chunk, 0, streams[s]>>>(device + at);
    cudaMemcpyAsync(host + at, device + at, bytes, cudaMemcpyDeviceToHost, streams[s]);
  }
  unsigned flags = 0;
  SHOW(cudaStreamGetFlags(streams[0], &flags));
  SHOW(flags);
  for (int s = 2; s > 0; --s) {
    SHOW(cudaStreamSynchronize(streams[s]));
    show("chunk", host + s * chunk, chunk);
  }
  while (cudaStreamQuery(streams[0]) == cudaErrorNotReady) continue;
  show("polled chunk", host, chunk);
  SHOW(cudaGetLastError());
  for (cudaStream_t stream : streams) cudaStreamDestroy(stream);
  cudaFreeHost(host);
  cudaFree(device);
}
