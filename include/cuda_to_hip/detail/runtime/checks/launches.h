// Catches a launch that asks for more shared memory than the device has. HIP only returns an error, which programs
// rarely read after a launch, and it looks at the dynamic part alone.
#pragma once

#include "report.h"

CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_check_shared(size_t fixed, size_t dynamic) {
  int device = 0;
  int limit = 0;
  if (hipGetDevice(&device) != hipSuccess ||
      hipDeviceGetAttribute(&limit, hipDeviceAttributeMaxSharedMemoryPerBlock, device) != hipSuccess ||
      (dynamic <= (size_t)limit && fixed + dynamic <= (size_t)limit)) {
    return;
  }
  char cause[200];
  (void)snprintf(cause, sizeof cause,
                 "a block asks for %zu bytes of shared memory (%zu static and %zu dynamic), and the device has %d",
                 fixed + dynamic, fixed, dynamic, limit);
  cuda_to_hip_detail_stop(cause);
}

// The compiler has checked a kernel with no dynamic part. A kernel that HIP does not know fails in the launch itself.
CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_check_kernel(const void* kernel, size_t dynamic) {
  hipFuncAttributes attributes;
  if (dynamic == 0) return;
  const int known = hipFuncGetAttributes(&attributes, kernel) == hipSuccess;
  cuda_to_hip_detail_check_shared(known ? attributes.sharedSizeBytes : 0, dynamic);
}

// Returns `dynamic`.
CUDA_TO_HIP_DETAIL_API unsigned cuda_to_hip_detail_check_module_kernel(hipFunction_t function, unsigned dynamic) {
  int fixed = 0;
  if (dynamic == 0) return 0;
  (void)hipFuncGetAttribute(&fixed, HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, function);
  cuda_to_hip_detail_check_shared((size_t)fixed, dynamic);
  return dynamic;
}

// hipExtLaunchKernel is hipLaunchKernel under a name that the definitions below do not take.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_checked_launch(const void* kernel, dim3 grid, dim3 block,
                                                                    void** arguments, size_t dynamic,
                                                                    hipStream_t stream) {
#ifdef HIP_API_PER_THREAD_DEFAULT_STREAM
  if (!stream) stream = hipStreamPerThread;
#endif
  cuda_to_hip_detail_check_kernel(kernel, dynamic);
  return hipExtLaunchKernel(kernel, grid, block, arguments, dynamic, stream, NULL, NULL, 0);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_checked_cooperative_launch(const void* kernel, dim3 grid,
                                                                                dim3 block, void** arguments,
                                                                                unsigned dynamic, hipStream_t stream) {
  cuda_to_hip_detail_check_kernel(kernel, dynamic);
  return hipLaunchCooperativeKernel(kernel, grid, block, arguments, dynamic, stream);
}

// For <<<>>> clang calls HIP by the symbol's name, so a definition of that symbol within this file sees the kernel.
#if CUDA_TO_HIP_DEVICE_LANGUAGE && !defined(__HIP_DEVICE_COMPILE__)
#define CUDA_TO_HIP_DETAIL_INTERCEPT(name, symbol)                                                          \
  static hipError_t name(const void*, dim3, dim3, void**, size_t, hipStream_t) __asm__(symbol);             \
  __attribute__((used)) static hipError_t name(const void* kernel, dim3 grid, dim3 block, void** arguments, \
                                               size_t dynamic, hipStream_t stream) {                        \
    return cuda_to_hip_detail_leave_runtime(                                                                \
        cuda_to_hip_detail_checked_launch(kernel, grid, block, arguments, dynamic, stream));                \
  }
CUDA_TO_HIP_DETAIL_INTERCEPT(cuda_to_hip_detail_intercept_launch, "hipLaunchKernel")
#ifdef HIP_API_PER_THREAD_DEFAULT_STREAM
CUDA_TO_HIP_DETAIL_INTERCEPT(cuda_to_hip_detail_intercept_per_thread_launch, "hipLaunchKernel_spt")
#endif
#undef CUDA_TO_HIP_DETAIL_INTERCEPT
#endif
