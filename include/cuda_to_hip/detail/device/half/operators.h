// CUDA's operators for a half or bfloat16 type, single or paired: CUDA_TO_HIP_DETAIL_HALF_OPERATORS(T) declares them.
#pragma once

#include "operations.h"

namespace cuda_to_hip::detail::narrow {

// 1.0, in both halves of a pair.
template <class T>
__host__ __device__ __forceinline__ T unit() {
  if constexpr (is_pair<T>) {
    return truths<T>(true, true);
  } else {
    return from_bits<T>(format_of<T>::one);
  }
}

// Pairs compare true when both halves do.
template <class Relation, class T>
__host__ __device__ __forceinline__ bool holds(Relation relation, T a, T b) {
  if constexpr (is_pair<T>) {
    return holds(relation, low(a), low(b)) && holds(relation, high(a), high(b));
  } else {
    return relation(widen(a), widen(b));
  }
}

}  // namespace cuda_to_hip::detail::narrow

// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types, names and operators
#define CUDA_TO_HIP_DETAIL_HALF_ARITHMETIC_OPERATOR(T, symbol, assigning_symbol, operation) \
  template <class = void>                                                                   \
  __host__ __device__ __forceinline__ T operator symbol(const T& a, const T& b) {           \
    return cuda_to_hip::detail::narrow::operation(a, b);                                    \
  }                                                                                         \
  template <class = void>                                                                   \
  __host__ __device__ __forceinline__ T& operator assigning_symbol(T& a, const T& b) {      \
    return a = cuda_to_hip::detail::narrow::operation(a, b);                                \
  }

#define CUDA_TO_HIP_DETAIL_HALF_STEP_OPERATOR(T, symbol, operation)                               \
  template <class = void>                                                                         \
  __host__ __device__ __forceinline__ T& operator symbol(T& a) {                                  \
    return a = cuda_to_hip::detail::narrow::operation(a, cuda_to_hip::detail::narrow::unit<T>()); \
  }                                                                                               \
  template <class = void>                                                                         \
  __host__ __device__ __forceinline__ T operator symbol(T& a, int) {                              \
    const T old = a;                                                                              \
    a = cuda_to_hip::detail::narrow::operation(a, cuda_to_hip::detail::narrow::unit<T>());        \
    return old;                                                                                   \
  }

#define CUDA_TO_HIP_DETAIL_HALF_RELATION_OPERATOR(T, symbol)                                      \
  template <class = void>                                                                         \
  __host__ __device__ __forceinline__ bool operator symbol(const T& a, const T& b) {              \
    return cuda_to_hip::detail::narrow::holds([](float x, float y) { return x symbol y; }, a, b); \
  }

#define CUDA_TO_HIP_DETAIL_HALF_OPERATORS(T)                      \
  CUDA_TO_HIP_DETAIL_HALF_ARITHMETIC_OPERATOR(T, +, +=, add)      \
  CUDA_TO_HIP_DETAIL_HALF_ARITHMETIC_OPERATOR(T, -, -=, subtract) \
  CUDA_TO_HIP_DETAIL_HALF_ARITHMETIC_OPERATOR(T, *, *=, multiply) \
  CUDA_TO_HIP_DETAIL_HALF_ARITHMETIC_OPERATOR(T, /, /=, divide)   \
  CUDA_TO_HIP_DETAIL_HALF_STEP_OPERATOR(T, ++, add)               \
  CUDA_TO_HIP_DETAIL_HALF_STEP_OPERATOR(T, --, subtract)          \
  CUDA_TO_HIP_DETAIL_HALF_RELATION_OPERATOR(T, ==)                \
  CUDA_TO_HIP_DETAIL_HALF_RELATION_OPERATOR(T, !=)                \
  CUDA_TO_HIP_DETAIL_HALF_RELATION_OPERATOR(T, <)                 \
  CUDA_TO_HIP_DETAIL_HALF_RELATION_OPERATOR(T, <=)                \
  CUDA_TO_HIP_DETAIL_HALF_RELATION_OPERATOR(T, >)                 \
  CUDA_TO_HIP_DETAIL_HALF_RELATION_OPERATOR(T, >=)                \
  template <class = void>                                         \
  __host__ __device__ __forceinline__ T operator+(const T& a) {   \
    return a;                                                     \
  }                                                               \
  template <class = void>                                         \
  __host__ __device__ __forceinline__ T operator-(const T& a) {   \
    return cuda_to_hip::detail::narrow::negate(a);                \
  }
// NOLINTEND(bugprone-macro-parentheses)
