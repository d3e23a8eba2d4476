// What the runtime knows of each kind of pointer.

#include "../show.cuh"

void describe(const char* label, const void* pointer) {
  cudaPointerAttributes attributes{};
  const cudaError_t status = cudaPointerGetAttributes(&attributes, pointer);
  printf("%s: %s, type %d", label, cudaGetErrorName(status), attributes.type);
  if (attributes.type != cudaMemoryTypeUnregistered) {
    printf(", device %d, same on the device %d, same on the host %d", attributes.device,
           attributes.devicePointer == pointer, attributes.hostPointer == pointer);
  }
  printf("\n");
}

int main() {
  int local = 0;
  int *device = nullptr, *pinned = nullptr, *managed = nullptr;
  cudaMalloc(&device, 64);
  cudaMallocHost(&pinned, 64);
  cudaMallocManaged(&managed, 64);
  describe("local", &local);
  describe("device", device);
  describe("inside device", device + 5);
  describe("pinned", pinned);
  describe("managed", managed);
  cudaFree(device);
  cudaFreeHost(pinned);
  cudaFree(managed);
}
