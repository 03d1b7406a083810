// AMD's instructions for moving a word between lanes. A wavefront is made of rows of 16 lanes, and a row of four
// banks of four lanes. Unless said otherwise, reading a lane that is not active gives zero.
#pragma once

#include "lanes.h"

namespace cuda_to_hip::detail {

// Data-parallel primitives: a register operand taken from another lane, at no cost in the LDS unit.
namespace dpp {

constexpr unsigned quad_perm(unsigned a, unsigned b, unsigned c, unsigned d) { return a | b << 2 | c << 4 | d << 6; }
constexpr unsigned from_above_in_row(unsigned distance) { return 0x100 + distance; }  // row_shl
constexpr unsigned from_below_in_row(unsigned distance) { return 0x110 + distance; }  // row_shr
constexpr unsigned rotate_row(unsigned distance) { return 0x120 + distance; }         // row_ror
constexpr unsigned from_next_in_wave = 0x130;                                         // wave_shl:1
constexpr unsigned from_previous_in_wave = 0x138;                                     // wave_shr:1
constexpr unsigned mirror_row = 0x140;
constexpr unsigned mirror_half_row = 0x141;
constexpr unsigned xor_in_row(unsigned bits) { return 0x160 + bits; }  // row_xmask

// Lanes in the chosen rows and banks read `word` as Control says; the others get `otherwise`.
template <unsigned Control, unsigned Rows = 0xf, unsigned Banks = 0xf>
__device__ __forceinline__ unsigned move(unsigned word, unsigned otherwise = 0) {
  return static_cast<unsigned>(
      __builtin_amdgcn_update_dpp(static_cast<int>(otherwise), static_cast<int>(word), Control, Rows, Banks, true));
}

}  // namespace dpp

// Keeps a move between lanes apart from what the program does with the word: it is neither folded into that instruction
// nor sunk into its branch. See dpp-reversed-operand, dpp-commuted and permlane-sunk in
// docs/reference/vendor-faults.md.
__device__ __forceinline__ unsigned unfolded(unsigned word) {
#ifdef __HIP_DEVICE_COMPILE__
  asm("" : "+v"(word));
#endif
  return word;
}

// Fixed patterns within each 32 lanes. They pass through the LDS unit, but need no address.
namespace swizzle {

// Lane i reads lane ((i & keep) | set) ^ flip.
constexpr unsigned bits(unsigned keep, unsigned set, unsigned flip) { return keep | set << 5 | flip << 10; }
// Lane i reads lane (i + distance) % 32.
constexpr unsigned rotate(unsigned distance) { return 0xc000 | distance << 5; }

template <unsigned Pattern>
__device__ __forceinline__ unsigned move(unsigned word) {
  return static_cast<unsigned>(__builtin_amdgcn_ds_swizzle(static_cast<int>(word), Pattern));
}

}  // namespace swizzle

// Each lane reads the other row of its 32 lanes, at the place given by its nibble of Places.
template <unsigned long long Places>
__device__ __forceinline__ unsigned read_other_row(unsigned word) {
  return __builtin_amdgcn_permlanex16(word, word, static_cast<unsigned>(Places), static_cast<unsigned>(Places >> 32),
                                      false, true);
}

struct word_pair {
  unsigned first;
  unsigned second;
};

// The caller's word and that of the lane 16 away, in either order. Every lane must be active: AMD's manual does not say
// what v_permlane16_swap does with one that is not.
__device__ __forceinline__ word_pair words_of_both_rows(unsigned word) {
#if CUDA_TO_HIP_DETAIL_HAS_ROW_SWAP
  const auto rows = __builtin_amdgcn_permlane16_swap(word, word, false, false);
  return {rows[0], rows[1]};
#else
  return {word, swizzle::move<swizzle::bits(31, 0, 16)>(word)};
#endif
}

// The word of one lane, the same for the whole wavefront. A lane that is not active gives whatever it holds.
__device__ __forceinline__ unsigned read_uniform_lane(unsigned word, unsigned lane) {
  return static_cast<unsigned>(__builtin_amdgcn_readlane(static_cast<int>(word), static_cast<int>(lane)));
}

// The word of any lane in the caller's aligned group of Reach lanes.
template <unsigned Reach>
__device__ __forceinline__ unsigned read_lane(unsigned word, unsigned source) {
  // See permute-replaced in docs/reference/vendor-faults.md.
  const unsigned address = __clang_major__ >= 23 ? unfolded(source * 4) : source * 4;
  auto result = static_cast<unsigned>(__builtin_amdgcn_ds_bpermute(static_cast<int>(address), static_cast<int>(word)));
  if constexpr (Reach > 32 && !permute_spans_wave) {
    const wave_mask active = ballot_of_wave(true);
    for (wave_mask waiting = ballot_of_wave((source ^ lane_in_wave()) >= 32); waiting != 0;) {
      const unsigned wanted = read_uniform_lane(source, lowest_lane(waiting));
      const unsigned value = read_uniform_lane(word, wanted);
      if (source == wanted) result = (active >> wanted & 1) != 0 ? value : 0;
      waiting &= ~ballot_of_wave(source == wanted);
    }
  }
  return result;
}

}  // namespace cuda_to_hip::detail
