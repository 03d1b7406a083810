// The operators that reductions and scans take. Unlike the standard library's, `less` and `greater` give an operand.
#pragma once

#include "partitions.h"

namespace cooperative_groups {
inline namespace cuda_to_hip_groups {

template <class T>
struct plus {
  __host__ __device__ constexpr T operator()(T a, T b) const { return a + b; }
};

template <class T>
struct less {
  __host__ __device__ constexpr T operator()(T a, T b) const { return b < a ? b : a; }
};

template <class T>
struct greater {
  __host__ __device__ constexpr T operator()(T a, T b) const { return a < b ? b : a; }
};

template <class T>
struct bit_and {
  __host__ __device__ constexpr T operator()(T a, T b) const { return a & b; }
};

template <class T>
struct bit_or {
  __host__ __device__ constexpr T operator()(T a, T b) const { return a | b; }
};

template <class T>
struct bit_xor {
  __host__ __device__ constexpr T operator()(T a, T b) const { return a ^ b; }
};

}  // namespace cuda_to_hip_groups
}  // namespace cooperative_groups

namespace cuda_to_hip::detail::groups {

template <class Group, class T, class Operator>
__device__ __forceinline__ void check_collective([[maybe_unused]] T& value, [[maybe_unused]] Operator& op) {
  static_assert(is_coalesced<Group> || tile_size<Group> != 0,
                "Reductions and scans take a thread_block_tile or a coalesced_group");
  static_assert(std::is_same_v<std::decay_t<decltype(op(value, value))>, T>,
                "The operator must give the type of the value");
}

// Combines `value` into an object with the members of cuda::atomic, and returns what that held.
template <class Atomic, class T, class Operator>
__device__ __forceinline__ T update_atomic(Atomic& target, T value, Operator& op) {
  if constexpr (std::is_integral_v<T> && std::is_same_v<std::remove_cv_t<Operator>, cooperative_groups::plus<T>>) {
    return target.fetch_add(value);
  } else {
    T held = target.load();
    while (!target.compare_exchange_weak(held, op(held, value))) {
    }
    return held;
  }
}

}  // namespace cuda_to_hip::detail::groups
