// The math functions that CUDA also supplies on the host. Where the C library has one, that is the one called.
#pragma once

#include "declare.h"

// They work in long double, whose spare bits absorb the rounding errors of these plain formulas.
namespace cuda_to_hip::detail::host_math {

constexpr long double pi = 3.14159265358979323846264338327950288L;
constexpr long double root_pi = 1.77245385090551602729816748334114518L;
constexpr long double root_two = 1.41421356237309504880168872420969808L;

template <class Real = long double>
Real sine_of_half_turns(Real x) {
  const Real turn = __builtin_remainderl(x, 2);
  const Real size = __builtin_fabsl(turn);
  const Real sine = __builtin_sinl(pi * (size > 0.5L ? 1 - size : size));
  return __builtin_copysignl(sine, sine == 0 ? x : turn);
}

template <class Real = long double>
Real cosine_of_half_turns(Real x) {
  return __builtin_sinl(pi * (0.5L - __builtin_fabsl(__builtin_remainderl(x, 2))));
}

template <class Real = long double>
Real scaled_erfc(Real x) {
  if (!(x > 10)) {
    const Real square = x * x;
    if (square > 1000) return __builtin_infl();
    return __builtin_expl(square) * (1 + __builtin_fmal(x, x, -square)) * __builtin_erfcl(x);
  }
  Real fraction = x;
  for (int term = 24; term > 0; --term) fraction = x + 0.5L * term / fraction;
  return 1 / (root_pi * fraction);
}

// The y >= 0 with erf(y) = x and erfc(y) = complement, by Newton's method on whichever of the two is the smaller.
template <class Real = long double>
Real inverse_erf(Real x, Real complement) {
  if (!(complement > 0)) return complement == 0 ? __builtin_infl() : __builtin_nanl("");
  Real y = x < 0.5L ? x : __builtin_sqrtl(-__builtin_logl(complement));
  for (int step = 0; step < 7; ++step) {
    y += root_pi / 2 *
         (x < 0.5L ? (x - __builtin_erfl(y)) * __builtin_expl(y * y)
                   : __builtin_logl(__builtin_erfcl(y) / complement) * scaled_erfc(y));
  }
  return y;
}

template <class Real = long double>
Real inverse_erfc(Real x) {
  return x > 1 ? -inverse_erf(x - 1, 2 - x) : inverse_erf(1 - x, x);
}

}  // namespace cuda_to_hip::detail::host_math

#define CUDA_TO_HIP_DETAIL_HOST_MATH(name, ...)                         \
  CUDA_TO_HIP_DETAIL_NOT_IN_HIP __host__ double name(double argument) { \
    using namespace cuda_to_hip::detail::host_math;                     \
    const long double x = argument;                                     \
    return static_cast<double>(__VA_ARGS__);                            \
  }                                                                     \
  CUDA_TO_HIP_DETAIL_NOT_IN_HIP __host__ float name##f(float x) {       \
    return static_cast<float>(name(static_cast<double>(x)));            \
  }

CUDA_TO_HIP_DETAIL_HOST_MATH(rsqrt, 1 / __builtin_sqrtl(x))
CUDA_TO_HIP_DETAIL_HOST_MATH(rcbrt, 1 / __builtin_cbrtl(x))
CUDA_TO_HIP_DETAIL_HOST_MATH(sinpi, sine_of_half_turns(x))
CUDA_TO_HIP_DETAIL_HOST_MATH(cospi, cosine_of_half_turns(x))
CUDA_TO_HIP_DETAIL_HOST_MATH(erfcx, scaled_erfc(x))
CUDA_TO_HIP_DETAIL_HOST_MATH(erfinv, __builtin_copysignl(inverse_erf(__builtin_fabsl(x), 1 - __builtin_fabsl(x)), x))
CUDA_TO_HIP_DETAIL_HOST_MATH(erfcinv, inverse_erfc(x))
CUDA_TO_HIP_DETAIL_HOST_MATH(normcdf, __builtin_erfcl(-x / root_two) / 2)
CUDA_TO_HIP_DETAIL_HOST_MATH(normcdfinv, 0 - root_two * inverse_erfc(2 * x))

#undef CUDA_TO_HIP_DETAIL_HOST_MATH

CUDA_TO_HIP_DETAIL_NOT_IN_HIP __host__ void sincospi(double x, double* sine, double* cosine) {
  *sine = sinpi(x);
  *cosine = cospi(x);
}
CUDA_TO_HIP_DETAIL_NOT_IN_HIP __host__ void sincospif(float x, float* sine, float* cosine) {
  *sine = sinpif(x);
  *cosine = cospif(x);
}
