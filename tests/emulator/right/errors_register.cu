// Registering host memory twice, and treating memory as registered when it is not.

#include "../show.cuh"

int main() {
  void* page = aligned_alloc(4096, 4096);
  void* device = nullptr;
  SHOW(cudaHostUnregister(page));
  SHOW(cudaHostGetDevicePointer(&device, page, 0));
  SHOW(cudaHostRegister(page, 0, cudaHostRegisterDefault));
  SHOW(cudaHostRegister(page, 4096, cudaHostRegisterDefault));
  SHOW(cudaHostRegister(page, 4096, cudaHostRegisterDefault));
  SHOW(cudaHostUnregister(page));
  SHOW(cudaHostUnregister(page));
  free(page);
}
