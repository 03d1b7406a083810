// The fragments that nvcuda::wmma has, and what each one's template arguments say about its elements.
#pragma once

#include "../half/bf16.h"
#include "../half/fp16.h"
#include "fragments.h"
#include "transfers.h"

namespace nvcuda::wmma {

struct matrix_a;
struct matrix_b;
struct accumulator;
struct row_major;
struct col_major;

namespace precision {
struct tf32;
}  // namespace precision

}  // namespace nvcuda::wmma

namespace cuda_to_hip::detail::matrices {

namespace names = nvcuda::wmma;

template <class T, class... Choices>
inline constexpr bool is_one_of = (std::is_same_v<T, Choices> || ...);

template <class T>
inline constexpr element element_of = std::is_same_v<T, __half>          ? element::f16
                                      : std::is_same_v<T, __nv_bfloat16> ? element::bf16
                                      : std::is_same_v<T, double>        ? element::f64
                                      : std::is_same_v<T, signed char>   ? element::s8
                                      : std::is_same_v<T, unsigned char> ? element::u8
                                                                         : element::tf32;

template <class T>
using stored = std::conditional_t<std::is_same_v<T, names::precision::tf32>, float, T>;

// Whether products of Factor are added up in Sum.
template <class Factor, class Sum>
inline constexpr bool sums_in = element_of<Factor> == element::f16   ? is_one_of<Sum, __half, float>
                                : element_of<Factor> == element::f64 ? std::is_same_v<Sum, double>
                                : is_byte<element_of<Factor>>        ? std::is_same_v<Sum, int>
                                                                     : std::is_same_v<Sum, float>;

template <class Use, int M, int N, int K, class T, class Layout>
struct fragment_kind {
  static constexpr bool is_sum = std::is_same_v<Use, names::accumulator>;
  static constexpr bool is_a = std::is_same_v<Use, names::matrix_a>;
  static constexpr bool is_deep = K == 16 && ((M == 16 && N == 16) || (M == 32 && N == 8) || (M == 8 && N == 32));
  static constexpr bool is_tf32 = M == 16 && N == 16 && K == 8;
  static constexpr bool is_double = M == 8 && N == 8 && K == 4;

  static constexpr bool has_layout =
      is_sum ? std::is_void_v<Layout>
             : (is_a || std::is_same_v<Use, names::matrix_b>) && is_one_of<Layout, names::row_major, names::col_major>;
  static constexpr bool has_type =
      is_double ? std::is_same_v<T, double>
      : is_tf32 ? std::is_same_v<T, std::conditional_t<is_sum, float, names::precision::tf32>>
      : is_sum  ? is_deep && is_one_of<T, __half, float, int>
                : is_deep && is_one_of<T, __half, __nv_bfloat16, signed char, unsigned char>;

  static constexpr unsigned span = M > N ? M : N;
  static constexpr bool owns_rows = M >= N;

  // As on NVIDIA, which gives a factor of halves 16 elements whatever its shape, and repeats them.
  static constexpr int count = !has_type                   ? 1
                               : is_sum                    ? M * N / 32
                               : std::is_same_v<T, __half> ? 16
                                                           : (is_a ? M : N) * K / 32;

  using layout = factor_layout<element_of<T>, span, is_a == owns_rows>;

  // How many of the elements are not repeats.
  __device__ static constexpr unsigned distinct() {
    return is_sum || is_double ? count : layout::held_words * 4 / sizeof(stored<T>);
  }

  __device__ __forceinline__ static run place(bool is_row_major) {
    const unsigned lane = lane_of_warp();
    const bool along_row = is_sum ? owns_rows : is_a;
    const bool is_contiguous = along_row == is_row_major;
    if constexpr (is_double) {
      return {lane / 4, lane % 4 * count, is_contiguous};
    } else if constexpr (is_sum) {
      return {lane % span, first_summed_line<span>(), is_contiguous};
    } else {
      return {layout::line(), layout::part() * distinct(), is_contiguous};
    }
  }
};

}  // namespace cuda_to_hip::detail::matrices
