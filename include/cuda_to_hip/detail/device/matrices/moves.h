// Moves of a matrix's words between the lanes of a warp, all of which are active.
#pragma once

#include "../../warp/shuffle_fixed.h"
#include "elements.h"

namespace cuda_to_hip::detail::matrices {

__device__ __forceinline__ unsigned lane_of_warp() { return lane_in_wave() % 32; }

// Lanes are counted within the caller's aligned group of Span.
template <unsigned Span = 32, class T>
__device__ __forceinline__ T from_lane(T value, unsigned lane) {
  if constexpr (sizeof(T) == 4) {
    return narrow::as<T>(read_lane<32>(narrow::as<unsigned>(value), (lane_in_wave() & ~(Span - 1)) + lane));
  } else {
    const auto halves = narrow::as<words<2>>(value);
    return narrow::as<T>(words<2>{{from_lane<Span>(halves.at[0], lane), from_lane<Span>(halves.at[1], lane)}});
  }
}

// The value of the lane whose number differs in that bit.
template <unsigned Bit, class T>
__device__ __forceinline__ T from_partner(T value) {
  auto all = narrow::as<words<sizeof(T) / 4>>(value);
#pragma unroll
  for (unsigned& word : all.at) {
    if constexpr (has_fast_path) {
      word = fixed_shuffle<shuffle_kind::butterfly, 32, Bit>(word);
    } else {
      word = from_lane(word, lane_of_warp() ^ Bit);
    }
  }
  return narrow::as<T>(all);
}

// Transposes the square of four values that two partners hold: the lower lane ends with both firsts, and the higher
// with both seconds.
template <unsigned Bit, class T>
__device__ __forceinline__ void transpose_with_partner(T& first, T& second) {
  if constexpr (Bit == 4 && has_fast_path) {
    const auto one = narrow::as<unsigned>(first), other = narrow::as<unsigned>(second);
    first = narrow::as<T>(unfolded(dpp::move<dpp::from_below_in_row(4), 0xf, 0b1010>(other, one)));
    second = narrow::as<T>(unfolded(dpp::move<dpp::from_above_in_row(4), 0xf, 0b0101>(one, other)));
  } else {
    const bool is_higher = (lane_in_wave() & Bit) != 0;
    const T one = first, other = second;
    const T received = from_partner<Bit>(is_higher ? one : other);
    first = is_higher ? received : one;
    second = is_higher ? other : received;
  }
}

}  // namespace cuda_to_hip::detail::matrices
