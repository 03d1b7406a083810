// Where a thread runs: lane_id() and its kin, and the host's query of the bound of multiprocessor numbers, which only
// the device knows. docs/porting.md lists them.
#pragma once

#include "detail/warp/position.h"
#include "wave.h"

#if CUDA_TO_HIP_AMD
#include "detail/runtime/runtime.h"
#endif

#if CUDA_TO_HIP_DEVICE_LANGUAGE
namespace cuda_to_hip {
namespace detail {

template <class Int>
static __global__ void read_multiprocessor_id_bound(Int* bound) {
  *bound = static_cast<Int>(multiprocessor_id_bound<Int>());
}

template <class Int>
static inline cudaError_t launch_bound_reader(Int* bound) {
  Int* on_device = nullptr;
  cudaError_t result = cudaMalloc(&on_device, sizeof(Int));
  if (result != cudaSuccess) return result;
  void* arguments[] = {&on_device};
  result = cudaLaunchKernel(&read_multiprocessor_id_bound<Int>, 1, 1, arguments);
  if (result == cudaSuccess) result = cudaMemcpy(bound, on_device, sizeof(Int), cudaMemcpyDeviceToHost);
  static_cast<void>(cudaFree(on_device));
  return result;
}

}  // namespace detail

// The size for a pool that multiprocessor_id() indexes. It runs a kernel, and so waits for the device.
template <class Int>
static inline cudaError_t get_multiprocessor_id_bound(Int* bound, int device) {
  int current = 0;
  cudaError_t result = cudaGetDevice(&current);
  if (result == cudaSuccess) result = cudaSetDevice(device);
  if (result != cudaSuccess) return result;
  result = detail::launch_bound_reader(bound);
  static_cast<void>(cudaSetDevice(current));
  return result;
}

}  // namespace cuda_to_hip
#endif
