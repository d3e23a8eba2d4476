// A call that computes on a CUDA device, and the waits for that device.

#include "cuda/device.hpp"

#include <cuda_runtime_api.h>

#include <cstdlib>
#include <sstream>
#include <string>

#include "cuda/launches.hpp"
#include "cuda/memory.hpp"
#include "cuda/status.hpp"
#include "cuda/timeline.hpp"
#include "runtime/activity.hpp"
#include "runtime/cluster.hpp"
#include "runtime/device.hpp"
#include "runtime/ledger.hpp"
#include "runtime/ranks.hpp"
#include "runtime/request.hpp"
#include "runtime/wrap.hpp"

HPCLAB_USE_REAL(cudaGetLastError);

namespace hpclab::cuda {

void note_device() {
  int number = 0;
  int count = 0;
  if (ranks::uses_mpi() && cudaGetDevice(&number) == cudaSuccess &&
      cudaGetDeviceCount(&count) == cudaSuccess) {
    activity::note_device(number, count);
  }
}

HPCLAB_WRAP(cudaSetDevice)(int number) {
  const cudaError_t status = HPCLAB_REAL(cudaSetDevice)(number);
  if (!ranks::uses_mpi()) return status;
  if (status != cudaErrorInvalidDevice) {
    activity::note_choice();
    return record("cudaSetDevice", status);
  }
  int count = 0;
  cudaGetDeviceCount(&count);
  ledger::call_failed("cudaSetDevice", cudaGetErrorName(status),
                      cluster::explain_missing_device(number, count), current_stack());
  return status;
}

HPCLAB_WRAP(cudaDeviceSynchronize)() {
  return record("cudaDeviceSynchronize", HPCLAB_REAL(cudaDeviceSynchronize)());
}

HPCLAB_WRAP(cudaStreamSynchronize)(cudaStream_t stream) {
  return record("cudaStreamSynchronize", HPCLAB_REAL(cudaStreamSynchronize)(stream));
}

HPCLAB_WRAP(cudaEventSynchronize)(cudaEvent_t event) {
  return record("cudaEventSynchronize", HPCLAB_REAL(cudaEventSynchronize)(event));
}

}  // namespace hpclab::cuda

namespace hpclab::device {

// Unless the ranks are to choose, the chosen device becomes the only visible one, so that it is
// device 0 in every thread.
void start(std::string_view address) {
  if (cluster::shows_all_devices()) return wait_until_idle();
  std::string visible(address);
  if (const char* listed = std::getenv("CUDA_VISIBLE_DEVICES")) {
    std::istringstream list(listed);
    for (int skip = std::stoi(visible); skip >= 0; --skip) std::getline(list, visible, ',');
  }
  setenv("CUDA_VISIBLE_DEVICES", visible.c_str(), 1);
  wait_until_idle();  // creates the context, which no call should be charged for
}

void before_call(const Case& /*loaded*/) {
  cuda::begin_timeline();
  HPCLAB_REAL(cudaGetLastError)();
}

void wait_until_idle() {
  cuda::record("waiting for the device", cuda::HPCLAB_REAL(cudaDeviceSynchronize)());
}

void after_call() {
  if (!request().traced) return;
  cuda::check_fences();
  cuda::report_unchecked_launch();
  ledger::report_live_objects();
}

}  // namespace hpclab::device
