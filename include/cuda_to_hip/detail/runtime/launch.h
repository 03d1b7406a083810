// Kernels' attributes, and launches with attributes.
#pragma once

#include "structs.h"

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_function_attributes(cudaFuncAttributes* attributes,
                                                                         const void* kernel) {
  CUDA_TO_HIP_DETAIL_REQUIRE(attributes);
  hipFuncAttributes hip;
  CUDA_TO_HIP_DETAIL_TRY(hipFuncGetAttributes(&hip, kernel));
  memset(attributes, 0, sizeof *attributes);
  attributes->sharedSizeBytes = hip.sharedSizeBytes;
  attributes->constSizeBytes = hip.constSizeBytes;
  attributes->localSizeBytes = hip.localSizeBytes;
  attributes->maxThreadsPerBlock = hip.maxThreadsPerBlock;
  attributes->numRegs = hip.numRegs;
  attributes->ptxVersion = attributes->binaryVersion = CUDA_TO_HIP_ARCH / 10;
  attributes->maxDynamicSharedSizeBytes = hip.maxDynamicSharedSizeBytes;
  attributes->preferredShmemCarveout = hip.preferredShmemCarveout;
  return hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_report_name(const char** name, const char* found) {
  CUDA_TO_HIP_DETAIL_REQUIRE(name);
  *name = found;
  return found ? hipSuccess : hipErrorInvalidDeviceFunction;
}

// Every supported attribute but this one is a hint, or allows an overlap that a launch may go without.
CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_is_cooperative(const cudaLaunchAttribute* attributes, unsigned count) {
  int cooperative = 0;
  for (unsigned i = 0; i < count; ++i) {
    if (attributes[i].id == cudaLaunchAttributeCooperative) cooperative = attributes[i].val.cooperative;
  }
  return cooperative;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_launch_cooperative(const void* kernel, dim3 grid, dim3 block,
                                                                        void** arguments, size_t shared_bytes,
                                                                        hipStream_t stream) {
  CUDA_TO_HIP_DETAIL_REQUIRE(shared_bytes <= UINT_MAX);
  return hipLaunchCooperativeKernel(kernel, grid, block, arguments, (unsigned)shared_bytes, stream);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_launch(const cudaLaunchConfig_t* config, const void* kernel,
                                                            void** arguments) {
  CUDA_TO_HIP_DETAIL_REQUIRE(config && (config->attrs || config->numAttrs == 0));
  if (cuda_to_hip_detail_is_cooperative(config->attrs, config->numAttrs)) {
    return cuda_to_hip_detail_launch_cooperative(kernel, config->gridDim, config->blockDim, arguments,
                                                 config->dynamicSmemBytes, config->stream);
  }
  return hipLaunchKernel(kernel, config->gridDim, config->blockDim, arguments, config->dynamicSmemBytes,
                         config->stream);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_func_get_name(const char** name, const void* func) {
  return cuda_to_hip_detail_report_name(name, hipKernelNameRefByPtr(func, NULL));
}
