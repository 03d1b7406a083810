// Shuffles within aligned groups of Reach lanes: a warp, or the whole wavefront.
#pragma once

#include "lane_moves.h"
#include "shuffle_fixed.h"
#include "source_lane.h"
#include "words.h"

namespace cuda_to_hip::detail {

// As on NVIDIA, only the low bits of the offset and of the width count. No mask is needed: lanes that name each other
// are all active, and what comes from any other lane is undefined in CUDA.
template <shuffle_kind Kind, unsigned Reach>
__device__ __forceinline__ unsigned shuffle_word(unsigned word, unsigned offset, unsigned width) {
  const unsigned inner = (width - 1) % Reach;
  offset &= Kind == shuffle_kind::index ? inner : Reach - 1;
  if constexpr (has_fast_path) {
    if (__builtin_constant_p(offset) && __builtin_constant_p(inner) && (inner & (inner + 1)) == 0) {
      // A butterfly below 32 stays within 32 lanes however wide its segment is.
      const bool within_32_lanes = (Kind == shuffle_kind::butterfly ? offset : inner) < 32;
      if (offset <= inner && within_32_lanes) return find_fixed_width<Kind>(word, offset, inner + 1);
      if (Kind == shuffle_kind::index) return read_uniform_lane(word, offset);
    }
  }
  return read_lane<Reach>(word, source_lane(Kind, lane_in_wave(), offset, inner));
}

template <shuffle_kind Kind, unsigned Reach = warp_lanes, class T>
__device__ __forceinline__ T shuffle(T value, unsigned offset, unsigned width = Reach) {
  return move_words(value, [=](unsigned word) __attribute__((always_inline)) {
    return shuffle_word<Kind, Reach>(word, offset, width);
  });
}

}  // namespace cuda_to_hip::detail
