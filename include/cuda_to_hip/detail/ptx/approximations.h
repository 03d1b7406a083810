// The approximate instructions. AMD's flush subnormals, so each is the .ftz form, and the others scale around it.
#pragma once

#include "rounding.h"

#ifdef __HIP_DEVICE_COMPILE__
namespace cuda_to_hip::detail::ptx {

// For doubles, the .ftz forms read and give only the high word.
__device__ __forceinline__ double high_word(double a) { return flushed<mod::ftz>(as<double>(raw(a) >> 32 << 32)); }

template <class T, class... M>
__device__ __forceinline__ T approximate_reciprocal(T a) {
  if constexpr (sizeof(T) == 8) {
    return high_word(__builtin_amdgcn_rcp(high_word(a)));
  } else if constexpr (has<mod::ftz, M...>) {
    return __builtin_amdgcn_rcpf(a);
  } else {
    const float scale = magnitude(a) < 0x1p-126f ? 0x1p24f : magnitude(a) > 0x1p126f ? 0.25f : 1;
    return __builtin_amdgcn_rcpf(a * scale) * scale;
  }
}

// As on NVIDIA, .approx takes the reciprocal of a divisor beyond 2^126 to be zero.
template <class T, class... M>
__device__ __forceinline__ float approximate_divide(float a, float b) {
  a = flushed<M...>(a), b = flushed<M...>(b);
  const bool huge = has<mod::full, M...> && magnitude(b) > 0x1p126f;
  const float scale = huge ? 0.25f : !has<mod::ftz, M...> && magnitude(b) < 0x1p-126f ? 0x1p24f : 1;
  return flushed<M...>(a * scale * __builtin_amdgcn_rcpf(b * scale));
}

template <class T, class... M>
__device__ __forceinline__ float approximate_root(float a) {
  const bool tiny = !has<mod::ftz, M...> && magnitude(a) < 0x1p-126f;
  return __builtin_amdgcn_sqrtf(a * (tiny ? 0x1p24f : 1)) * (tiny ? 0x1p-12f : 1);
}

template <class T, class... M>
__device__ __forceinline__ T approximate_inverse_root(T a) {
  if constexpr (sizeof(T) == 8) {
    return has<mod::ftz, M...> ? high_word(__builtin_amdgcn_rsq(high_word(a))) : rsqrt(a);
  } else {
    const bool tiny = !has<mod::ftz, M...> && magnitude(a) < 0x1p-126f;
    return __builtin_amdgcn_rsqf(a * (tiny ? 0x1p24f : 1)) * (tiny ? 0x1p12f : 1);
  }
}

template <class T, class... M>
__device__ __forceinline__ float approximate_sine(float a) {
  return __sinf(flushed<M...>(a));
}

template <class T, class... M>
__device__ __forceinline__ float approximate_cosine(float a) {
  return __cosf(a);
}

template <class T, class... M>
__device__ __forceinline__ float approximate_log2(float a) {
  return has<mod::ftz, M...> ? __builtin_amdgcn_logf(a) : __builtin_log2f(a);
}

template <class T, class... M>
__device__ __forceinline__ T approximate_exp2(T a) {
  if constexpr (std::is_same_v<T, f32>) {
    return has<mod::ftz, M...> ? __builtin_amdgcn_exp2f(a) : __builtin_exp2f(a);
  } else {
    return each([](auto x) { return narrowed<decltype(x)>(__builtin_amdgcn_exp2f(widened(x))); }, a);
  }
}

template <class T, class... M>
__device__ __forceinline__ T approximate_tanh(T a) {
  if constexpr (std::is_same_v<T, f32>) {
    return tanhf(a);
  } else {
    return each([](auto x) { return narrowed<decltype(x)>(tanhf(widened(x))); }, a);
  }
}

}  // namespace cuda_to_hip::detail::ptx
#endif
