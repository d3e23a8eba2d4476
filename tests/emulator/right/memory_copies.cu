// Copies in every direction, stated or inferred, and memsets, which set bytes.

#include "../show.cuh"

int main() {
  int first[6] = {1, 2, 3, 4, 5, 6}, second[6] = {};
  int *a = nullptr, *b = nullptr;
  SHOW(cudaMalloc(&a, sizeof first));
  SHOW(cudaMalloc((void**)&b, sizeof first));
  SHOW(reinterpret_cast<size_t>(b) % 256);
  SHOW(cudaMemcpy(a, first, sizeof first, cudaMemcpyHostToDevice));
  first[0] = -1;
  SHOW(cudaMemset(b, 1, sizeof first));
  SHOW(cudaMemset(b + 5, 0x1ff, 2));
  SHOW(cudaMemcpy(b + 1, a, 2 * sizeof(int), cudaMemcpyDeviceToDevice));
  SHOW(cudaMemcpy(b + 3, first, sizeof(int), cudaMemcpyDefault));
  SHOW(cudaMemcpy(second, b, sizeof second, cudaMemcpyDefault));
  show("from the device", second, 6);
  SHOW(cudaMemcpy(second, first, 3 * sizeof(int), cudaMemcpyHostToHost));
  show("from the host", second, 6);
  SHOW(cudaMemcpyAsync(second, a, sizeof second, cudaMemcpyDeviceToHost));
  SHOW(cudaStreamSynchronize(nullptr));
  show("asynchronous", second, 6);
  SHOW(cudaFree(a));
  SHOW(cudaFree(b));
}
