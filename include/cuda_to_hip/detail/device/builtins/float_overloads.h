// CUDA overloads its non-standard math functions for float. Without these, HIP computes in double and returns double.
#pragma once

#include "approximations.h"
#include "device_math.h"
#include "host_math.h"

// They take exactly float, so that an integer argument still has one best match: the double function.
// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are lists
#define CUDA_TO_HIP_DETAIL_FLOAT_OVERLOAD(name, parameters, arguments)                \
  template <class Float, class = typename cuda_to_hip::detail::if_float<Float>::type> \
  __host__ __device__ __forceinline__ Float name parameters {                         \
    return name##f arguments;                                                         \
  }
// NOLINTEND(bugprone-macro-parentheses)

namespace cuda_to_hip::detail {

template <class T>
struct if_float {};
template <>
struct if_float<float> {
  using type = void;
};

}  // namespace cuda_to_hip::detail

CUDA_TO_HIP_DETAIL_FLOAT_OVERLOAD(exp10, (Float x), (x))
CUDA_TO_HIP_DETAIL_FLOAT_OVERLOAD(rsqrt, (Float x), (x))
CUDA_TO_HIP_DETAIL_FLOAT_OVERLOAD(rcbrt, (Float x), (x))
CUDA_TO_HIP_DETAIL_FLOAT_OVERLOAD(sinpi, (Float x), (x))
CUDA_TO_HIP_DETAIL_FLOAT_OVERLOAD(cospi, (Float x), (x))
CUDA_TO_HIP_DETAIL_FLOAT_OVERLOAD(j0, (Float x), (x))
CUDA_TO_HIP_DETAIL_FLOAT_OVERLOAD(j1, (Float x), (x))
CUDA_TO_HIP_DETAIL_FLOAT_OVERLOAD(y0, (Float x), (x))
CUDA_TO_HIP_DETAIL_FLOAT_OVERLOAD(y1, (Float x), (x))
CUDA_TO_HIP_DETAIL_FLOAT_OVERLOAD(erfinv, (Float x), (x))
CUDA_TO_HIP_DETAIL_FLOAT_OVERLOAD(erfcinv, (Float x), (x))
CUDA_TO_HIP_DETAIL_FLOAT_OVERLOAD(erfcx, (Float x), (x))
CUDA_TO_HIP_DETAIL_FLOAT_OVERLOAD(normcdf, (Float x), (x))
CUDA_TO_HIP_DETAIL_FLOAT_OVERLOAD(normcdfinv, (Float x), (x))
CUDA_TO_HIP_DETAIL_FLOAT_OVERLOAD(jn, (int n, Float x), (n, x))
CUDA_TO_HIP_DETAIL_FLOAT_OVERLOAD(yn, (int n, Float x), (n, x))

#undef CUDA_TO_HIP_DETAIL_FLOAT_OVERLOAD

CUDA_TO_HIP_DETAIL_NOT_IN_HIP __host__ __device__ void sincos(float x, float* sine, float* cosine) {
  sincosf(x, sine, cosine);
}
CUDA_TO_HIP_DETAIL_NOT_IN_HIP __host__ __device__ void sincospi(float x, float* sine, float* cosine) {
  sincospif(x, sine, cosine);
}
