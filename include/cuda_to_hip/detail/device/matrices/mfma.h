// A strip's product on CDNA's matrix unit. strips.h describes the operands.
//
// The large MFMA shapes mix the operands of both warps of a wavefront. The 4 by 4 shapes do not: each is sixteen
// products, whose results stay in the four lanes that gave B, and whose A comes from a chosen quad nearby. So one
// instruction serves both warps, and neither sees the other's values.
#pragma once

#include "../../warp/lanes.h"
#include "elements.h"

namespace cuda_to_hip::detail::matrices {

// MFMA also writes the lanes that are switched off, and the compiler may keep the other warp's values there: see
// mfma-writes-inactive-lanes in docs/reference/vendor-faults.md. A block of one warp has no other.
__device__ __forceinline__ bool may_use_mfma() {
  const bool is_alone = blockDim.x * blockDim.y * blockDim.z == 32;
  return ballot_of_wave(true) == (is_alone ? 0xffffffffull : ~0ull);
}

template <element E>
inline constexpr unsigned words_in_step = is_narrow<E> ? 2 : 1;

// Each aligned group of Span lanes takes `a` from its quad of that number. Bytes are signed.
template <element E, unsigned Span, unsigned Quad>
__device__ CUDA_TO_HIP_DETAIL_INLINE_IF_OPTIMISED values<sum_of<E>, 4> mfma_step(
    [[maybe_unused]] words<words_in_step<E>> a, [[maybe_unused]] words<words_in_step<E>> b, values<sum_of<E>, 4> sums) {
#if CUDA_TO_HIP_DETAIL_HAS_MFMA
  using narrow::as;
  constexpr int quads = __builtin_ctz(Span / 4);
  auto c = as<native_vector<std::conditional_t<is_byte<E>, int, float>, 4>>(sums);
  if constexpr (E == element::f16) {
    using factor = native_vector<_Float16, 4>;
    c = __builtin_amdgcn_mfma_f32_4x4x4f16(as<factor>(a), as<factor>(b), c, quads, Quad, 0);
  } else if constexpr (E == element::bf16) {
    using factor = native_vector<short, 4>;
    c = __builtin_amdgcn_mfma_f32_4x4x4bf16_1k(as<factor>(a), as<factor>(b), c, quads, Quad, 0);
  } else if constexpr (E == element::tf32) {
    c = __builtin_amdgcn_mfma_f32_4x4x1f32(as<float>(a), as<float>(b), c, quads, Quad, 0);
  } else {
    c = __builtin_amdgcn_mfma_i32_4x4x4i8(as<int>(a), as<int>(b), c, quads, Quad, 0);
  }
  sums = as<decltype(sums)>(c);
#endif
  return sums;
}

// The instruction wants its quad as a literal, so the loop over the steps is a recursion.
template <element E, unsigned Span, unsigned Step = 0, unsigned Part, unsigned Words, unsigned Lines>
__device__ __forceinline__ values<sum_of<E>, Lines> mfma_steps(words<Part> shared, words<Words> own,
                                                               values<sum_of<E>, Lines> sums) {
  constexpr unsigned quads = Lines / 4, quad = Step % quads, word = Step / quads * words_in_step<E>;
  if constexpr (word < Words) {
    const auto four = mfma_step<E, Span, word / Part * quads + quad>(
        slice<words_in_step<E>>(shared, word % Part), slice<words_in_step<E>>(own, word), slice<4>(sums, 4 * quad));
#pragma unroll
    for (unsigned i = 0; i < 4; ++i) sums.at[4 * quad + i] = four.at[i];
    return mfma_steps<E, Span, Step + 1>(shared, own, sums);
  } else {
    return sums;
  }
}

template <element E, unsigned Count>
__device__ __forceinline__ words<Count> as_signed(words<Count> line) {
#pragma unroll
  for (unsigned& word : line.at) word ^= E == element::u8 ? byte_signs : 0;
  return line;
}

template <element Shared, element Own, unsigned Span, unsigned Part, unsigned Words, unsigned Lines>
__device__ CUDA_TO_HIP_DETAIL_INLINE_IF_OPTIMISED values<sum_of<Own>, Lines> strip_by_mfma(
    words<Part> shared, words<Words> own, values<sum_of<Own>, Lines> sums) {
  if constexpr (is_narrow<Own> && narrow_mfma_flushes) {
    return mfma_steps<element::tf32, Span>(as_floats<Shared>(shared), as_floats<Own>(own), sums);
  } else if constexpr (is_byte<Own>) {
    // What making one factor signed takes away is 128 times the sum of the other's line.
    shared = as_signed<Shared>(shared);
    words<Words> ones;
    unsigned own_total = 0;
#pragma unroll
    for (unsigned i = 0; i < Words; ++i) {
      ones.at[i] = byte_ones;
      if constexpr (Shared == element::u8) own_total = add_products<Own, Own>(own.at[i], byte_ones, own_total);
    }
    words<Lines> totals{};
    if constexpr (Own == element::u8) totals = mfma_steps<Own, Span>(shared, ones, totals);
#pragma unroll
    for (unsigned i = 0; i < Lines; ++i) sums.at[i] += 128 * (totals.at[i] + own_total);
    return mfma_steps<Own, Span>(shared, as_signed<Own>(own), sums);
  } else {
    return mfma_steps<Own, Span>(shared, own, sums);
  }
}

}  // namespace cuda_to_hip::detail::matrices
