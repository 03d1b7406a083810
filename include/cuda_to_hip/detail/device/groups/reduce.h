// Reductions over a group. Values combine in NVIDIA's order, so floating-point results agree.
#pragma once

#include "../../warp/reduce.h"
#include "scan_steps.h"

namespace cuda_to_hip::detail::groups {

// The warp layer's name for an operator on 32-bit integers, whose order of combining cannot show.
template <class Operator>
struct integer_reduction {
  static constexpr bool exists = false;
};
template <class T, reduction Operation>
struct reduction_if_integer {
  static constexpr bool exists = std::is_same_v<T, int> || std::is_same_v<T, unsigned>;
  static constexpr reduction operation = Operation;
};
template <class T>
struct integer_reduction<cooperative_groups::plus<T>> : reduction_if_integer<T, reduction::add> {};
template <class T>
struct integer_reduction<cooperative_groups::less<T>> : reduction_if_integer<T, reduction::min> {};
template <class T>
struct integer_reduction<cooperative_groups::greater<T>> : reduction_if_integer<T, reduction::max> {};
template <class T>
struct integer_reduction<cooperative_groups::bit_and<T>> : reduction_if_integer<T, reduction::bit_and> {};
template <class T>
struct integer_reduction<cooperative_groups::bit_or<T>> : reduction_if_integer<T, reduction::bit_or> {};
template <class T>
struct integer_reduction<cooperative_groups::bit_xor<T>> : reduction_if_integer<T, reduction::bit_xor> {};

// Over each aligned run of Width lanes.
template <unsigned Width, class T, class Operator>
__device__ __forceinline__ T reduce_lanes(T value, Operator& op) {
  using Integer = integer_reduction<std::remove_cv_t<Operator>>;
  if constexpr (Integer::exists && Width == warp_lanes) {
    return detail::reduce<Integer::operation>(whole_warp, value);
  } else {
#pragma unroll
    for (unsigned bit = Width / 2; bit != 0; bit /= 2) {
      T other = shuffle<shuffle_kind::butterfly>(value, bit, Width);
      value = op(value, other);
    }
    return value;
  }
}

template <class T, class Operator>
__device__ __forceinline__ T reduce_coalesced(const cooperative_groups::coalesced_group& group, T value,
                                              [[maybe_unused]] Operator& op) {
  using Integer = integer_reduction<std::remove_cv_t<Operator>>;
  if constexpr (Integer::exists) {
    return detail::reduce<Integer::operation>(access::members(group), value);
  } else {
    if (group.size() == warp_lanes) return reduce_lanes<warp_lanes>(value, op);
    return group.shfl(scan_in_warp(group, value, op), group.size() - 1);
  }
}

template <class Group, class T, class Operator>
__device__ __forceinline__ T reduce_group([[maybe_unused]] const Group& group, T value, Operator& op) {
  check_collective<Group>(value, op);
  constexpr unsigned size = tile_size<Group>;
  if constexpr (is_coalesced<Group>) {
    return reduce_coalesced(group, value, op);
  } else if constexpr (size <= warp_lanes) {
    return reduce_lanes<size>(value, op);
  } else {
    const T of_warps = gather_from_warps<size>(reduce_lanes<warp_lanes>(value, op), lane_in_warp() == 0);
    return value_of_lane(reduce_lanes<size / warp_lanes>(of_warps, op), group.thread_rank() / warp_lanes);
  }
}

}  // namespace cuda_to_hip::detail::groups

namespace cooperative_groups {
inline namespace cuda_to_hip_groups {

template <class Group, class T, class Operator>
__device__ __forceinline__ auto reduce(const Group& group, T&& value, Operator&& op)
    -> std::decay_t<decltype(op(value, value))> {
  return cuda_to_hip_detail::reduce_group(group, value, op);
}

// The asynchronous forms finish before they return on rank 0. As in CUDA, other threads must synchronise to see that.
// `target` is a pointer, or an object with the members of cuda::atomic or cuda::atomic_ref.
template <class Group, class Target, class T, class Operator>
__device__ __forceinline__ void reduce_store_async(const Group& group, Target&& target, T&& value, Operator&& op) {
  const auto result = cuda_to_hip_detail::reduce_group(group, value, op);
  if (group.thread_rank() != 0) return;
  if constexpr (std::is_pointer_v<std::decay_t<Target>>) {
    *target = result;
  } else {
    target.store(result);
  }
}

template <class Group, class Atomic, class T, class Operator>
__device__ __forceinline__ void reduce_update_async(const Group& group, Atomic&& target, T&& value, Operator&& op) {
  const auto result = cuda_to_hip_detail::reduce_group(group, value, op);
  if (group.thread_rank() == 0) cuda_to_hip_detail::update_atomic(target, result, op);
}

}  // namespace cuda_to_hip_groups
}  // namespace cooperative_groups
