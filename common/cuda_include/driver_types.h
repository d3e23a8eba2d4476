// The types and constants of the CUDA runtime, with the values that they have there.
#pragma once

#include <climits>
#include <cstddef>

#include "vector_types.h"

// NVIDIA's samples look for these names to see which header they were given.
#define __DRIVER_TYPES_H__
#define __CUDA_RUNTIME_H__

#define CUDART_VERSION 13000
#define CUDART_CB
#define CUDARTAPI

// The name, the number, and the text of cudaGetErrorString.
#define HPCLAB_CUDA_ERRORS(X)                                                        \
  X(cudaSuccess, 0, "no error")                                                      \
  X(cudaErrorInvalidValue, 1, "invalid argument")                                    \
  X(cudaErrorMemoryAllocation, 2, "out of memory")                                   \
  X(cudaErrorInitializationError, 3, "initialization error")                         \
  X(cudaErrorCudartUnloading, 4, "driver shutting down")                             \
  X(cudaErrorInvalidConfiguration, 9, "invalid configuration argument")              \
  X(cudaErrorInvalidPitchValue, 12, "invalid pitch argument")                        \
  X(cudaErrorInvalidSymbol, 13, "invalid device symbol")                             \
  X(cudaErrorInvalidHostPointer, 16, "invalid host pointer")                         \
  X(cudaErrorInvalidDevicePointer, 17, "invalid device pointer")                     \
  X(cudaErrorInvalidMemcpyDirection, 21, "invalid copy direction for memcpy")        \
  X(cudaErrorInsufficientDriver, 35,                                                 \
    "CUDA driver version is insufficient for CUDA runtime version")                  \
  X(cudaErrorMissingConfiguration, 52, "__global__ function call is not configured") \
  X(cudaErrorInvalidDeviceFunction, 98, "invalid device function")                   \
  X(cudaErrorNoDevice, 100, "no CUDA-capable device is detected")                    \
  X(cudaErrorInvalidDevice, 101, "invalid device ordinal")                           \
  X(cudaErrorNoKernelImageForDevice, 209,                                            \
    "no kernel image is available for execution on the device")                      \
  X(cudaErrorInvalidResourceHandle, 400, "invalid resource handle")                  \
  X(cudaErrorNotReady, 600, "device not ready")                                      \
  X(cudaErrorIllegalAddress, 700, "an illegal memory access was encountered")        \
  X(cudaErrorLaunchOutOfResources, 701, "too many resources requested for launch")   \
  X(cudaErrorLaunchTimeout, 702, "the launch timed out and was terminated")          \
  X(cudaErrorAssert, 710, "device-side assert triggered")                            \
  X(cudaErrorHostMemoryAlreadyRegistered, 712,                                       \
    "part or all of the requested memory range is already mapped")                   \
  X(cudaErrorHostMemoryNotRegistered, 713,                                           \
    "pointer does not correspond to a registered memory region")                     \
  X(cudaErrorIllegalInstruction, 715, "an illegal instruction was encountered")      \
  X(cudaErrorMisalignedAddress, 716, "misaligned address")                           \
  X(cudaErrorLaunchFailure, 719, "unspecified launch failure")                       \
  X(cudaErrorNotPermitted, 800, "operation not permitted")                           \
  X(cudaErrorNotSupported, 801, "operation not supported")                           \
  X(cudaErrorUnknown, 999, "unknown error")

enum cudaError {
#define HPCLAB_ENUMERATOR(name, number, text) name = (number),
  HPCLAB_CUDA_ERRORS(HPCLAB_ENUMERATOR)
#undef HPCLAB_ENUMERATOR
};
using cudaError_t = cudaError;

using cudaStream_t = struct CUstream_st*;
using cudaEvent_t = struct CUevent_st*;
using cudaHostFn_t = void (*)(void*);
using cudaStreamCallback_t = void (*)(cudaStream_t, cudaError_t, void*);

#define cudaStreamLegacy (reinterpret_cast<cudaStream_t>(1))
#define cudaStreamPerThread (reinterpret_cast<cudaStream_t>(2))

