// Where the elements of nvcuda::wmma's fragments lie, and their product. CUDA leaves the places open, so they are those
// that the target's matrix unit wants. Only doubles have NVIDIA's, from quads.h.
//
// Of the two factors, the one with more lines is the lanes' own, and A if they have as many. It has Span lines, and a
// lane's is number `lane % Span`. The lane's sums are of that line with eight of the other, shared factor.
#pragma once

#include "squares.h"
#include "strips.h"

namespace cuda_to_hip::detail::matrices {

// The first of the shared lines that the caller has sums for.
template <unsigned Span>
__device__ __forceinline__ unsigned first_summed_line() {
  return lane_of_warp() / Span * 8;
}

// A lane holds one of the parts of one line. It never holds more than CUDA's `num_elements`, which leaves room for a
// whole line of 16 only if that is of halves.
template <element E, unsigned Span, bool IsOwn>
struct factor_layout {
  static constexpr bool is_square = has_squares<E> && Span == 16;
  static constexpr unsigned own_parts = Span == 32 || (E == element::f16 && !wmma_splits_factors) ? 1 : 2;
  static constexpr unsigned parts = IsOwn || is_square ? own_parts : Span / 8;
  static constexpr unsigned held_words = (is_byte<E> ? 4 : 8) / parts;

  __device__ __forceinline__ static unsigned line() {
    if constexpr (IsOwn) return lane_of_warp() % Span;
    return is_square ? square_line() : first_summed_line<Span>() + lane_of_warp() % 8;
  }

  // In a strip, the shared parts are in the order in which the lanes have their own: the one that they hold, and then
  // the one that they fetch.
  __device__ __forceinline__ static unsigned part() {
    const unsigned own_part = lane_of_warp() / 16 % own_parts;
    return IsOwn || is_square ? own_part : (lane_of_warp() % Span / 8) ^ own_part;
  }
};

template <element E, unsigned Span, bool IsOwn>
using held = words<factor_layout<E, Span, IsOwn>::held_words>;

template <element E, unsigned Count>
__device__ __forceinline__ words<square_words<E>> square_operand(words<Count> part) {
  if constexpr (Count == square_words<E>) {
    return part;
  } else {
    const words<Count> other = from_partner<16>(part);
    return chosen(lane_of_warp() < 16, joined(part, other), joined(other, part));
  }
}

// Eight shared lines by 32, as two squares. Each has the shared lines twice, and the own lines of one half of the warp.
template <element E>
__device__ __forceinline__ values<sum_of<E>, 8> long_product(held<E, 32, false> shared, held<E, 32, true> own,
                                                             values<sum_of<E>, 8> sums) {
  constexpr unsigned count = square_words<E>, part = factor_layout<E, 32, false>::held_words;
  const bool is_low = lane_of_warp() < 16;
  const unsigned first_part = wmma_splits_factors && !is_low ? 2 : 0;
  words<count> lines;
#pragma unroll
  for (unsigned i = 0; i < count; ++i) {
    lines.at[i] = from_lane(shared.at[i % part], (first_part + i / part) * 8 + square_line() % 8);
  }
  const auto for_low = slice<count>(own, 0), for_high = slice<count>(own, wmma_splits_factors ? count : 0);
  const auto received = from_partner<16>(chosen(is_low, for_high, for_low));
  return chosen(is_low, square_product<E, E>(lines, chosen(is_low, for_low, received), sums),
                square_product<E, E>(lines, chosen(is_low, received, for_high), sums));
}

template <element E, unsigned Span>
__device__ __forceinline__ values<sum_of<E>, 8> fragment_product(held<E, Span, false> shared, held<E, Span, true> own,
                                                                 values<sum_of<E>, 8> sums) {
  shared = significant<E>(shared);
  own = significant<E>(own);
  if constexpr (has_squares<E> && Span == 16) {
    return square_product<E, E>(square_operand<E>(shared), square_operand<E>(own), sums);
  } else if constexpr (has_squares<E>) {
    return long_product<E>(shared, own, sums);
  } else if constexpr (factor_layout<E, Span, true>::parts == 2) {
    return strip_product<E, E, Span>(shared, joined(own, from_partner<16>(own)), sums);
  } else {
    return strip_product<E, E, Span>(shared, own, sums);
  }
}

}  // namespace cuda_to_hip::detail::matrices
