// Barriers, the oldest spellings of the votes, sleeping, clocks and traps.
#pragma once

#include "../../warp/maskless.h"
#include "declare.h"

namespace cuda_to_hip::detail {

__device__ __forceinline__ int count_in_block(bool vote) {
  __shared__ int total;
  __hip_atomic_store(&total, 0, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);
  __syncthreads();
  if (vote) __hip_atomic_fetch_add(&total, 1, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);
  __syncthreads();
  const int count = total;
  __syncthreads();
  return count;
}

}  // namespace cuda_to_hip::detail

// HIP's do not compile for RDNA without optimisation.
CUDA_TO_HIP_DETAIL_OVER_HIP __device__ int __syncthreads_count(int pred) {
  return cuda_to_hip::detail::count_in_block(pred != 0);
}
CUDA_TO_HIP_DETAIL_OVER_HIP __device__ int __syncthreads_and(int pred) { return __syncthreads_count(pred == 0) == 0; }
CUDA_TO_HIP_DETAIL_OVER_HIP __device__ int __syncthreads_or(int pred) { return __syncthreads_count(pred) != 0; }

// Every thread of the block takes part, so one barrier serves for all the numbers.
CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ void __barrier_sync(unsigned) { __syncthreads(); }
CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ int syncthreads_count(bool pred) { return __syncthreads_count(pred); }
CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ bool syncthreads_and(bool pred) { return __syncthreads_and(pred) != 0; }
CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ bool syncthreads_or(bool pred) { return __syncthreads_or(pred) != 0; }

CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ cuda_to_hip::detail::warp_mask ballot(bool pred) { return __ballot(pred); }
CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ bool any(bool pred) { return __any(pred) != 0; }
CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ bool all(bool pred) { return __all(pred) != 0; }

// CUDA promises between 0 and twice the time asked for, and about a millisecond at most. s_sleep takes a constant, in
// units of 64 cycles: 32 ns at 2 GHz.
CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ void __nanosleep(unsigned nanoseconds) {
  unsigned units = (nanoseconds < 1000000 ? nanoseconds : 1000000) / 32;
  for (; units > 16; units -= 16) __builtin_amdgcn_s_sleep(16);
  for (; units > 2; units -= 2) __builtin_amdgcn_s_sleep(2);
  __builtin_amdgcn_s_sleep(1);
}

#if CUDA_TO_HIP_DETAIL_SHORT_CYCLE_COUNTER
// HIP's read a 20-bit counter here, so a loop that waits for a million cycles never ends. These scale the 100 MHz clock
// to a nominal 2 GHz.
CUDA_TO_HIP_DETAIL_OVER_HIP __device__ long long clock64() { return wall_clock64() * 20; }
CUDA_TO_HIP_DETAIL_OVER_HIP __device__ long long clock() { return clock64(); }
#endif

CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ __attribute__((noreturn)) void __trap() { __builtin_trap(); }
CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ void __brkpt() { __builtin_debugtrap(); }
