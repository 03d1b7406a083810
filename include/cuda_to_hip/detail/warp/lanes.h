// Where the caller sits in its wavefront and in its warp, and which lanes are with it.
#pragma once

#include "../hip/runtime.h"

namespace cuda_to_hip::detail {

using wave_mask = unsigned long long;

// One bit for each lane of the caller's warp.
#ifdef CUDA_TO_HIP_NATIVE_WARP
using warp_mask = wave_mask;

// What the intrinsics take as their mask.
struct member_mask {
  template <class Integer>
  __device__ constexpr member_mask(Integer mask) : bits(static_cast<warp_mask>(mask)) {
    static_assert(sizeof(Integer) == sizeof(warp_mask),
                  "CUDA_TO_HIP_NATIVE_WARP: a mask must have 64 bits, or it would leave out lanes 32 to 63. "
                  "Write ~0ull for the whole warp, and keep ballots in cuda_to_hip::lane_mask.");
  }
  __device__ constexpr operator warp_mask() const { return bits; }

  warp_mask bits;
};
#else
using warp_mask = unsigned;
using member_mask = unsigned;
#endif

constexpr warp_mask whole_warp = static_cast<warp_mask>(~0ull >> (64 - warp_lanes));

__device__ __forceinline__ unsigned lane_in_wave() {
  unsigned lane = __builtin_amdgcn_mbcnt_lo(~0u, 0);
  if constexpr (wave_lanes == 64) lane = __builtin_amdgcn_mbcnt_hi(~0u, lane);
  __builtin_assume(lane < wave_lanes);
  return lane;
}

// 0 or 32. Counting the lower lanes of the lower half gives 32 exactly in the upper half.
__device__ __forceinline__ unsigned first_lane_of_warp() {
  return warp_lanes == wave_lanes ? 0 : __builtin_amdgcn_mbcnt_lo(~0u, 0) & 32;
}

__device__ __forceinline__ wave_mask ballot_of_wave(bool vote) {
#if CUDA_TO_HIP_DETAIL_WAVE_LANES == 32
  return __builtin_amdgcn_ballot_w32(vote);
#else
  return __builtin_amdgcn_ballot_w64(vote);
#endif
}

// The caller's half of a wave-wide lane mask. Truncating instead would hand every odd warp its neighbour's votes on
// wave64.
__device__ __forceinline__ warp_mask own_warp_bits(wave_mask lanes) {
  return static_cast<warp_mask>(lanes >> first_lane_of_warp());
}

// The lanes of the caller's warp that are at this call.
__device__ __forceinline__ warp_mask active_lanes() { return own_warp_bits(ballot_of_wave(true)); }

template <class Mask>
__device__ __forceinline__ unsigned lowest_lane(Mask lanes) {
  return static_cast<unsigned>(sizeof(Mask) == 4 ? __builtin_ctz(static_cast<unsigned>(lanes))
                                                 : __builtin_ctzll(lanes));
}

// A wavefront's lanes run together, so there is nothing to wait for; only the compiler must not move accesses across.
__device__ __forceinline__ void sync_warp() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

}  // namespace cuda_to_hip::detail
