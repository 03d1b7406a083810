// The special registers that are more than a CUDA name, and the instructions that pause or stop a thread.
#pragma once

#include "warps.h"

#ifdef __HIP_DEVICE_COMPILE__
namespace cuda_to_hip::detail::ptx {

enum class lanes { eq, lt, le, gt, ge };

template <lanes Which>
__device__ __forceinline__ u32 lane_mask_of() {
  require_32_lanes();
  return static_cast<u32>(Which == lanes::eq   ? lanemask_eq()
                          : Which == lanes::lt ? lanemask_lt()
                          : Which == lanes::le ? lanemask_le()
                          : Which == lanes::gt ? lanemask_gt()
                                               : lanemask_ge());
}

template <class = void>
__device__ __forceinline__ u32 lane_number() {
  require_32_lanes();
  return lane_id();
}

// The real-time clock ticks at 25 MHz before MI300, and at 100 MHz there and on RDNA.
template <class = void>
__device__ __forceinline__ u64 nanoseconds() {
  return static_cast<u64>(wall_clock64()) * (CUDA_TO_HIP_DETAIL_CDNA >= 3 || CUDA_TO_HIP_DETAIL_RDNA != 0 ? 10 : 40);
}

// The launch's packet has the block's whole size, at byte 28.
template <class = void>
__device__ __forceinline__ u32 shared_bytes() {
  return ((const u32*)__builtin_amdgcn_dispatch_ptr())[7];
}

// The dynamic part starts where the static part ends.
template <class = void>
__device__ __forceinline__ u32 dynamic_shared_bytes() {
  extern __shared__ char dynamic_part[];
  return shared_bytes() - static_cast<u32>(__cvta_generic_to_shared(dynamic_part));
}

template <class T>
__device__ __forceinline__ void sleep(u32 nanoseconds) {
  __nanosleep(nanoseconds);
}

}  // namespace cuda_to_hip::detail::ptx
#endif