// Programs pass cudaStreamDefault as a stream too, so these cannot be enumerators.
#define cudaStreamDefault 0
#define cudaStreamNonBlocking 1
#define cudaEventDefault 0
#define cudaEventBlockingSync 1
#define cudaEventDisableTiming 2
#define cudaEventWaitDefault 0
#define cudaHostAllocDefault 0
#define cudaHostAllocPortable 1
#define cudaHostAllocMapped 2
#define cudaHostAllocWriteCombined 4
#define cudaHostRegisterDefault 0
#define cudaHostRegisterPortable 1
#define cudaHostRegisterMapped 2
#define cudaHostRegisterReadOnly 8
#define cudaMemAttachGlobal 1
#define cudaMemAttachHost 2
#define cudaMemAttachSingle 4
#define cudaDeviceScheduleAuto 0
#define cudaDeviceScheduleSpin 1
#define cudaDeviceScheduleYield 2
#define cudaDeviceScheduleBlockingSync 4
#define cudaDeviceBlockingSync 4
#define cudaDeviceMapHost 8
#define cudaCpuDeviceId (-1)
#define cudaInvalidDeviceId (-2)

enum cudaMemcpyKind : int {
  cudaMemcpyHostToHost,
  cudaMemcpyHostToDevice,
  cudaMemcpyDeviceToHost,
  cudaMemcpyDeviceToDevice,
  cudaMemcpyDefault,
};

enum cudaMemoryType {
  cudaMemoryTypeUnregistered,
  cudaMemoryTypeHost,
  cudaMemoryTypeDevice,
  cudaMemoryTypeManaged,
};

struct cudaPointerAttributes {
  cudaMemoryType type;
  int device;
  void* devicePointer;
  void* hostPointer;
};

enum cudaMemLocationType {
  cudaMemLocationTypeInvalid,
  cudaMemLocationTypeDevice,
  cudaMemLocationTypeHost,
};

struct cudaMemLocation {
  cudaMemLocationType type;
  int id;
};

enum cudaMemoryAdvise {
  cudaMemAdviseSetReadMostly = 1,
  cudaMemAdviseUnsetReadMostly,
  cudaMemAdviseSetPreferredLocation,
  cudaMemAdviseUnsetPreferredLocation,
  cudaMemAdviseSetAccessedBy,
  cudaMemAdviseUnsetAccessedBy,
};

enum cudaFuncAttribute {
  cudaFuncAttributeMaxDynamicSharedMemorySize = 8,
  cudaFuncAttributePreferredSharedMemoryCarveout,
};

enum cudaSharedCarveout {
  cudaSharedmemCarveoutDefault = -1,
  cudaSharedmemCarveoutMaxL1 = 0,
  cudaSharedmemCarveoutMaxShared = 100,
};

enum cudaSharedMemConfig {
  cudaSharedMemBankSizeDefault,
  cudaSharedMemBankSizeFourByte,
  cudaSharedMemBankSizeEightByte,
};

enum cudaLimit { cudaLimitStackSize, cudaLimitPrintfFifoSize, cudaLimitMallocHeapSize };

enum cudaFuncCache {
  cudaFuncCachePreferNone,
  cudaFuncCachePreferShared,
  cudaFuncCachePreferL1,
  cudaFuncCachePreferEqual,
};

enum cudaComputeMode {
  cudaComputeModeDefault,
  cudaComputeModeExclusive,
  cudaComputeModeProhibited,
  cudaComputeModeExclusiveProcess,
};

