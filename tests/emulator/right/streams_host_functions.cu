// Host functions and callbacks run in their stream's order.

#include "../show.cuh"

__global__ void append(int* digits, int digit) { *digits = *digits * 10 + digit; }

void CUDART_CB append_two(void* data) {
  int& digits = *static_cast<int*>(data);
  digits = digits * 10 + 2;
}

void CUDART_CB report(cudaStream_t, cudaError_t status, void* data) {
  printf("callback: status %d, digits %d\n", status, *static_cast<int*>(data));
}

int main() {
  int* digits = nullptr;
  cudaMallocHost(&digits, sizeof(int));
  *digits = 0;
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  append<<<1, 1, 0, stream>>>(digits, 1);
  cudaLaunchHostFunc(stream, append_two, digits);
  append<<<1, 1, 0, stream>>>(digits, 3);
  cudaStreamAddCallback(stream, report, digits, 0);
  append<<<1, 1, 0, stream>>>(digits, 4);
  SHOW(cudaStreamSynchronize(stream));
  SHOW(*digits);
  cudaStreamDestroy(stream);
  cudaFreeHost(digits);
}
