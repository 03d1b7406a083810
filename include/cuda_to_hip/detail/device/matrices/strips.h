// The product of a strip: four or eight lines that a group of Span lanes shares, by one line that each lane has to
// itself. A lane gets one sum for each shared line. Those lines are cut into parts, and the lane of the group that
// holds a part is `part * Lines + line`.
#pragma once

#include "mfma.h"
#include "moves.h"

namespace cuda_to_hip::detail::matrices {

// Where this is only the rare alternative to MFMA, it is a short loop that keeps nothing more in registers.
template <element Shared, element Own, unsigned Span, unsigned Part, unsigned Words, unsigned Lines>
__device__ CUDA_TO_HIP_DETAIL_INLINE_IF_OPTIMISED values<sum_of<Own>, Lines> plain_strip(
    words<Part> shared, words<Words> own, values<sum_of<Own>, Lines> sums) {
  constexpr unsigned unrolled = has_mfma ? 1 : Lines;
#pragma unroll unrolled
  for (unsigned line = 0; line < Lines; ++line) {
    sum_of<Own> sum = sums.at[0];
#pragma unroll
    for (unsigned i = 0; i < Words; ++i) {
      const unsigned word = from_lane<Span>(shared.at[i % Part], i / Part * Lines + line);
      sum = add_products<Shared, Own>(word, has_mfma ? unfolded(own.at[i]) : own.at[i], sum);
    }
    sums = slice<Lines>(sums, 1);
    sums.at[Lines - 1] = sum;
  }
  return sums;
}

template <element Shared, element Own, unsigned Span, unsigned Part, unsigned Words, unsigned Lines>
__device__ __forceinline__ values<sum_of<Own>, Lines> strip_product(words<Part> shared, words<Words> own,
                                                                    values<sum_of<Own>, Lines> sums) {
  static_assert(Part * Span == Words * Lines);
  if constexpr (has_mfma) {
    // With an `else`, the compiler would keep the old sums beside the new ones.
    if (__builtin_expect(may_use_mfma(), true)) sums = strip_by_mfma<Shared, Own, Span>(shared, own, sums);
    if (__builtin_expect(may_use_mfma(), true)) return sums;
  }
  return plain_strip<Shared, Own, Span>(shared, own, sums);
}

}  // namespace cuda_to_hip::detail::matrices
