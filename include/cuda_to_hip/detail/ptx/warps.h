// The instructions that the lanes of a warp run together.
#pragma once

#include "../warp/intrinsics.h"
#include "../warp/position.h"
#include "modifiers.h"

#ifdef __HIP_DEVICE_COMPILE__
namespace cuda_to_hip::detail::ptx {

// Stops the build only if a kernel reaches it.
__device__ __forceinline__ void require_32_lanes() {
  if constexpr (warp_lanes != 32) {
    asm volatile(".error \"CudaToHip: PTX's warps have 32 lanes, and CUDA_TO_HIP_NATIVE_WARP makes these wider\"");
  }
}

__device__ __forceinline__ warp_mask members(u32 mask) {
  require_32_lanes();
  return mask;
}

// Bits 8 to 12 of `control` name the bits that a lane shares with its segment, and bits 0 to 4 the bound within it.
template <class T, class... M>
__device__ __forceinline__ with_predicate<u32> shuffle_lanes(u32 a, u32 offset, u32 control, u32 mask) {
  constexpr bool up = has<mod::up, M...>, down = has<mod::down, M...>, butterfly = has<mod::bfly, M...>;
  const int lane = static_cast<int>(lane_id()), step = static_cast<int>(offset % 32);
  const int segment = static_cast<int>(control >> 8 & 31), inner = 31 & ~segment;
  const int bound = (lane & segment) | (static_cast<int>(control) & inner);
  const int source = up          ? lane - step
                     : down      ? lane + step
                     : butterfly ? lane ^ step
                                 : (lane & segment) | (step & inner);
  const bool inside = up ? source >= bound : source <= bound;
  // The controls that CUDA's own shuffles have get those shuffles' faster instructions.
  const bool usual = (inner & (inner + 1)) == 0 && (static_cast<int>(control) & inner) == (up ? 0 : inner);
  if (__builtin_constant_p(control) && usual) {
    if constexpr (up) return {__shfl_up_sync(members(mask), a, offset % 32, inner + 1), inside};
    if constexpr (down) return {__shfl_down_sync(members(mask), a, offset % 32, inner + 1), inside};
    if constexpr (butterfly) return {__shfl_xor_sync(members(mask), a, step, inner + 1), inside};
    return {__shfl_sync(members(mask), a, step, inner + 1), inside};
  }
  return {__shfl_sync(members(mask), a, inside ? source : lane), inside};
}

template <class T, class... M>
__device__ __forceinline__ T vote(pred a, u32 mask) {
  if constexpr (has<mod::all, M...>) return __all_sync(members(mask), a) != 0;
  if constexpr (has<mod::any, M...>) return __any_sync(members(mask), a) != 0;
  if constexpr (has<mod::uni, M...>) return __uni_sync(members(mask), a) != 0;
  return static_cast<T>(__ballot_sync(members(mask), a));
}

template <class T, class... M>
__device__ __forceinline__ u32 lanes_that_match(T a, u32 mask) {
  return static_cast<u32>(__match_any_sync(members(mask), a));
}

template <class T, class... M>
__device__ __forceinline__ with_predicate<u32> lanes_if_all_match(T a, u32 mask) {
  int matched = 0;
  const auto lanes = static_cast<u32>(__match_all_sync(members(mask), a, &matched));
  return {lanes, matched != 0};
}

template <class T, class... M>
__device__ __forceinline__ T reduce_lanes(T a, u32 mask) {
  if constexpr (has<mod::add, M...>) return __reduce_add_sync(members(mask), a);
  if constexpr (has<mod::min, M...>) return __reduce_min_sync(members(mask), a);
  if constexpr (has<mod::max, M...>) return __reduce_max_sync(members(mask), a);
  if constexpr (has<mod::and_, M...>) return __reduce_and_sync(members(mask), a);
  if constexpr (has<mod::or_, M...>) return __reduce_or_sync(members(mask), a);
  if constexpr (has<mod::xor_, M...>) return __reduce_xor_sync(members(mask), a);
}

template <class T>
__device__ __forceinline__ u32 active_mask() {
  require_32_lanes();
  return static_cast<u32>(__activemask());
}

template <class... M>
__device__ __forceinline__ void warp_barrier(u32 mask) {
  __syncwarp(members(mask));
}

}  // namespace cuda_to_hip::detail::ptx
#endif
