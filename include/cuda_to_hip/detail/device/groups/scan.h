// Scans over a group. As in CUDA, an exclusive scan gives rank 0 the value T{}, whatever the operator.
#pragma once

#include "scan_steps.h"

namespace cuda_to_hip::detail::groups {

// Stands for the atomic object in a scan that updates none.
struct no_update {};

// Combines the last rank's `total` into the target, and gives every member what that held.
template <class Group, class Atomic, class T, class Operator>
__device__ __forceinline__ T update_from_last_rank(const Group& group, Atomic& target, T total, Operator& op) {
  const unsigned last = group.size() - 1;
  if (group.thread_rank() == last) total = update_atomic(target, total, op);
  return group.shfl(total, last);
}

template <bool Exclusive, class Group, class Atomic, class T, class Operator>
__device__ __forceinline__ T scan_small_group(const Group& group, [[maybe_unused]] Atomic& target, T value,
                                              Operator& op) {
  const T inclusive = scan_in_warp(group, value, op);
  T result = inclusive;
  if constexpr (Exclusive) {
    result = group.shfl_up(inclusive, 1);
    if (group.thread_rank() == 0) result = T{};
  }
  if constexpr (!std::is_same_v<Atomic, no_update>) {
    T held = update_from_last_rank(group, target, inclusive, op);
    result = op(held, result);
  }
  return result;
}

// Each warp scans its own lanes and then the totals of all warps, and puts the two together.
template <bool Exclusive, class Tile, class Atomic, class T, class Operator>
__device__ __forceinline__ T scan_large_tile(const Tile& tile, [[maybe_unused]] Atomic& target, T value, Operator& op) {
  constexpr unsigned size = tile_size<Tile>;
  const unsigned warp = tile.thread_rank() / warp_lanes;
  T in_warp = scan_lanes<warp_lanes>(value, op);
  const T totals =
      scan_lanes<size / warp_lanes>(gather_from_warps<size>(in_warp, lane_in_warp() == warp_lanes - 1), op);

  T before_warp = value_of_lane(totals, warp - 1);
  bool has_before = warp != 0;
  if constexpr (!std::is_same_v<Atomic, no_update>) {
    T held = update_from_last_rank(tile, target, totals, op);
    before_warp = has_before ? op(before_warp, held) : held;
    has_before = true;
  }
  if constexpr (Exclusive) {
    in_warp = shuffle<shuffle_kind::up>(in_warp, 1);
    if (lane_in_warp() == 0) return has_before ? before_warp : T{};
  }
  return has_before ? op(in_warp, before_warp) : in_warp;
}

template <bool Exclusive, class Group, class T, class Operator, class Atomic = no_update>
__device__ __forceinline__ T scan_group(const Group& group, T value, Operator& op, Atomic&& target = {}) {
  check_collective<Group>(value, op);
  if constexpr (warp_lanes < tile_size<Group>) {
    return scan_large_tile<Exclusive>(group, target, value, op);
  } else {
    return scan_small_group<Exclusive>(group, target, value, op);
  }
}

}  // namespace cuda_to_hip::detail::groups

namespace cooperative_groups {
inline namespace cuda_to_hip_groups {

template <class Group, class T, class Operator = plus<std::decay_t<T>>>
__device__ __forceinline__ std::decay_t<T> inclusive_scan(const Group& group, T&& value, Operator&& op = {}) {
  return cuda_to_hip_detail::scan_group<false>(group, value, op);
}

template <class Group, class T, class Operator = plus<std::decay_t<T>>>
__device__ __forceinline__ std::decay_t<T> exclusive_scan(const Group& group, T&& value, Operator&& op = {}) {
  return cuda_to_hip_detail::scan_group<true>(group, value, op);
}

// These start from what `target` holds and leave the total there. It has the members of cuda::atomic or
// cuda::atomic_ref.
template <class Group, class Atomic, class T, class Operator = plus<std::decay_t<T>>>
__device__ __forceinline__ std::decay_t<T> inclusive_scan_update(const Group& group, Atomic&& target, T&& value,
                                                                 Operator&& op = {}) {
  return cuda_to_hip_detail::scan_group<false>(group, value, op, target);
}

template <class Group, class Atomic, class T, class Operator = plus<std::decay_t<T>>>
__device__ __forceinline__ std::decay_t<T> exclusive_scan_update(const Group& group, Atomic&& target, T&& value,
                                                                 Operator&& op = {}) {
  return cuda_to_hip_detail::scan_group<true>(group, value, op, target);
}

}  // namespace cuda_to_hip_groups
}  // namespace cooperative_groups
