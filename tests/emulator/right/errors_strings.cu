// The number, name and description of each error that a course meets.

#include "../show.cuh"

int main() {
  const cudaError_t errors[] = {cudaSuccess,
                                cudaErrorInvalidValue,
                                cudaErrorMemoryAllocation,
                                cudaErrorInitializationError,
                                cudaErrorInvalidConfiguration,
                                cudaErrorInvalidPitchValue,
                                cudaErrorInvalidSymbol,
                                cudaErrorInvalidDevicePointer,
                                cudaErrorInvalidMemcpyDirection,
                                cudaErrorInsufficientDriver,
                                cudaErrorInvalidDeviceFunction,
                                cudaErrorNoDevice,
                                cudaErrorInvalidDevice,
                                cudaErrorInvalidResourceHandle,
                                cudaErrorNotReady,
                                cudaErrorIllegalAddress,
                                cudaErrorLaunchOutOfResources,
                                cudaErrorLaunchTimeout,
                                cudaErrorAssert,
                                cudaErrorHostMemoryAlreadyRegistered,
                                cudaErrorHostMemoryNotRegistered,
                                cudaErrorMisalignedAddress,
                                cudaErrorLaunchFailure,
                                cudaErrorNotSupported,
                                cudaErrorUnknown,
                                static_cast<cudaError_t>(998)};
  for (const cudaError_t error : errors) {
    printf("%d %s: %s\n", error, cudaGetErrorName(error), cudaGetErrorString(error));
  }
}
