// The approximate intrinsics, and the functions that CUDA_TO_HIP_FAST_MATH turns into them.
#pragma once

#include "declare.h"

namespace cuda_to_hip::detail::approximate {

constexpr float log2_of_e = 1.44269504f;
constexpr float log2_of_10 = 3.32192809f;
constexpr float log_of_2 = 0.693147181f;
constexpr float log10_of_2 = 0.301029996f;

#ifdef __HIP_DEVICE_COMPILE__
// The instruction flushes a subnormal result, which CUDA keeps unless it is told not to. Such a result is found as the
// square of its root. The optimiser knows whether this file flushes.
__device__ __forceinline__ float power_of_2(float x) {
  if (fast_math || __builtin_canonicalizef(__FLT_DENORM_MIN__) == 0) return __builtin_amdgcn_exp2f(x);
  const bool tiny = x < -126;
  const float root = __builtin_amdgcn_exp2f(x * (tiny ? 0.5f : 1));
  return root * (tiny ? root : 1);
}

__device__ __forceinline__ float logarithm(float x) {
  return fast_math ? __builtin_amdgcn_logf(x) : __builtin_log2f(x);
}

// Near zero the difference loses its digits, and there tanh(x) is x to 13 bits.
__device__ __forceinline__ float hyperbolic_tangent(float x) {
  const float far = 1 - 2 * __builtin_amdgcn_rcpf(__builtin_amdgcn_exp2f(x * (2 * log2_of_e)) + 1);
  return __builtin_fabsf(x) < 0x1p-6f ? x : far;
}
#endif

}  // namespace cuda_to_hip::detail::approximate

// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are names and lists
#define CUDA_TO_HIP_DETAIL_APPROXIMATION(DECLARED, name, parameters, ...)                \
  CUDA_TO_HIP_DETAIL_##DECLARED __device__ float name parameters {                       \
    CUDA_TO_HIP_DETAIL_IF_DEVICE_PASS(using namespace cuda_to_hip::detail::approximate;) \
    CUDA_TO_HIP_DETAIL_DEVICE_RETURN(__VA_ARGS__);                                       \
  }
// NOLINTEND(bugprone-macro-parentheses)

// HIP's either flush subnormals or are the accurate functions. CUDA's __powf is this, and so NaN for a negative base.
CUDA_TO_HIP_DETAIL_APPROXIMATION(OVER_HIP, __expf, (float x), power_of_2(x* log2_of_e))
CUDA_TO_HIP_DETAIL_APPROXIMATION(OVER_HIP, __exp10f, (float x), power_of_2(x* log2_of_10))
CUDA_TO_HIP_DETAIL_APPROXIMATION(OVER_HIP, __log2f, (float x), logarithm(x))
CUDA_TO_HIP_DETAIL_APPROXIMATION(OVER_HIP, __logf, (float x), logarithm(x) * log_of_2)
CUDA_TO_HIP_DETAIL_APPROXIMATION(OVER_HIP, __log10f, (float x), logarithm(x) * log10_of_2)
CUDA_TO_HIP_DETAIL_APPROXIMATION(OVER_HIP, __powf, (float x, float y), power_of_2(y* logarithm(x)))
CUDA_TO_HIP_DETAIL_APPROXIMATION(NOT_IN_HIP, __tanhf, (float x), hyperbolic_tangent(x))

#if defined(CUDA_TO_HIP_FAST_MATH) && defined(__HIP_DEVICE_COMPILE__)
CUDA_TO_HIP_DETAIL_APPROXIMATION(OVER_HIP, __fdividef, (float x, float y), x* __builtin_amdgcn_rcpf(y))
CUDA_TO_HIP_DETAIL_APPROXIMATION(OVER_HIP, fdividef, (float x, float y), __fdividef(x, y))
CUDA_TO_HIP_DETAIL_APPROXIMATION(OVER_HIP, exp10f, (float x), __exp10f(x))
CUDA_TO_HIP_DETAIL_OVER_HIP __device__ void sincosf(float x, float* sine, float* cosine) { __sincosf(x, sine, cosine); }

// Both of a standard function's names, in both namespaces.
// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are names and lists
#define CUDA_TO_HIP_DETAIL_FAST(name, parameters, arguments)                             \
  CUDA_TO_HIP_DETAIL_APPROXIMATION(OVER_HIP, name, parameters, __##name##f arguments)    \
  CUDA_TO_HIP_DETAIL_APPROXIMATION(OVER_HIP, name##f, parameters, __##name##f arguments) \
  namespace std {                                                                        \
  using ::name;                                                                          \
  using ::name##f;                                                                       \
  }
// NOLINTEND(bugprone-macro-parentheses)
CUDA_TO_HIP_DETAIL_FAST(sin, (float x), (x))
CUDA_TO_HIP_DETAIL_FAST(cos, (float x), (x))
CUDA_TO_HIP_DETAIL_FAST(tan, (float x), (x))
CUDA_TO_HIP_DETAIL_FAST(tanh, (float x), (x))
CUDA_TO_HIP_DETAIL_FAST(exp, (float x), (x))
CUDA_TO_HIP_DETAIL_FAST(log, (float x), (x))
CUDA_TO_HIP_DETAIL_FAST(log2, (float x), (x))
CUDA_TO_HIP_DETAIL_FAST(log10, (float x), (x))
CUDA_TO_HIP_DETAIL_FAST(pow, (float x, float y), (x, y))
#undef CUDA_TO_HIP_DETAIL_FAST
#endif

#undef CUDA_TO_HIP_DETAIL_APPROXIMATION
