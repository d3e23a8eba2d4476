// Kernels can reach pinned, mapped and registered host memory.

#include "../show.cuh"

__global__ void triple(int* values) { values[threadIdx.x] *= 3; }

void run(const char* label, int* host, int* device) {
  for (int i = 0; i < 6; ++i) host[i] = i + 1;
  triple<<<1, 6>>>(device);
  cudaDeviceSynchronize();
  show(label, host, 6);
}

int main() {
  int *host = nullptr, *device = nullptr;
  SHOW(cudaMallocHost(&host, 24));
  run("pinned", host, host);
  SHOW(cudaFreeHost(host));

  SHOW(cudaHostAlloc(&host, 24, cudaHostAllocMapped | cudaHostAllocPortable));
  SHOW(cudaHostGetDevicePointer(&device, host, 0));
  SHOW(device == host);
  run("mapped", host, device);
  SHOW(cudaFreeHost(host));

  host = static_cast<int*>(aligned_alloc(4096, 4096));
  SHOW(cudaHostRegister(host, 4096, cudaHostRegisterMapped));
  SHOW(cudaHostGetDevicePointer(&device, host, 0));
  run("registered", host, device);
  SHOW(cudaHostUnregister(host));
  free(host);
}
