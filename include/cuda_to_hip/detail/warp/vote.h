// Votes among the lanes of a mask. Lanes that have exited do not vote, and other masks may be at the same call.
#pragma once

#include "lanes.h"

namespace cuda_to_hip::detail {

__device__ __forceinline__ warp_mask ballot(warp_mask members, bool vote) {
  return own_warp_bits(ballot_of_wave(vote)) & members;
}

__device__ __forceinline__ bool any(warp_mask members, bool vote) { return ballot(members, vote) != 0; }

__device__ __forceinline__ bool all(warp_mask members, bool vote) { return !any(members, !vote); }

__device__ __forceinline__ bool unanimous(warp_mask members, bool vote) {
  const bool some_for = any(members, vote);
  const bool some_against = any(members, !vote);
  return some_for != some_against;
}

}  // namespace cuda_to_hip::detail
