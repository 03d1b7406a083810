// Where a thread runs, on AMD and NVIDIA alike: what programs otherwise read from PTX's special registers. These are
// templates only so that a file pays for just those it uses.
#pragma once

#include "wave.h"

#if CUDA_TO_HIP_DEVICE_LANGUAGE
namespace cuda_to_hip {

#if !CUDA_TO_HIP_AMD
namespace detail {
using warp_mask = unsigned;
constexpr unsigned warp_lanes = 32;
constexpr warp_mask whole_warp = ~0u;
}  // namespace detail
#endif

// %laneid
template <class = void>
__device__ __forceinline__ unsigned lane_id() {
  return static_cast<unsigned>(wave_lane()) % detail::warp_lanes;
}

// %lanemask_eq, _lt, _le, _gt and _ge, in the type that __ballot_sync returns.
template <class Mask = detail::warp_mask>
__device__ __forceinline__ Mask lanemask_eq() {
  return Mask{1} << lane_id<Mask>();
}
template <class Mask = detail::warp_mask>
__device__ __forceinline__ Mask lanemask_lt() {
  return lanemask_eq<Mask>() - 1;
}
template <class Mask = detail::warp_mask>
__device__ __forceinline__ Mask lanemask_le() {
  return 2 * lanemask_eq<Mask>() - 1;
}
template <class Mask = detail::warp_mask>
__device__ __forceinline__ Mask lanemask_gt() {
  return detail::whole_warp & ~lanemask_le<Mask>();
}
template <class Mask = detail::warp_mask>
__device__ __forceinline__ Mask lanemask_ge() {
  return detail::whole_warp & ~lanemask_lt<Mask>();
}

// The warp's number in its block. %warpid is often used for this, but is a hardware slot, and can change.
template <class = void>
__device__ __forceinline__ unsigned warp_id() {
  return ((threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x) / detail::warp_lanes;
}

// %smid. Not every number below the bound is in use, and a thread may be moved to another multiprocessor.
template <class = void>
__device__ __forceinline__ unsigned multiprocessor_id() {
#if CUDA_TO_HIP_AMD
  return __smid();
#else
  unsigned id;
  asm volatile("mov.u32 %0, %%smid;" : "=r"(id));
  return id;
#endif
}

// %nsmid: more than every multiprocessor_id() and every __smid(), which the multiprocessor count is not.
template <class = void>
__device__ __forceinline__ unsigned multiprocessor_id_bound() {
#if CUDA_TO_HIP_AMD
  return 1u << detail::multiprocessor_id_bits;
#else
  unsigned bound;
  asm("mov.u32 %0, %%nsmid;" : "=r"(bound));
  return bound;
#endif
}

}  // namespace cuda_to_hip
#endif
