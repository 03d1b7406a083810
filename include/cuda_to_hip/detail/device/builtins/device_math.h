// The device math functions that HIP lacks, or whose results are not CUDA's.
#pragma once

#include "ieee.h"

CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ double fdivide(double x, double y) { return x / y; }

#ifdef __HIP_DEVICE_COMPILE__
namespace cuda_to_hip::detail {

// Miller's recurrence for J_n(x), where 0 < x < n. It runs downwards from an order at which J is negligible, and is
// normalised by J_0 + 2 J_2 + 2 J_4 + ... = 1.
template <class T>
__device__ T bessel_j_downwards(int n, T x) {
  const int top = n + 16 + static_cast<int>(__builtin_sqrtf(60.0f * static_cast<float>(n)));
  T above = 0, current = 1, sum = 0, wanted = 0;
  for (int order = top; order > 0; --order) {
    if (order == n) wanted = current;
    if (order % 2 == 0) sum += 2 * current;
    const T below = 2 * static_cast<T>(order) / x * current - above;
    // Scaling by a power of two is exact, and keeps the growing terms finite.
    const int excess = below > 1 || below < -1 ? ieee::exponent(below) : 0;
    above = ieee::scaled(current, -excess);
    current = ieee::scaled(below, -excess);
    sum = ieee::scaled(sum, -excess);
    wanted = ieee::scaled(wanted, -excess);
  }
  return wanted / (sum + current);
}

// Order n of a Bessel function from its orders 0 and 1. Stable for Y, and for J while n <= x.
template <class T>
__device__ T bessel_upwards(int n, T x, T zeroth, T first) {
  if (n < 0) return __builtin_nanf("");
  if (n == 0) return zeroth;
  for (int order = 1; order < n && !__builtin_isinf(first); ++order) {
    const T next = 2 * static_cast<T>(order) / x * first - zeroth;
    zeroth = first;
    first = next;
  }
  return first;
}

template <class T>
__device__ T bessel_j(int n, T x, T zeroth, T first) {
  const T size = x < 0 ? -x : x;
  if (n < 2 || !(size < static_cast<T>(n))) return bessel_upwards(n, x, zeroth, first);
  // Below this, J_2 underflows and the recurrence's factors would overflow.
  constexpr T negligible = sizeof(T) == 4 ? 0x1p-80 : 0x1p-600;
  const T value = size < negligible ? 0 : bessel_j_downwards(n, size);
  return x < 0 && n % 2 != 0 ? -value : value;
}

// The sum of squares of a vector, divided by 4 to the `power` so that it neither overflows nor underflows.
template <class T>
__device__ T scaled_squares(int count, const T* values, int& power) {
  T largest = 0;
  for (int i = 0; i < count; ++i) {
    const T size = values[i] < 0 ? -values[i] : values[i];
    if (size > largest) largest = size;
  }
  power = ieee::exponent(largest);
  if (__builtin_isinf(largest)) return largest;
  T sum = 0;
  for (int i = 0; i < count; ++i) {
    const T value = ieee::scaled(values[i], -power);
    sum = ieee::fused(value, value, sum);
  }
  return sum;
}

template <class T>
__device__ T length(int count, const T* values) {
  int power = 0;
  const T squares = scaled_squares(count, values, power);
  return ieee::scaled(ieee::nearest_root(squares), power);
}

template <class T>
__device__ T inverse_length(int count, const T* values) {
  int power = 0;
  const T squares = scaled_squares(count, values, power);
  return ieee::scaled(ieee::nearest_quotient(T{1}, ieee::nearest_root(squares)), -power);
}

}  // namespace cuda_to_hip::detail
#endif

// HIP's jn recurs upwards even where that is unstable, its yn turns overflow into NaN, and its norms overflow early.
// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types
#define CUDA_TO_HIP_DETAIL_OVER_HIP_MATH(T, f)                                                       \
  CUDA_TO_HIP_DETAIL_OVER_HIP __device__ T jn##f(int n, T x) {                                       \
    CUDA_TO_HIP_DETAIL_DEVICE_RETURN(cuda_to_hip::detail::bessel_j(n, x, j0##f(x), j1##f(x)));       \
  }                                                                                                  \
  CUDA_TO_HIP_DETAIL_OVER_HIP __device__ T yn##f(int n, T x) {                                       \
    CUDA_TO_HIP_DETAIL_DEVICE_RETURN(cuda_to_hip::detail::bessel_upwards(n, x, y0##f(x), y1##f(x))); \
  }                                                                                                  \
  CUDA_TO_HIP_DETAIL_OVER_HIP __device__ T norm##f(int dim, const T* p) {                            \
    CUDA_TO_HIP_DETAIL_DEVICE_RETURN(cuda_to_hip::detail::length(dim, p));                           \
  }                                                                                                  \
  CUDA_TO_HIP_DETAIL_OVER_HIP __device__ T rnorm##f(int dim, const T* p) {                           \
    CUDA_TO_HIP_DETAIL_DEVICE_RETURN(cuda_to_hip::detail::inverse_length(dim, p));                   \
  }
// NOLINTEND(bugprone-macro-parentheses)
CUDA_TO_HIP_DETAIL_OVER_HIP_MATH(float, f)
CUDA_TO_HIP_DETAIL_OVER_HIP_MATH(double, )
#undef CUDA_TO_HIP_DETAIL_OVER_HIP_MATH

// HIP's give the greatest int for NaN, as they do for infinity.
CUDA_TO_HIP_DETAIL_OVER_HIP __device__ int ilogbf(float x) {
  return __builtin_isnan(x) ? ~__INT_MAX__ : __ocml_ilogb_f32(x);
}
CUDA_TO_HIP_DETAIL_OVER_HIP __device__ int ilogb(float x) { return ilogbf(x); }
CUDA_TO_HIP_DETAIL_OVER_HIP __device__ int ilogb(double x) {
  return __builtin_isnan(x) ? ~__INT_MAX__ : __ocml_ilogb_f64(x);
}

// HIP's gives NaN for large negative arguments.
CUDA_TO_HIP_DETAIL_OVER_HIP __device__ double cyl_bessel_i1(double x) {
  return __builtin_copysign(__ocml_i1_f64(__builtin_fabs(x)), x);
}

// Long double is double on the device.
CUDA_TO_HIP_DETAIL_OVER_HIP __device__ bool(isfinite)(long double x) {
  return __builtin_isfinite(static_cast<double>(x));
}
CUDA_TO_HIP_DETAIL_OVER_HIP __device__ bool(isinf)(long double x) { return __builtin_isinf(static_cast<double>(x)); }
CUDA_TO_HIP_DETAIL_OVER_HIP __device__ bool(isnan)(long double x) { return __builtin_isnan(static_cast<double>(x)); }
CUDA_TO_HIP_DETAIL_OVER_HIP __device__ bool(signbit)(long double x) {
  return __builtin_signbit(static_cast<double>(x));
}
