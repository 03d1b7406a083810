// Scans within a warp. Values combine in NVIDIA's order, the later operand first, so floating-point results agree.
#pragma once

#include "operators.h"

namespace cuda_to_hip::detail::groups {

// Inclusive, over each aligned run of Width lanes.
template <unsigned Width, class T, class Operator>
__device__ __forceinline__ T scan_lanes(T value, Operator& op) {
#pragma unroll
  for (unsigned distance = 1; distance < Width; distance *= 2) {
    T earlier = shuffle<shuffle_kind::up>(value, distance, Width);
    if (lane_in_wave() % Width >= distance) value = op(value, earlier);
  }
  return value;
}

// Inclusive, over a coalesced group or a tile no larger than a warp.
template <class Group, class T, class Operator>
__device__ __forceinline__ T scan_in_warp([[maybe_unused]] const Group& group, T value, Operator& op) {
  if constexpr (is_coalesced<Group>) {
    if (group.size() == warp_lanes) return scan_lanes<warp_lanes>(value, op);
    for (unsigned distance = 1; distance < group.size(); distance *= 2) {
      T earlier = group.shfl_up(value, distance);
      if (group.thread_rank() >= distance) value = op(value, earlier);
    }
    return value;
  } else {
    return scan_lanes<tile_size<Group>>(value, op);
  }
}

}  // namespace cuda_to_hip::detail::groups
