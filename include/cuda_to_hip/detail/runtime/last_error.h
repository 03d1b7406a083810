// CUDA's last error: set by a runtime call or launch that fails, kept until it is read, and untouched by the driver
// API.
//
// HIP keeps one too, but its driver calls set it, and so do some calls that succeed; errors that we find ourselves do
// not; and before ROCm 7 every later call overwrites it. So each call first moves it here, and HIP's is always the
// newer.
#pragma once

#include "../hip/api.h"

#ifdef CUDA_TO_HIP_CHECKED
#include "checks/report.h"
#endif

// NOLINTNEXTLINE(misc-definitions-in-headers)
CUDA_TO_HIP_DETAIL_SHARED(CUDA_TO_HIP_DETAIL_PER_THREAD int cuda_to_hip_detail_held_error = 0)

// "Not ready" is an answer rather than a failure.
CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_hold(hipError_t error) {
  CUDA_TO_HIP_DETAIL_IF_CHECKED(cuda_to_hip_detail_check_no_trap(error));
  if (error != hipSuccess && error != hipErrorNotReady) cuda_to_hip_detail_held_error = (int)error;
}

CUDA_TO_HIP_DETAIL_API hipError_t cudaPeekAtLastError(void) {
  cuda_to_hip_detail_hold(hipGetLastError());
  return (hipError_t)cuda_to_hip_detail_held_error;
}

CUDA_TO_HIP_DETAIL_API hipError_t cudaGetLastError(void) {
  const hipError_t error = cudaPeekAtLastError();
  cuda_to_hip_detail_held_error = hipSuccess;
  return error;
}

// Begins every call of either API.
CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_begin_call(void) {
  CUDA_TO_HIP_DETAIL_IF_CHECKED(cuda_to_hip_detail_check_not_in_callback());
  (void)cudaPeekAtLastError();
}

// Ends a runtime call. Whatever failed on the way, only its result counts.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_runtime_result(hipError_t result) {
  (void)hipGetLastError();
  cuda_to_hip_detail_hold(result);
  return result;
}

// clang starts a launch by calling the last function declared with this name. It keeps an earlier error safe from the
// launch, gives the per-thread default stream to programs that ask for it by macro, and tells the checks where it is.
#if CUDA_TO_HIP_DEVICE_LANGUAGE && \
    (CUDA_TO_HIP_ROCM < 700 || defined(HIP_API_PER_THREAD_DEFAULT_STREAM) || defined(CUDA_TO_HIP_CHECKED))
namespace cuda_to_hip::detail {
inline constexpr auto push_call_configuration = &__hipPushCallConfiguration;
}

extern "C++" {
CUDA_TO_HIP_DETAIL_API hipError_t __hipPushCallConfiguration(
    dim3 grid, dim3 block, size_t shared_bytes = 0, hipStream_t stream = nullptr,
    [[maybe_unused]] int line = __builtin_LINE() CUDA_TO_HIP_DETAIL_IF_CHECKED(, const char* file = __builtin_FILE())) {
  CUDA_TO_HIP_DETAIL_IF_CHECKED(cuda_to_hip_detail_enter("a launch", file, line));
  cuda_to_hip_detail_begin_call();
#ifdef HIP_API_PER_THREAD_DEFAULT_STREAM
  if (!stream) stream = hipStreamPerThread;
#endif
  return cuda_to_hip::detail::push_call_configuration(grid, block, shared_bytes, stream);
}
}
#endif
