// The fast path: the cheapest instructions for a shuffle whose offset and width are known when compiling.
//
// Every lane reads its source directly. Passing a value through a third lane would save an instruction here and there,
// but that lane may have exited, or be outside the mask.
#pragma once

#include "lane_moves.h"
#include "source_lane.h"

namespace cuda_to_hip::detail {

// The quad_perm control for the quad that starts at lane `quad`, whose lanes must all read within it.
constexpr unsigned quad_control(shuffle_kind kind, unsigned width, unsigned offset, unsigned quad = 0) {
  const auto place = [=](unsigned lane) { return source_lane(kind, quad + lane, offset, width - 1) % 4; };
  return dpp::quad_perm(place(0), place(1), place(2), place(3));
}

// A DPP row or bank mask: bit i is set if lane i * step is among lanes `first` to `last` of its segment.
constexpr unsigned dpp_selection(unsigned step, unsigned width, unsigned first, unsigned last) {
  unsigned selection = 0;
  for (unsigned i = 0; i < 4; ++i) {
    const unsigned place = i * step % width;
    if (place >= first / step * step && place <= last) selection |= 1u << i;
  }
  return selection;
}

template <unsigned Bits>
__device__ __forceinline__ unsigned fixed_butterfly(unsigned word) {
  if constexpr (Bits < 4) {
    return dpp::move<quad_control(shuffle_kind::butterfly, 4, Bits)>(word);
  } else if constexpr (Bits < 16 && has_row_xmask) {
    return dpp::move<dpp::xor_in_row(Bits)>(word);
  } else if constexpr (has_permlane) {
    return read_other_row<0xfedcba9876543210 ^ 0x1111111111111111ull * (Bits % 16)>(word);
  } else if constexpr (Bits == 4) {
    return dpp::move<dpp::from_below_in_row(4), 0xf, 0b1010>(word, dpp::move<dpp::from_above_in_row(4)>(word));
  } else if constexpr (Bits == 7) {
    return dpp::move<dpp::mirror_half_row>(word);
  } else if constexpr (Bits == 8) {
    return dpp::move<dpp::rotate_row(8)>(word);
  } else if constexpr (Bits == 15) {
    return dpp::move<dpp::mirror_row>(word);
  } else {
    return swizzle::move<swizzle::bits(31, 0, Bits)>(word);
  }
}

template <unsigned Width, unsigned Lane>
__device__ __forceinline__ unsigned fixed_broadcast(unsigned word) {
  if constexpr (Width == wave_lanes) {
    return read_uniform_lane(word, Lane);
  } else {
    return swizzle::move<swizzle::bits(32 - Width, Lane, 0)>(word);
  }
}

// Every lane reads the lane Delta below or above it; lanes whose source is outside their segment get anything.
template <bool Up, unsigned Width, unsigned Delta>
__device__ __forceinline__ unsigned shift_unbounded(unsigned word) {
  if constexpr (Width <= 16) {
    return dpp::move<(Up ? dpp::from_below_in_row(Delta) : dpp::from_above_in_row(Delta))>(word);
  } else if constexpr (Delta == 1 && has_wave_shift) {
    return dpp::move<(Up ? dpp::from_previous_in_wave : dpp::from_next_in_wave)>(word);
  } else {
    return swizzle::move<swizzle::rotate(Up ? 32 - Delta : Delta)>(word);
  }
}

template <shuffle_kind Kind, unsigned Width, unsigned Delta>
__device__ __forceinline__ unsigned fixed_shift(unsigned word) {
  constexpr bool up = Kind == shuffle_kind::up;
  if constexpr (Delta == 16) {
    return swizzle::move<(up ? swizzle::bits(15, 0, 0) : swizzle::bits(31, 16, 0))>(word);
  } else {
    // Lanes `first` to `last` of each segment keep their own value. Where they lie in one bank, or fill whole banks
    // of one row, a single masked move puts that right.
    constexpr unsigned first = up ? 0 : Width - Delta;
    constexpr unsigned last = first + Delta - 1;
    const unsigned shifted = shift_unbounded<up, Width, Delta>(word);
    if constexpr (Delta < 4 || (Delta < 16 && Delta % 4 == 0)) {
      constexpr unsigned control = quad_control(Kind, Width, Delta, first / 4 * 4);
      constexpr unsigned rows = dpp_selection(16, Width, first, last);
      constexpr unsigned banks = dpp_selection(4, Width < 16 ? Width : 16, first % 16, last % 16);
      return unfolded(dpp::move<control, rows, banks>(word, shifted));
    } else {
      return lane_in_wave() % Width - first < Delta ? word : shifted;
    }
  }
}

// Width is at most 32, and Offset is below it.
template <shuffle_kind Kind, unsigned Width, unsigned Offset>
__device__ __forceinline__ unsigned fixed_shuffle(unsigned word) {
  if constexpr (Width == 1 || (Offset == 0 && Kind != shuffle_kind::index)) {
    return word;
  } else if constexpr (Width <= 4) {
    return unfolded(dpp::move<quad_control(Kind, Width, Offset)>(word));
  } else if constexpr (Kind == shuffle_kind::butterfly) {
    const unsigned moved = fixed_butterfly<Offset>(word);
    return Offset < 16 || has_permlane ? unfolded(moved) : moved;
  } else if constexpr (Kind == shuffle_kind::index) {
    return fixed_broadcast<Width, Offset>(word);
  } else {
    return fixed_shift<Kind, Width, Offset>(word);
  }
}

// The instructions want their pattern as a literal, but an offset often becomes constant only when its loop is
// unrolled. These two searches lead from such a value to the literal, and the optimiser leaves nothing of them.
template <shuffle_kind Kind, unsigned Width, unsigned First = 0, unsigned Count = Width>
__device__ __forceinline__ unsigned find_fixed_offset(unsigned word, unsigned offset) {
  if constexpr (Count == 1) {
    return fixed_shuffle<Kind, Width, First>(word);
  } else {
    return offset < First + Count / 2 ? find_fixed_offset<Kind, Width, First, Count / 2>(word, offset)
                                      : find_fixed_offset<Kind, Width, First + Count / 2, Count / 2>(word, offset);
  }
}

template <shuffle_kind Kind, unsigned Width = 32>
__device__ __forceinline__ unsigned find_fixed_width(unsigned word, unsigned offset, unsigned width) {
  if constexpr (Width > 1 && Kind != shuffle_kind::butterfly) {
    if (width < Width) return find_fixed_width<Kind, Width / 2>(word, offset, width);
  }
  return find_fixed_offset<Kind, Width>(word, offset);
}

}  // namespace cuda_to_hip::detail
