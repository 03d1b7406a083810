// cudaDeviceProp, with the fields of CUDA 11 to 13 and AMD's gcnArchName.
#pragma once

#include "../../generated/hip/runtime_types.h"

// X(type, name, extent) for the fields that hipDeviceProp_t has under the same name, in every ROCm and since 6.0.
#define CUDA_TO_HIP_DETAIL_DEVICE_FIELDS(X)        \
  X(size_t, memPitch, )                            \
  X(size_t, sharedMemPerBlock, )                   \
  X(size_t, textureAlignment, )                    \
  X(size_t, texturePitchAlignment, )               \
  X(size_t, totalConstMem, )                       \
  X(size_t, totalGlobalMem, )                      \
  X(int, canMapHostMemory, )                       \
  X(int, clockRate, )                              \
  X(int, computeMode, )                            \
  X(int, concurrentKernels, )                      \
  X(int, concurrentManagedAccess, )                \
  X(int, cooperativeLaunch, )                      \
  X(int, cooperativeMultiDeviceLaunch, )           \
  X(int, directManagedMemAccessFromHost, )         \
  X(int, ECCEnabled, )                             \
  X(char, gcnArchName, [256])                      \
  X(int, integrated, )                             \
  X(int, isMultiGpuBoard, )                        \
  X(int, kernelExecTimeoutEnabled, )               \
  X(int, l2CacheSize, )                            \
  X(int, managedMemory, )                          \
  X(int, maxGridSize, [3])                         \
  X(int, maxTexture1D, )                           \
  X(int, maxTexture1DLinear, )                     \
  X(int, maxTexture2D, [2])                        \
  X(int, maxTexture3D, [3])                        \
  X(int, maxThreadsDim, [3])                       \
  X(int, maxThreadsPerBlock, )                     \
  X(int, maxThreadsPerMultiProcessor, )            \
  X(int, memoryBusWidth, )                         \
  X(int, memoryClockRate, )                        \
  X(int, multiProcessorCount, )                    \
  X(char, name, [256])                             \
  X(int, pageableMemoryAccess, )                   \
  X(int, pageableMemoryAccessUsesHostPageTables, ) \
  X(int, pciBusID, )                               \
  X(int, pciDeviceID, )                            \
  X(int, pciDomainID, )                            \
  X(int, regsPerBlock, )                           \
  X(int, tccDriver, )

#define CUDA_TO_HIP_DETAIL_DEVICE_FIELDS_SINCE_6(X)  \
  X(size_t, reservedSharedMemPerBlock, )             \
  X(size_t, sharedMemPerBlockOptin, )                \
  X(size_t, sharedMemPerMultiprocessor, )            \
  X(size_t, surfaceAlignment, )                      \
  X(int, accessPolicyMaxWindowSize, )                \
  X(int, asyncEngineCount, )                         \
  X(int, canUseHostPointerForRegisteredMem, )        \
  X(int, computePreemptionSupported, )               \
  X(int, deviceOverlap, )                            \
  X(int, globalL1CacheSupported, )                   \
  X(unsigned int, gpuDirectRDMAFlushWritesOptions, ) \
  X(int, gpuDirectRDMASupported, )                   \
  X(int, gpuDirectRDMAWritesOrdering, )              \
  X(int, hostNativeAtomicSupported, )                \
  X(int, hostRegisterReadOnlySupported, )            \
  X(int, hostRegisterSupported, )                    \
  X(int, ipcEventSupported, )                        \
  X(int, localL1CacheSupported, )                    \
  X(char, luid, [8])                                 \
  X(unsigned int, luidDeviceNodeMask, )              \
  X(int, maxBlocksPerMultiProcessor, )               \
  X(int, maxSurface1D, )                             \
  X(int, maxSurface1DLayered, [2])                   \
  X(int, maxSurface2D, [2])                          \
  X(int, maxSurface2DLayered, [3])                   \
  X(int, maxSurface3D, [3])                          \
  X(int, maxSurfaceCubemap, )                        \
  X(int, maxSurfaceCubemapLayered, [2])              \
  X(int, maxTexture1DLayered, [2])                   \
  X(int, maxTexture1DMipmap, )                       \
  X(int, maxTexture2DGather, [2])                    \
  X(int, maxTexture2DLayered, [3])                   \
  X(int, maxTexture2DLinear, [3])                    \
  X(int, maxTexture2DMipmap, [2])                    \
  X(int, maxTexture3DAlt, [3])                       \
  X(int, maxTextureCubemap, )                        \
  X(int, maxTextureCubemapLayered, [2])              \
  X(int, memoryPoolsSupported, )                     \
  X(unsigned int, memoryPoolSupportedHandleTypes, )  \
  X(int, multiGpuBoardGroupID, )                     \
  X(int, persistingL2CacheMaxSize, )                 \
  X(int, regsPerMultiprocessor, )                    \
  X(int, singleToDoublePrecisionPerfRatio, )         \
  X(int, streamPrioritiesSupported, )                \
  X(int, timelineSemaphoreInteropSupported, )        \
  X(int, unifiedAddressing, )                        \
  X(int, unifiedFunctionPointers, )                  \
  X(cudaUUID_t, uuid, )

#define CUDA_TO_HIP_DETAIL_DECLARE_FIELD(type, name, extent) type name extent;

// A struct of its own, since programs declare it ahead as `struct cudaDeviceProp`.
typedef struct cudaDeviceProp {
  CUDA_TO_HIP_DETAIL_DEVICE_FIELDS(CUDA_TO_HIP_DETAIL_DECLARE_FIELD)
  CUDA_TO_HIP_DETAIL_DEVICE_FIELDS_SINCE_6(CUDA_TO_HIP_DETAIL_DECLARE_FIELD)
  int warpSize;
  int major;
  int minor;
  // Features that only NVIDIA has: zero, or -1 for a NUMA node.
  int clusterLaunch;
  int deferredMappingCudaArraySupported;
  int deviceNumaConfig;
  int deviceNumaId;
  int hostNumaId;
  int hostNumaMultinodeIpcSupported;
  int mpsEnabled;
  int sparseCudaArraySupported;
  unsigned gpuPciDeviceID;
  unsigned gpuPciSubsystemID;
} cudaDeviceProp;

#undef CUDA_TO_HIP_DETAIL_DECLARE_FIELD
