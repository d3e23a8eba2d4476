// Events that were never recorded or keep no time, and flags that do not exist.

#include "../show.cuh"

int main() {
  cudaEvent_t recorded, unrecorded, untimed, refused_event;
  cudaEventCreate(&recorded);
  cudaEventCreate(&unrecorded);
  cudaEventCreateWithFlags(&untimed, cudaEventDisableTiming);
  cudaEventRecord(recorded);
  cudaEventRecord(untimed);
  cudaDeviceSynchronize();
  float ms = -1;
  SHOW(cudaEventQuery(unrecorded));
  SHOW(cudaEventSynchronize(unrecorded));
  SHOW(cudaEventElapsedTime(&ms, recorded, unrecorded));
  SHOW(cudaEventElapsedTime(&ms, unrecorded, recorded));
  SHOW(cudaEventElapsedTime(&ms, recorded, untimed));
  SHOW(cudaEventElapsedTime(&ms, recorded, recorded));
  SHOW(ms);
  cudaStream_t refused_stream;
  SHOW(cudaEventCreateWithFlags(&refused_event, 0xff));
  SHOW(cudaStreamCreateWithFlags(&refused_stream, 0xff));
  cudaEventDestroy(recorded);
  cudaEventDestroy(unrecorded);
  cudaEventDestroy(untimed);
}
