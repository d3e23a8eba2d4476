// A stream waits for the record that an event had at the time of the call.

#include "../show.cuh"

__global__ void append(int* digits, int digit) { *digits = *digits * 10 + digit; }

int main() {
  int* digits = device_array<int>(1);
  cudaStream_t streams[2];
  for (cudaStream_t& stream : streams) cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  cudaEvent_t done;
  SHOW(cudaEventCreateWithFlags(&done, cudaEventDisableTiming));
  for (int digit = 1; digit <= 5; ++digit) {
    cudaStream_t stream = streams[digit % 2];
    SHOW(cudaStreamWaitEvent(stream, done, 0));
    append<<<1, 1, 0, stream>>>(digits, digit);
    cudaEventRecord(done, stream);
  }
  SHOW(cudaStreamWaitEvent(nullptr, done));
  SHOW(cudaEventDestroy(done));
  show_device("digits", digits, 1);
  for (cudaStream_t stream : streams) cudaStreamDestroy(stream);
  cudaFree(digits);
}
