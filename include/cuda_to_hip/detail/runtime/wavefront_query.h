// Asks, from the host, how wide a device's wavefronts are.
#pragma once

#include "last_error.h"

namespace cuda_to_hip {
namespace detail {

#if CUDA_TO_HIP_DEVICE_LANGUAGE
// Never launched: its launch bound carries the width that this file was compiled for to the host.
template <class>
static __global__ void __launch_bounds__(CUDA_TO_HIP_DETAIL_WAVE_LANES) wavefront_probe() {}

// A device that reports 32 lanes also runs code built with -mwavefrontsize64.
template <class Unused>
static inline hipError_t ask_compiled_code(int* size, int device) {
  int current = 0;
  CUDA_TO_HIP_DETAIL_TRY(hipGetDevice(&current));
  CUDA_TO_HIP_DETAIL_TRY(hipSetDevice(device));
  hipFuncAttributes attributes;
  const hipError_t result = hipFuncGetAttributes(&attributes, reinterpret_cast<const void*>(&wavefront_probe<Unused>));
  if (result == hipSuccess) *size = attributes.maxThreadsPerBlock;
  CUDA_TO_HIP_DETAIL_TRY(hipSetDevice(current));
  return result;
}
#endif

template <class Unused = void>
static inline hipError_t wavefront_size_of(int* size, int device) {
  CUDA_TO_HIP_DETAIL_TRY(hipDeviceGetAttribute(size, hipDeviceAttributeWarpSize, device));
#if CUDA_TO_HIP_DEVICE_LANGUAGE
  if (*size == 32) return ask_compiled_code<Unused>(size, device);
#endif
  return hipSuccess;
}

}  // namespace detail

// The wavefront size of this file's kernels on a device. A file without device code gets the device's default.
template <class Unused = void>
static inline hipError_t get_wavefront_size(int* size, int device) {
  cuda_to_hip_detail_begin_call();
  return cuda_to_hip_detail_runtime_result(detail::wavefront_size_of<Unused>(size, device));
}

}  // namespace cuda_to_hip
