// Arithmetic with a stated rounding. HIP has only the _rn forms, and lets the compiler fuse or approximate those.
#pragma once

#include "ieee.h"

// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types and names
#define CUDA_TO_HIP_DETAIL_ROUNDED(DECLARED, T, name, direction, parameters, function, ...)         \
  DECLARED __device__ T name parameters {                                                           \
    CUDA_TO_HIP_DETAIL_DEVICE_RETURN(                                                               \
        cuda_to_hip::detail::ieee::function<cuda_to_hip::detail::ieee::direction, T>(__VA_ARGS__)); \
  }
#define CUDA_TO_HIP_DETAIL_ROUNDINGS(NEAREST, T, stem, ...)                                    \
  CUDA_TO_HIP_DETAIL_ROUNDED(CUDA_TO_HIP_DETAIL_##NEAREST, T, stem##_rn, nearest, __VA_ARGS__) \
  CUDA_TO_HIP_DETAIL_ROUNDED(CUDA_TO_HIP_DETAIL_NOT_IN_HIP, T, stem##_ru, up, __VA_ARGS__)     \
  CUDA_TO_HIP_DETAIL_ROUNDED(CUDA_TO_HIP_DETAIL_NOT_IN_HIP, T, stem##_rd, down, __VA_ARGS__)   \
  CUDA_TO_HIP_DETAIL_ROUNDED(CUDA_TO_HIP_DETAIL_NOT_IN_HIP, T, stem##_rz, to_zero, __VA_ARGS__)
// NOLINTEND(bugprone-macro-parentheses)

CUDA_TO_HIP_DETAIL_ROUNDINGS(OVER_HIP, float, __fadd, (float a, float b), add, a, b)
CUDA_TO_HIP_DETAIL_ROUNDINGS(OVER_HIP, float, __fsub, (float a, float b), add, a, -b)
CUDA_TO_HIP_DETAIL_ROUNDINGS(OVER_HIP, float, __fmul, (float a, float b), multiply, a, b)
CUDA_TO_HIP_DETAIL_ROUNDINGS(OVER_HIP, float, __fdiv, (float a, float b), divide, a, b)
CUDA_TO_HIP_DETAIL_ROUNDINGS(OVER_HIP, float, __frcp, (float a), divide, 1, a)
CUDA_TO_HIP_DETAIL_ROUNDINGS(OVER_HIP, float, __fsqrt, (float a), square_root, a)
CUDA_TO_HIP_DETAIL_ROUNDINGS(NOT_IN_HIP, float, __fmaf, (float a, float b, float c), multiply_add, a, b, c)
CUDA_TO_HIP_DETAIL_ROUNDINGS(NOT_IN_HIP, float, __fmaf_ieee, (float a, float b, float c), multiply_add, a, b, c)

CUDA_TO_HIP_DETAIL_ROUNDINGS(OVER_HIP, double, __dadd, (double a, double b), add, a, b)
CUDA_TO_HIP_DETAIL_ROUNDINGS(OVER_HIP, double, __dsub, (double a, double b), add, a, -b)
CUDA_TO_HIP_DETAIL_ROUNDINGS(OVER_HIP, double, __dmul, (double a, double b), multiply, a, b)
CUDA_TO_HIP_DETAIL_ROUNDINGS(OVER_HIP, double, __ddiv, (double a, double b), divide, a, b)
CUDA_TO_HIP_DETAIL_ROUNDINGS(OVER_HIP, double, __drcp, (double a), divide, 1, a)
CUDA_TO_HIP_DETAIL_ROUNDINGS(NOT_IN_HIP, double, __dsqrt, (double a), square_root, a)
CUDA_TO_HIP_DETAIL_ROUNDINGS(NOT_IN_HIP, double, __fma, (double a, double b, double c), multiply_add, a, b, c)

#undef CUDA_TO_HIP_DETAIL_ROUNDED
#undef CUDA_TO_HIP_DETAIL_ROUNDINGS

// No float's reciprocal root is near enough to a midpoint for the two roundings in double to matter.
CUDA_TO_HIP_DETAIL_OVER_HIP __device__ float __frsqrt_rn(float x) {
  return static_cast<float>(__drcp_rn(__builtin_sqrt(static_cast<double>(x))));
}
