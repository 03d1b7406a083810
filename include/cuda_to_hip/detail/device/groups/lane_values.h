// The warp layer's shuffles and matches, for the wider range of types that groups take.
#pragma once

#include "../../warp/match.h"
#include "ranks.h"

namespace cuda_to_hip::detail::groups {

// Programs often shuffle a variable that only the source has set, which maybe_undef permits. Clang applies that
// attribute to the wrong parameter of a member function, so those take a reference and come here.
template <shuffle_kind Kind, class T>
__device__ __forceinline__ T shuffle_value(T value __attribute__((maybe_undef)), unsigned offset,
                                           unsigned width = warp_lanes) {
  return shuffle<Kind>(value, offset, width);
}

template <class T>
__device__ __forceinline__ std::remove_cv_t<T> value_of_lane(const T& value, unsigned lane) {
  return shuffle_value<shuffle_kind::index>(value, lane);
}

// A number or a pointer as the 4 or 8 bytes that a match compares.
template <class T>
__device__ __forceinline__ auto match_key(T value) {
  static_assert(std::is_arithmetic_v<T> || std::is_pointer_v<T>, "A group can match only numbers and pointers");
  return +value;
}

template <class T>
__device__ __forceinline__ warp_mask lanes_with_same(warp_mask members, T value) {
  return match_any(members, match_key(value));
}

template <class T>
__device__ __forceinline__ warp_mask lanes_if_all_same(warp_mask members, T value, int& same) {
  return match_all(members, match_key(value), &same);
}

__device__ __forceinline__ warp_mask lanes_voting(warp_mask members, int vote) { return ballot(members, vote != 0); }

}  // namespace cuda_to_hip::detail::groups
