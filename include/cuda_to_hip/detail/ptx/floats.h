// Float and double arithmetic with a defined result. As on NVIDIA, a product and a sum that name no rounding may fuse.
#pragma once

#include "rounding.h"

#ifdef __HIP_DEVICE_COMPILE__
namespace cuda_to_hip::detail::ptx {

// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are names and lists
#define CUDA_TO_HIP_DETAIL_PTX_ROUNDED(name, float_stem, double_stem)               \
  template <class T, class... M, class... Operands>                                 \
  __device__ __forceinline__ T name(Operands... operands) {                         \
    if constexpr (sizeof(T) == 4) {                                                 \
      CUDA_TO_HIP_DETAIL_PTX_RETURN_ROUNDED(float_stem, flushed<M...>(operands)...) \
    } else {                                                                        \
      CUDA_TO_HIP_DETAIL_PTX_RETURN_ROUNDED(double_stem, operands...)               \
    }                                                                               \
  }
// NOLINTEND(bugprone-macro-parentheses)
CUDA_TO_HIP_DETAIL_PTX_ROUNDED(rounded_sum, __fadd, __dadd)
CUDA_TO_HIP_DETAIL_PTX_ROUNDED(rounded_product, __fmul, __dmul)
CUDA_TO_HIP_DETAIL_PTX_ROUNDED(rounded_fma, __fmaf, __fma)
CUDA_TO_HIP_DETAIL_PTX_ROUNDED(rounded_quotient, __fdiv, __ddiv)
CUDA_TO_HIP_DETAIL_PTX_ROUNDED(rounded_root, __fsqrt, __dsqrt)
#undef CUDA_TO_HIP_DETAIL_PTX_ROUNDED

template <class T, class... M>
__device__ __forceinline__ T float_add(T a, T b) {
  if constexpr (names_rounding<M...>) {
    return finished<M...>(rounded_sum<T, M...>(a, b));
  } else {
    return finished<M...>(flushed<M...>(a) + flushed<M...>(b));
  }
}

template <class T, class... M>
__device__ __forceinline__ T float_subtract(T a, T b) {
  return float_add<T, M...>(a, -b);
}

template <class T, class... M>
__device__ __forceinline__ T float_multiply(T a, T b) {
  if constexpr (has<mod::ftz, M...>) {
    return finished<M...>(rounded_product<T, M...>(a, b), rounded_product<T, M...>(twice<M...>(a), b));
  } else {
    return finished<M...>(names_rounding<M...> ? rounded_product<T, M...>(a, b) : a * b);
  }
}

template <class T, class... M>
__device__ __forceinline__ T float_multiply_add(T a, T b, T c) {
  const T result = rounded_fma<T, M...>(a, b, c);
  return finished<M...>(result, has<mod::ftz, M...> ? rounded_fma<T, M...>(twice<M...>(a), b, twice<M...>(c)) : result);
}

template <class T, class... M>
__device__ __forceinline__ T float_divide(T a, T b) {
  const T result = rounded_quotient<T, M...>(a, b);
  return finished<M...>(result, has<mod::ftz, M...> ? rounded_quotient<T, M...>(twice<M...>(a), b) : result);
}

template <class T, class... M>
__device__ __forceinline__ T reciprocal(T a) {
  return float_divide<T, M...>(1, a);
}

template <class T, class... M>
__device__ __forceinline__ T square_root(T a) {
  return rounded_root<T, M...>(a);
}

template <class T>
__device__ __forceinline__ T copy_sign(T sign, T a) {
  return as<T>(raw(magnitude(a)) | (raw(sign) & sign_bit<T>));
}

// The rest also take halves.
template <class T, class... M>
__device__ __forceinline__ T float_absolute(T a) {
  return each([](auto x) { return magnitude(x); }, flushed<M...>(a));
}

template <class T, class... M>
__device__ __forceinline__ T float_negate(T a) {
  return each([](auto x) { return as<decltype(x)>(static_cast<word<sizeof(x)>>(raw(x) ^ sign_bit<decltype(x)>)); },
              flushed<M...>(a));
}

// The operand that is not NaN wins, unless .NaN is given. +0 counts as greater than -0.
template <bool Greatest, class... M, class T>
__device__ __forceinline__ T float_extreme(T a, T b) {
  using Bits = word<sizeof(T)>;
  if constexpr (has<mod::xorsign, M...>) {
    const T picked =
        float_extreme<Greatest, std::conditional_t<has<mod::NaN, M...>, mod::NaN, void>>(magnitude(a), magnitude(b));
    return is_nan(picked) ? picked : as<T>(static_cast<Bits>(raw(picked) | ((raw(a) ^ raw(b)) & sign_bit<T>)));
  } else if (has<mod::NaN, M...> && (is_nan(a) || is_nan(b))) {
    return canonical_nan<T>();
  } else if constexpr (sizeof(T) == 8) {
    return Greatest ? __builtin_fmax(a, b) : __builtin_fmin(a, b);
  } else if constexpr (sizeof(T) == 4) {
    return Greatest ? __builtin_fmaxf(a, b) : __builtin_fminf(a, b);
  } else {
    return narrowed<T>(float_extreme<Greatest>(widened(a), widened(b)));
  }
}

template <class T, class... M>
__device__ __forceinline__ T float_minimum(T a, T b) {
  return each([](auto x, auto y) { return float_extreme<false, M...>(x, y); }, flushed<M...>(a), flushed<M...>(b));
}

template <class T, class... M>
__device__ __forceinline__ T float_maximum(T a, T b) {
  return each([](auto x, auto y) { return float_extreme<true, M...>(x, y); }, flushed<M...>(a), flushed<M...>(b));
}

}  // namespace cuda_to_hip::detail::ptx
#endif
