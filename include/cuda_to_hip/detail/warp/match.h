// Finds the lanes that hold the same bits. Unlike ==, that tells 0.0 from -0.0 and matches a NaN with itself.
#pragma once

#include "shuffle.h"
#include "vote.h"

namespace cuda_to_hip::detail {

template <class T>
__device__ __forceinline__ auto bits_of(T value) {
  if constexpr (sizeof(T) == 4) {
    return __builtin_bit_cast(unsigned, value);
  } else {
    return __builtin_bit_cast(unsigned long long, value);
  }
}

// One round for each distinct value in the wavefront. Every lane stays to the end: were lanes to leave the loop as
// they match, the compiler could move their ballot out of it.
template <class T>
__device__ __forceinline__ warp_mask match_any(warp_mask members, T value) {
  const auto bits = bits_of(value);
  wave_mask peers = 0;
  wave_mask unmatched = ballot_of_wave(true);
  do {
    const unsigned leader = lowest_lane(unmatched);
    const bool same = bits == move_words(bits, [=](unsigned word) { return read_uniform_lane(word, leader); });
    const wave_mask lanes = ballot_of_wave(same);
    if (same) peers = lanes;
    unmatched &= ~lanes;
  } while (unmatched != 0);
  return own_warp_bits(peers) & members;
}

template <class T>
__device__ __forceinline__ warp_mask match_all(warp_mask members, T value, int* matched) {
  const auto bits = bits_of(value);
  const warp_mask present = members & active_lanes();
  const bool same = all(members, bits == shuffle<shuffle_kind::index>(bits, lowest_lane(present)));
  *matched = same;
  return same ? present : 0;
}

}  // namespace cuda_to_hip::detail
