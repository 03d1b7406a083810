// The helpers of cub/util_ptx.cuh that reveal the warp. hipCUB's mean the wavefront, and ignore masks and bounds.
#pragma once

#include "../../warp/intrinsics.h"
#include "threads.h"

namespace cub {

using cuda_to_hip_mask = cuda_to_hip::detail::warp_mask;
using cuda_to_hip_members = cuda_to_hip::detail::member_mask;

__device__ __forceinline__ int RowMajorTid(int x, int y, int z) {
  return static_cast<int>((z == 1 ? 0 : threadIdx.z * x * y) + (y == 1 ? 0 : threadIdx.y * x) + threadIdx.x);
}

__device__ __forceinline__ unsigned LaneId() {
  return cuda_to_hip::detail::lane_in_wave() % cuda_to_hip_detail::warp_threads;
}

__device__ __forceinline__ unsigned WarpId() {
  return ((threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x) / cuda_to_hip_detail::warp_threads;
}

__device__ __forceinline__ cuda_to_hip_mask LaneMaskLt() { return (cuda_to_hip_mask{1} << LaneId()) - 1; }
__device__ __forceinline__ cuda_to_hip_mask LaneMaskLe() { return LaneMaskLt() << 1 | 1; }
__device__ __forceinline__ cuda_to_hip_mask LaneMaskGt() { return cuda_to_hip::detail::whole_warp & ~LaneMaskLe(); }
__device__ __forceinline__ cuda_to_hip_mask LaneMaskGe() { return cuda_to_hip::detail::whole_warp & ~LaneMaskLt(); }

template <int Lanes, int LegacyArch = 0>
constexpr cuda_to_hip_mask WarpMask(unsigned logical_warp) {
  const cuda_to_hip_mask first = cuda_to_hip::detail::whole_warp >> (cuda_to_hip_detail::warp_threads - Lanes);
  return cuda_to_hip_detail::logical_warp<Lanes>::width < cuda_to_hip_detail::warp_threads
             ? first << (logical_warp * Lanes)
             : first;
}

template <int Lanes, class T>
__device__ __forceinline__ T ShuffleUp(T value __attribute__((maybe_undef)), int offset, int first_lane,
                                       cuda_to_hip_members) {
  using Warp = cuda_to_hip_detail::logical_warp<Lanes>;
  const T other = Warp::template read<cuda_to_hip::detail::shuffle_kind::up>(value, offset);
  return Warp::lane() - offset >= first_lane % Warp::width ? other : value;
}

template <int Lanes, class T>
__device__ __forceinline__ T ShuffleDown(T value __attribute__((maybe_undef)), int offset, int last_lane,
                                         cuda_to_hip_members) {
  using Warp = cuda_to_hip_detail::logical_warp<Lanes>;
  const T other = Warp::template read<cuda_to_hip::detail::shuffle_kind::down>(value, offset);
  return Warp::lane() + offset <= last_lane % Warp::width ? other : value;
}

template <int Lanes, class T>
__device__ __forceinline__ T ShuffleIndex(T value __attribute__((maybe_undef)), int lane, cuda_to_hip_members) {
  return cuda_to_hip_detail::logical_warp<Lanes>::template read<cuda_to_hip::detail::shuffle_kind::index>(value, lane);
}

// The lanes whose labels have the caller's low bits.
template <int LabelBits, int ActiveLanes = cuda_to_hip_detail::warp_threads>
__device__ __forceinline__ cuda_to_hip_mask MatchAny(unsigned label) {
  return cuda_to_hip::detail::match_any(WarpMask<ActiveLanes>(0), label & (~0u >> (32 - LabelBits)));
}

__device__ __forceinline__ void CTA_SYNC() { __syncthreads(); }
__device__ __forceinline__ int CTA_SYNC_AND(int vote) { return __syncthreads_and(vote); }
__device__ __forceinline__ int CTA_SYNC_OR(int vote) { return __syncthreads_or(vote); }
__device__ __forceinline__ void WARP_SYNC(cuda_to_hip_members members) { __syncwarp(members); }
__device__ __forceinline__ int WARP_ANY(int vote, cuda_to_hip_members members) { return __any_sync(members, vote); }
__device__ __forceinline__ int WARP_ALL(int vote, cuda_to_hip_members members) { return __all_sync(members, vote); }
__device__ __forceinline__ std::make_signed_t<cuda_to_hip_mask> WARP_BALLOT(int vote, cuda_to_hip_members members) {
  return __ballot_sync(members, vote);
}
__device__ __forceinline__ unsigned SHFL_IDX_SYNC(unsigned word __attribute__((maybe_undef)), int lane,
                                                  cuda_to_hip_members members) {
  return __shfl_sync(members, word, lane);
}

__device__ __forceinline__ void ThreadTrap() { __builtin_trap(); }

}  // namespace cub