// The emulated card: a member of cudaDeviceProp, its type, its attribute and that one's number, and
// its value. The limits are those of compute capability 8.0. The clock rates describe nothing.
#define HPCLAB_CUDA_PROPERTIES(X)                                                                \
  X(maxThreadsPerBlock, int, MaxThreadsPerBlock, 1, 1024)                                        \
  X(sharedMemPerBlock, size_t, MaxSharedMemoryPerBlock, 8, 48 << 10)                             \
  X(totalConstMem, size_t, TotalConstantMemory, 9, 64 << 10)                                     \
  X(warpSize, int, WarpSize, 10, 32)                                                             \
  X(memPitch, size_t, MaxPitch, 11, INT_MAX)                                                     \
  X(regsPerBlock, int, MaxRegistersPerBlock, 12, 64 << 10)                                       \
  X(clockRate, int, ClockRate, 13, 1000000)                                                      \
  X(textureAlignment, size_t, TextureAlignment, 14, 512)                                         \
  X(deviceOverlap, int, GpuOverlap, 15, 1)                                                       \
  X(multiProcessorCount, int, MultiProcessorCount, 16, 4)                                        \
  X(kernelExecTimeoutEnabled, int, KernelExecTimeout, 17, 0)                                     \
  X(integrated, int, Integrated, 18, 0)                                                          \
  X(canMapHostMemory, int, CanMapHostMemory, 19, 1)                                              \
  X(computeMode, int, ComputeMode, 20, 0)                                                        \
  X(concurrentKernels, int, ConcurrentKernels, 31, 1)                                            \
  X(ECCEnabled, int, EccEnabled, 32, 0)                                                          \
  X(pciBusID, int, PciBusId, 33, 0)                                                              \
  X(pciDeviceID, int, PciDeviceId, 34, 0)                                                        \
  X(tccDriver, int, TccDriver, 35, 0)                                                            \
  X(memoryClockRate, int, MemoryClockRate, 36, 1000000)                                          \
  X(memoryBusWidth, int, GlobalMemoryBusWidth, 37, 64)                                           \
  X(l2CacheSize, int, L2CacheSize, 38, 1 << 20)                                                  \
  X(maxThreadsPerMultiProcessor, int, MaxThreadsPerMultiProcessor, 39, 2048)                     \
  X(asyncEngineCount, int, AsyncEngineCount, 40, 2)                                              \
  X(unifiedAddressing, int, UnifiedAddressing, 41, 1)                                            \
  X(pciDomainID, int, PciDomainId, 50, 0)                                                        \
  X(major, int, ComputeCapabilityMajor, 75, 8)                                                   \
  X(minor, int, ComputeCapabilityMinor, 76, 0)                                                   \
  X(streamPrioritiesSupported, int, StreamPrioritiesSupported, 78, 1)                            \
  X(sharedMemPerMultiprocessor, size_t, MaxSharedMemoryPerMultiprocessor, 81, 164 << 10)         \
  X(regsPerMultiprocessor, int, MaxRegistersPerMultiprocessor, 82, 64 << 10)                     \
  X(managedMemory, int, ManagedMemory, 83, 1)                                                    \
  X(isMultiGpuBoard, int, IsMultiGpuBoard, 84, 0)                                                \
  X(pageableMemoryAccess, int, PageableMemoryAccess, 88, 0)                                      \
  X(concurrentManagedAccess, int, ConcurrentManagedAccess, 89, 1)                                \
  X(computePreemptionSupported, int, ComputePreemptionSupported, 90, 1)                          \
  X(canUseHostPointerForRegisteredMem, int, CanUseHostPointerForRegisteredMem, 91, 1)            \
  X(cooperativeLaunch, int, CooperativeLaunch, 95, 0)                                            \
  X(sharedMemPerBlockOptin, size_t, MaxSharedMemoryPerBlockOptin, 97, 163 << 10)                 \
  X(pageableMemoryAccessUsesHostPageTables, int, PageableMemoryAccessUsesHostPageTables, 100, 0) \
  X(hostRegisterSupported, int, HostRegisterSupported, 99, 1)                                    \
  X(maxBlocksPerMultiProcessor, int, MaxBlocksPerMultiprocessor, 106, 32)                        \
  X(memoryPoolsSupported, int, MemoryPoolsSupported, 115, 1)

enum cudaDeviceAttr {
  cudaDevAttrMaxBlockDimX = 2,
  cudaDevAttrMaxBlockDimY,
  cudaDevAttrMaxBlockDimZ,
  cudaDevAttrMaxGridDimX,
  cudaDevAttrMaxGridDimY,
  cudaDevAttrMaxGridDimZ,
#define HPCLAB_ENUMERATOR(member, T, name, number, value) cudaDevAttr##name = (number),
  HPCLAB_CUDA_PROPERTIES(HPCLAB_ENUMERATOR)
#undef HPCLAB_ENUMERATOR
};

struct cudaDeviceProp {
  char name[256];
  size_t totalGlobalMem;
  int maxThreadsDim[3];
  int maxGridSize[3];
  // These are all 0, so that a program which only lists them runs.
  int maxTexture1D, maxTexture2D[2], maxTexture3D[3];
  int maxTexture1DLayered[2], maxTexture2DLayered[3];
#define HPCLAB_MEMBER(member, T, name, number, value) T member;
  HPCLAB_CUDA_PROPERTIES(HPCLAB_MEMBER)
#undef HPCLAB_MEMBER
};
