// Reductions of 32-bit integers over the lanes of a mask. Lanes that have exited add nothing.
#pragma once

#include "shuffle.h"

namespace cuda_to_hip::detail {

enum class reduction { add, min, max, bit_and, bit_or, bit_xor };

template <reduction Operation, class T>
constexpr T combine(T a, T b) {
  switch (Operation) {
    case reduction::min:
      return b < a ? b : a;
    case reduction::max:
      return a < b ? b : a;
    case reduction::bit_and:
      return a & b;
    case reduction::bit_or:
      return a | b;
    case reduction::bit_xor:
      return a ^ b;
    default:
      return static_cast<T>(static_cast<unsigned>(a) + static_cast<unsigned>(b));
  }
}

template <reduction Operation, class T>
constexpr unsigned identity() {
  constexpr unsigned lowest = static_cast<T>(-1) < 0 ? 0x80000000u : 0;
  return Operation == reduction::bit_and ? ~0u
         : Operation == reduction::min   ? ~lowest
         : Operation == reduction::max   ? lowest
                                         : 0;
}

// LLVM's whole-wave mode, for which clang has no builtins. What is computed from the first call to the second runs
// in every lane, those that are not active starting from `otherwise`. LLVM's own atomic optimiser reduces this way.
__device__ unsigned enter_whole_wave(unsigned word, unsigned otherwise) __asm__("llvm.amdgcn.set.inactive.i32");
__device__ unsigned leave_whole_wave(unsigned word) __asm__("llvm.amdgcn.strict.wwm.i32");

// Reduces over every active lane of the warp. A butterfly among the active lanes alone would lose the partial results
// that pass through lanes which have exited. These moves may be folded: each operation is commutative, and both of its
// operands are one register.
template <reduction Operation, class T>
__device__ __forceinline__ T reduce_active_lanes(T value) {
  const auto with = [](unsigned a, unsigned b) {
    return static_cast<unsigned>(combine<Operation>(static_cast<T>(a), static_cast<T>(b)));
  };
  auto word = static_cast<unsigned>(value);
  // See inactive-known-bits in docs/reference/vendor-faults.md.
  if constexpr (__clang_major__ == 23) word = unfolded(word);
  word = enter_whole_wave(word, identity<Operation, T>());
  word = with(word, fixed_butterfly<1>(word));
  word = with(word, fixed_butterfly<2>(word));
  word = with(word, fixed_butterfly<7>(word));  // as good as 4 once each quad agrees, and one move on every target
  word = with(word, fixed_butterfly<8>(word));
  if constexpr (wave_lanes == 64 && has_permlane) {
    word = with(word, fixed_butterfly<16>(word));
  } else if constexpr (wave_lanes == 64) {
    const word_pair rows = words_of_both_rows(word);
    word = with(rows.first, rows.second);
  }
  if constexpr (warp_lanes == wave_lanes) {
    // The last step is scalar, which also tells the compiler that the result is the same in every lane.
    const unsigned low = leave_whole_wave(read_uniform_lane(word, 0));
    return static_cast<T>(with(low, leave_whole_wave(read_uniform_lane(word, wave_lanes / 2))));
  }
  return static_cast<T>(leave_whole_wave(word));
}

template <reduction Operation, class T>
__device__ __forceinline__ T reduce(warp_mask members, T value) {
  const warp_mask active = active_lanes();
  if constexpr (has_fast_path) {
    if ((active & ~members & whole_warp) == 0) return reduce_active_lanes<Operation>(value);
  } else if ((active & members) == whole_warp) {
#pragma unroll
    for (unsigned bit = 1; bit < warp_lanes; bit *= 2) {
      value = combine<Operation>(value, shuffle<shuffle_kind::butterfly>(value, bit));
    }
    return value;
  }
  // The lanes of one mask go round together, so each finds its source active.
  T result = static_cast<T>(identity<Operation, T>());
  for (warp_mask left = active & members; left != 0; left &= left - 1) {
    result = combine<Operation>(result, shuffle<shuffle_kind::index>(value, lowest_lane(left)));
  }
  return result;
}

}  // namespace cuda_to_hip::detail
