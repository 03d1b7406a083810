// cuComplex.h, for C and C++. The types are the same as hipFloatComplex and hipDoubleComplex. HIP's functions are not
// used: its quotient and magnitude overflow and underflow where CUDA's do not.
#pragma once

#include <math.h>

#include "../hip/runtime.h"

#define CU_COMPLEX_H_

typedef float2 cuFloatComplex;
typedef double2 cuDoubleComplex;
typedef cuFloatComplex cuComplex;

// `f` is the suffix of both CUDA's and the C library's names: f for float, nothing for double.
// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types and parts of names
#define CUDA_TO_HIP_DETAIL_COMPLEX(Complex, Real, f)                                                       \
  __host__ __device__ static __inline__ Complex make_##Complex(Real real, Real imaginary) {                \
    Complex z = {real, imaginary};                                                                         \
    return z;                                                                                              \
  }                                                                                                        \
  __host__ __device__ static __inline__ Real cuCreal##f(Complex z) { return z.x; }                         \
  __host__ __device__ static __inline__ Real cuCimag##f(Complex z) { return z.y; }                         \
  __host__ __device__ static __inline__ Complex cuConj##f(Complex z) { return make_##Complex(z.x, -z.y); } \
  __host__ __device__ static __inline__ Complex cuCadd##f(Complex a, Complex b) {                          \
    return make_##Complex(a.x + b.x, a.y + b.y);                                                           \
  }                                                                                                        \
  __host__ __device__ static __inline__ Complex cuCsub##f(Complex a, Complex b) {                          \
    return make_##Complex(a.x - b.x, a.y - b.y);                                                           \
  }                                                                                                        \
  __host__ __device__ static __inline__ Complex cuCmul##f(Complex a, Complex b) {                          \
    return make_##Complex(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);                                   \
  }                                                                                                        \
  __host__ __device__ static __inline__ Complex cuCfma##f(Complex a, Complex b, Complex c) {               \
    return make_##Complex((a.x * b.x + c.x) - a.y * b.y, (a.y * b.x + c.y) + a.x * b.y);                   \
  }                                                                                                        \
  /* Both operands are first scaled so that the divisor is near 1. */                                      \
  __host__ __device__ static __inline__ Complex cuCdiv##f(Complex a, Complex b) {                          \
    const Real scale = 1 / (fabs##f(b.x) + fabs##f(b.y));                                                  \
    const Complex top = make_##Complex(a.x * scale, a.y * scale);                                          \
    const Complex bottom = make_##Complex(b.x * scale, b.y * scale);                                       \
    const Complex product = cuCmul##f(top, cuConj##f(bottom));                                             \
    const Real inverse_norm = 1 / (bottom.x * bottom.x + bottom.y * bottom.y);                             \
    return make_##Complex(product.x * inverse_norm, product.y * inverse_norm);                             \
  }                                                                                                        \
  __host__ __device__ static __inline__ Real cuCabs##f(Complex z) {                                        \
    const Real x = fabs##f(z.x), y = fabs##f(z.y);                                                         \
    const Real larger = x > y ? x : y, smaller = x > y ? y : x;                                            \
    if (larger == 0 || __builtin_isinf(larger)) return larger + smaller;                                   \
    const Real ratio = smaller / larger;                                                                   \
    return larger * sqrt##f(1 + ratio * ratio);                                                            \
  }
// NOLINTEND(bugprone-macro-parentheses)

CUDA_TO_HIP_DETAIL_COMPLEX(cuFloatComplex, float, f)
CUDA_TO_HIP_DETAIL_COMPLEX(cuDoubleComplex, double, )
#undef CUDA_TO_HIP_DETAIL_COMPLEX

__host__ __device__ static __inline__ cuComplex make_cuComplex(float real, float imaginary) {
  return make_cuFloatComplex(real, imaginary);
}

__host__ __device__ static __inline__ cuDoubleComplex cuComplexFloatToDouble(cuFloatComplex z) {
  return make_cuDoubleComplex(z.x, z.y);
}

__host__ __device__ static __inline__ cuFloatComplex cuComplexDoubleToFloat(cuDoubleComplex z) {
  return make_cuFloatComplex((float)z.x, (float)z.y);
}
