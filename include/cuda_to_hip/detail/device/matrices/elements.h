// The elements of a matrix product, and the arithmetic of one lane. A line is a row of A or a column of B. It is kept
// as words, in which the elements are packed as in memory.
#pragma once

#include "../../base/matrix_unit.h"
#include "../builtins.h"
#include "../half/formats.h"

namespace cuda_to_hip::detail::matrices {

enum class element { f16, bf16, tf32, f64, s8, u8 };

template <element E>
inline constexpr bool is_byte = E == element::s8 || E == element::u8;
template <element E>
inline constexpr bool is_narrow = E == element::f16 || E == element::bf16;

// Integer sums are unsigned, since they wrap around.
template <element E>
using sum_of = std::conditional_t<is_byte<E>, unsigned, std::conditional_t<E == element::f64, double, float>>;

template <class T, unsigned Count>
struct values {
  T at[Count];
};
template <unsigned Count>
using words = values<unsigned, Count>;

template <class T, unsigned Count>
using native_vector __attribute__((ext_vector_type(Count))) = T;

// `Count` of the values from `first` on, and zeros where those run out.
template <unsigned Count, class T, unsigned All>
__device__ CUDA_TO_HIP_DETAIL_INLINE_IF_OPTIMISED values<T, Count> slice(values<T, All> all, unsigned first) {
  values<T, Count> some{};
#pragma unroll
  for (unsigned i = 0; i < Count; ++i) {
    if (first + i < All) some.at[i] = all.at[first + i];
  }
  return some;
}

template <class T, unsigned Count>
__device__ __forceinline__ values<T, 2 * Count> joined(values<T, Count> first, values<T, Count> second) {
  values<T, 2 * Count> both = slice<2 * Count>(first, 0);
#pragma unroll
  for (unsigned i = 0; i < Count; ++i) both.at[Count + i] = second.at[i];
  return both;
}

// Choosing between whole arrays would put them in memory.
template <class T, unsigned Count>
__device__ __forceinline__ values<T, Count> chosen(bool takes_first, values<T, Count> first, values<T, Count> second) {
#pragma unroll
  for (unsigned i = 0; i < Count; ++i) {
    const T one = first.at[i], other = second.at[i];
    first.at[i] = takes_first ? one : other;
  }
  return first;
}

constexpr unsigned tf32_bits = 0xffffe000;

// Tensor cores ignore the low 13 bits of a tf32.
template <element E, class T, unsigned Count>
__device__ __forceinline__ values<T, Count> significant(values<T, Count> line) {
  if constexpr (E == element::tf32) {
#pragma unroll
    for (unsigned& word : line.at) word &= tf32_bits;
  }
  return line;
}

// The low or the high element of a word.
template <element E>
__device__ __forceinline__ float widened(unsigned word, unsigned high) {
  using format = std::conditional_t<E == element::f16, narrow::fp16, narrow::bf16>;
  return format::widen(static_cast<unsigned short>(word >> 16 * high));
}

template <element E, unsigned Count>
__device__ __forceinline__ words<2 * Count> as_floats(words<Count> line) {
  words<2 * Count> floats;
#pragma unroll
  for (unsigned i = 0; i < 2 * Count; ++i) floats.at[i] = narrow::as<unsigned>(widened<E>(line.at[i / 2], i % 2));
  return floats;
}

// Sums that are halves are added up as floats, and rounded once for each product of matrices.
template <unsigned Count>
__device__ __forceinline__ words<Count / 2> as_halves(values<float, Count> sums) {
  words<Count / 2> pairs;
#pragma unroll
  for (unsigned i = 0; i < Count / 2; ++i) pairs.at[i] = narrow::fp16::nearest_pair(sums.at[2 * i], sums.at[2 * i + 1]);
  return pairs;
}

// Flipping these takes 128 from each unsigned byte, and makes it a signed one.
constexpr unsigned byte_signs = 0x80808080;
constexpr unsigned byte_ones = 0x01010101;

// Adds the products of the elements of two words. The dot products of halves are avoided, since they flush denormals.
template <element A, element B>
__device__ __forceinline__ sum_of<A> add_products(unsigned a, unsigned b, sum_of<A> sum) {
  if constexpr (A == element::tf32) {
    return __builtin_fmaf(narrow::as<float>(a), narrow::as<float>(b), sum);
  } else if constexpr (is_narrow<A>) {
    sum = __builtin_fmaf(widened<A>(a, 0), widened<B>(b, 0), sum);
    return __builtin_fmaf(widened<A>(a, 1), widened<B>(b, 1), sum);
  } else if constexpr (A == element::s8 && B == element::s8) {
    return static_cast<unsigned>(__dp4a(static_cast<int>(a), static_cast<int>(b), static_cast<int>(sum)));
  } else if constexpr (A == element::u8 && B == element::u8) {
    return __dp4a(a, b, sum);
  } else if constexpr (A == element::u8) {
    return add_products<B, B>(a ^ byte_signs, b, sum) + 128 * add_products<B, B>(byte_ones, b, 0);
  } else {
    return add_products<B, A>(b, a, sum);
  }
}

// NVIDIA clamps once, after it has added all the products.
__device__ __forceinline__ int saturated_sum(int addend, unsigned products) {
  int sum = 0;
  const bool overflows = __builtin_sadd_overflow(addend, static_cast<int>(products), &sum);
  return overflows ? (addend < 0 ? -__INT_MAX__ - 1 : __INT_MAX__) : sum;
}

}  // namespace cuda_to_hip::detail::matrices
