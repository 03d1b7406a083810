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
#if CUDA_TO_HIP_AMD && CUDA_TO_HIP_DETAIL_SMID_MISREADS
  // HW_ID1 has the shader array, the workgroup processor and its compute unit. A message asks for the shader engine.
  constexpr int whole_hw_id1 = 31 << 11 | 23;
  constexpr unsigned get_shader_engine = 0x87;
  const unsigned place = __builtin_amdgcn_s_getreg(whole_hw_id1);
  const unsigned engine = __builtin_amdgcn_s_sendmsg_rtn(get_shader_engine) & 15;
  const unsigned processor = engine << 5 | (place >> 16 & 1) << 4 | (place >> 10 & 15);
  return CUDA_TO_HIP_DETAIL_CU_MODE ? processor << 1 | (place >> 8 & 1) : processor;
#elif CUDA_TO_HIP_AMD && CUDA_TO_HIP_DETAIL_SMID_OMITS_DIE
  constexpr int low_bits_of_xcc_id = 3 << 11 | 20;
  return __builtin_amdgcn_s_getreg(low_bits_of_xcc_id) << 6 | (__smid() & 63);
#elif CUDA_TO_HIP_AMD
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
