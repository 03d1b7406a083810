// The product of 16 lines by 16 lines, on RDNA's matrix unit.
//
// Each lane gives one line of each factor: on gfx11 the whole of it, and on gfx12 the first or second half, as it is in
// the first or second half of the warp. Its own line is number `lane % 16`. It gets the sums of that line with eight of
// the shared ones, from `lane / 16 * 8` on.
#pragma once

#include "moves.h"

namespace cuda_to_hip::detail::matrices {

template <element E>
inline constexpr bool has_squares = has_wmma && (is_narrow<E> || is_byte<E>);

// The words that a lane gives, of a line of 16 elements.
template <element E>
inline constexpr unsigned square_words = (is_byte<E> ? 4 : 8) / (wmma_splits_factors ? 2 : 1);

// The shared line that the caller gives. gfx11 deals their sums to the halves of the warp in turn.
__device__ __forceinline__ unsigned square_line() {
  const unsigned lane = lane_in_wave() % 16;
  return wmma_splits_factors ? lane : lane % 2 * 8 + lane / 2;
}

template <element Shared, element Own>
__device__ __forceinline__ values<sum_of<Own>, 8> square_product([[maybe_unused]] words<square_words<Own>> shared,
                                                                 [[maybe_unused]] words<square_words<Own>> own,
                                                                 values<sum_of<Own>, 8> sums) {
#if CUDA_TO_HIP_DETAIL_WMMA_GENERATION
#if CUDA_TO_HIP_DETAIL_WMMA_GENERATION == 4
#define CUDA_TO_HIP_DETAIL_WMMA(name) __builtin_amdgcn_wmma_##name##_w32_gfx12
#else
#define CUDA_TO_HIP_DETAIL_WMMA(name) __builtin_amdgcn_wmma_##name##_w32
#endif
  using narrow::as;
  using item = std::conditional_t<is_byte<Own>, int, std::conditional_t<Own == element::f16, _Float16, short>>;
  using factor = native_vector<item, sizeof(own) / sizeof(item)>;
  const auto a = as<factor>(shared), b = as<factor>(own);
  auto c = as<native_vector<std::conditional_t<is_byte<Own>, int, float>, 8>>(sums);
  if constexpr (Own == element::f16) {
    c = CUDA_TO_HIP_DETAIL_WMMA(f32_16x16x16_f16)(a, b, c);
  } else if constexpr (Own == element::bf16) {
    c = CUDA_TO_HIP_DETAIL_WMMA(f32_16x16x16_bf16)(a, b, c);
  } else {
    c = CUDA_TO_HIP_DETAIL_WMMA(i32_16x16x16_iu8)(Shared == element::s8, a, Own == element::s8, b, c, false);
  }
#undef CUDA_TO_HIP_DETAIL_WMMA
  // See wmma-sunk in docs/reference/vendor-faults.md.
  asm("" : "+v"(c));
  sums = as<decltype(sums)>(c);
#endif
  return sums;
}

}  // namespace cuda_to_hip::detail::matrices
