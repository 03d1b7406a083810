// Kernels' attributes, and launches.
#pragma once

#include "captures/rules.h"
#include "last_error.h"
#include "launch_limits.h"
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

// hipExtLaunchKernel is hipLaunchKernel under a name that the definitions below do not take.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_launch_kernel(const void* kernel, dim3 grid, dim3 block,
                                                                   void** arguments, size_t shared_bytes,
                                                                   hipStream_t stream) {
  hipError_t result = cuda_to_hip_detail_check_launch(kernel, 0, grid, block, shared_bytes);
  if (result == hipSuccess)
    result = hipExtLaunchKernel(kernel, grid, block, arguments, shared_bytes, cuda_to_hip_detail_plain_stream(stream),
                                NULL, NULL, 0);
  return cuda_to_hip_detail_break_if_failed(result, stream);
}

// For <<<>>> clang calls HIP by the symbol's name, so a definition of that symbol within this file sees the launch.
#if CUDA_TO_HIP_DEVICE_LANGUAGE && !defined(__HIP_DEVICE_COMPILE__)
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_launch_statement(const void* kernel, dim3 grid, dim3 block,
                                                                      void** arguments, size_t shared_bytes,
                                                                      hipStream_t stream) {
  cuda_to_hip_detail_hold(hipGetLastError());
  hipError_t result = cuda_to_hip_detail_admit(cuda_to_hip_detail_work, stream);
  if (result == hipSuccess)
    result = cuda_to_hip_detail_launch_kernel(kernel, grid, block, arguments, shared_bytes, stream);
  cuda_to_hip_detail_hold(result);
  CUDA_TO_HIP_DETAIL_IF_CHECKED((void)cuda_to_hip_detail_leave_runtime(result));
  return result;
}

#define CUDA_TO_HIP_DETAIL_INTERCEPT(name, symbol)                                                          \
  static hipError_t name(const void*, dim3, dim3, void**, size_t, hipStream_t) __asm__(symbol);             \
  __attribute__((used)) static hipError_t name(const void* kernel, dim3 grid, dim3 block, void** arguments, \
                                               size_t shared_bytes, hipStream_t stream) {                   \
    return cuda_to_hip_detail_launch_statement(kernel, grid, block, arguments, shared_bytes, stream);       \
  }
CUDA_TO_HIP_DETAIL_INTERCEPT(cuda_to_hip_detail_intercept_launch, "hipLaunchKernel")
#ifdef HIP_API_PER_THREAD_DEFAULT_STREAM
CUDA_TO_HIP_DETAIL_INTERCEPT(cuda_to_hip_detail_intercept_per_thread_launch, "hipLaunchKernel_spt")
#endif
#undef CUDA_TO_HIP_DETAIL_INTERCEPT
#endif

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_launch_cooperative(const void* kernel, dim3 grid, dim3 block,
                                                                        void** arguments, size_t shared_bytes,
                                                                        hipStream_t stream) {
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_check_launch(kernel, 0, grid, block, shared_bytes));
  if (cuda_to_hip_detail_is_capturing(stream))
    __atomic_store_n(&cuda_to_hip_detail_captures()->had_cooperative, 1, __ATOMIC_RELAXED);
  return hipLaunchCooperativeKernel(kernel, grid, block, arguments, (unsigned)shared_bytes, stream);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_launch(const cudaLaunchConfig_t* config, const void* kernel,
                                                            void** arguments) {
  CUDA_TO_HIP_DETAIL_REQUIRE(config && (config->attrs || config->numAttrs == 0));
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_admit(cuda_to_hip_detail_work, config->stream));
  if (cuda_to_hip_detail_is_cooperative(config->attrs, config->numAttrs)) {
    return cuda_to_hip_detail_launch_cooperative(kernel, config->gridDim, config->blockDim, arguments,
                                                 config->dynamicSmemBytes, config->stream);
  }
  return cuda_to_hip_detail_launch_kernel(kernel, config->gridDim, config->blockDim, arguments,
                                          config->dynamicSmemBytes, config->stream);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_func_get_name(const char** name, const void* func) {
  return cuda_to_hip_detail_report_name(name, hipKernelNameRefByPtr(func, NULL));
}
