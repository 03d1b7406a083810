// The global min and max with CUDA's overloads, on host and device. HIP's narrow to int on the host, and take mixed
// arguments through double on the device.
#pragma once

#include "declare.h"

// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types
// The names are in parentheses in case a program has made them macros.
#define CUDA_TO_HIP_DETAIL_INTEGER_MIN_MAX(T, Left, Right)                                \
  CUDA_TO_HIP_DETAIL_OVER_HIP __host__ __device__ T(min)(Left a, Right b) {               \
    return static_cast<T>(a) < static_cast<T>(b) ? static_cast<T>(a) : static_cast<T>(b); \
  }                                                                                       \
  CUDA_TO_HIP_DETAIL_OVER_HIP __host__ __device__ T(max)(Left a, Right b) {               \
    return static_cast<T>(a) > static_cast<T>(b) ? static_cast<T>(a) : static_cast<T>(b); \
  }
#define CUDA_TO_HIP_DETAIL_MIN_MAX_OF_WIDTH(T)                           \
  CUDA_TO_HIP_DETAIL_INTEGER_MIN_MAX(T, T, T)                            \
  CUDA_TO_HIP_DETAIL_INTEGER_MIN_MAX(unsigned T, unsigned T, unsigned T) \
  CUDA_TO_HIP_DETAIL_INTEGER_MIN_MAX(unsigned T, unsigned T, T)          \
  CUDA_TO_HIP_DETAIL_INTEGER_MIN_MAX(unsigned T, T, unsigned T)
#define CUDA_TO_HIP_DETAIL_FLOAT_MIN_MAX(T, Left, Right, suffix)                                                   \
  CUDA_TO_HIP_DETAIL_OVER_HIP __host__ __device__ T(min)(Left a, Right b) { return __builtin_fmin##suffix(a, b); } \
  CUDA_TO_HIP_DETAIL_OVER_HIP __host__ __device__ T(max)(Left a, Right b) { return __builtin_fmax##suffix(a, b); }
#define CUDA_TO_HIP_DETAIL_NAMED_MIN_MAX(T, least, greatest)                                    \
  CUDA_TO_HIP_DETAIL_NOT_IN_HIP __host__ __device__ T least(T a, T b) { return a < b ? a : b; } \
  CUDA_TO_HIP_DETAIL_NOT_IN_HIP __host__ __device__ T greatest(T a, T b) { return a > b ? a : b; }
// NOLINTEND(bugprone-macro-parentheses)

CUDA_TO_HIP_DETAIL_MIN_MAX_OF_WIDTH(int)
CUDA_TO_HIP_DETAIL_MIN_MAX_OF_WIDTH(long)
CUDA_TO_HIP_DETAIL_MIN_MAX_OF_WIDTH(long long)
CUDA_TO_HIP_DETAIL_FLOAT_MIN_MAX(float, float, float, f)
CUDA_TO_HIP_DETAIL_FLOAT_MIN_MAX(double, double, double, )
CUDA_TO_HIP_DETAIL_FLOAT_MIN_MAX(double, float, double, )
CUDA_TO_HIP_DETAIL_FLOAT_MIN_MAX(double, double, float, )
CUDA_TO_HIP_DETAIL_NAMED_MIN_MAX(unsigned, umin, umax)
CUDA_TO_HIP_DETAIL_NAMED_MIN_MAX(long long, llmin, llmax)
CUDA_TO_HIP_DETAIL_NAMED_MIN_MAX(unsigned long long, ullmin, ullmax)

#undef CUDA_TO_HIP_DETAIL_INTEGER_MIN_MAX
#undef CUDA_TO_HIP_DETAIL_MIN_MAX_OF_WIDTH
#undef CUDA_TO_HIP_DETAIL_FLOAT_MIN_MAX
#undef CUDA_TO_HIP_DETAIL_NAMED_MIN_MAX

namespace cuda_to_hip::detail {

template <class Left, class Right, bool = __is_integral(Left) && __is_integral(Right) && !__is_same(Left, Right)>
struct mixed_integers {};
template <class Left, class Right>
struct mixed_integers<Left, Right, true> {
  using promoted = decltype(Left() + Right());
};

}  // namespace cuda_to_hip::detail

// CUDA promotes a pair such as (unsigned char, int). HIP's template for any two numbers would match it better than the
// overloads above, and return double.
template <class Left, class Right, class T = typename cuda_to_hip::detail::mixed_integers<Left, Right>::promoted>
CUDA_TO_HIP_DETAIL_OVER_HIP __device__ T(min)(Left a, Right b) {
  return (min)(static_cast<T>(a), static_cast<T>(b));
}
template <class Left, class Right, class T = typename cuda_to_hip::detail::mixed_integers<Left, Right>::promoted>
CUDA_TO_HIP_DETAIL_OVER_HIP __device__ T(max)(Left a, Right b) {
  return (max)(static_cast<T>(a), static_cast<T>(b));
}
