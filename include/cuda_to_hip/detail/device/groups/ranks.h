// Converts between the lanes of a warp and the ranks of a group, which numbers its members in lane order.
#pragma once

#include "../../warp/lanes.h"

namespace cuda_to_hip::detail::groups {

using detail::warp_lanes;
using detail::warp_mask;

__device__ __forceinline__ unsigned lane_in_warp() { return lane_in_wave() % warp_lanes; }

// Lanes 0 to `last`.
__device__ constexpr warp_mask lanes_up_to(unsigned last) { return (warp_mask{2} << last) - 1; }

__device__ __forceinline__ unsigned count_lanes(warp_mask lanes) {
  return static_cast<unsigned>(__builtin_popcountll(lanes));
}

__device__ __forceinline__ unsigned rank_of_lane(warp_mask members, unsigned lane = lane_in_warp()) {
  return count_lanes(members & ((warp_mask{1} << lane) - 1));
}

// A rank past the end gives the warp's last lane.
__device__ __forceinline__ unsigned lane_of_rank(warp_mask members, unsigned rank) {
  if (__builtin_constant_p(rank) && rank == 0) return lowest_lane(members);
  unsigned lane = 0;
#pragma unroll
  for (unsigned step = warp_lanes / 2; step != 0; step /= 2) {
    if (rank_of_lane(members, lane + step) <= rank) lane += step;
  }
  return lane;
}

// Turns one bit a lane into one bit a rank. `lanes` are among `members`.
__device__ __forceinline__ warp_mask ranks_of_lanes(warp_mask members, warp_mask lanes) {
  const unsigned first = lowest_lane(members);
  const warp_mask run = members >> first;
  if ((run & (run + 1)) == 0) return lanes >> first;
  warp_mask ranks = 0;
  for (; lanes != 0; lanes &= lanes - 1) ranks |= warp_mask{1} << rank_of_lane(members, lowest_lane(lanes));
  return ranks;
}

}  // namespace cuda_to_hip::detail::groups
