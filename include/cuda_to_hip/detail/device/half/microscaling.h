// cuda_fp6.h and cuda_fp4.h: the 6-bit and 4-bit floats, which have neither infinity nor NaN. They compute in software.
#pragma once

#include "fp8.h"

#define __CUDA_FP6_H__
#define __CUDA_FP4_H__

typedef unsigned char __nv_fp6_storage_t;
typedef unsigned short __nv_fp6x2_storage_t;
typedef unsigned __nv_fp6x4_storage_t;
typedef unsigned char __nv_fp4_storage_t;
typedef unsigned char __nv_fp4x2_storage_t;
typedef unsigned short __nv_fp4x4_storage_t;

typedef enum __nv_fp6_interpretation_t { __NV_E2M3, __NV_E3M2 } __nv_fp6_interpretation_t;
typedef enum __nv_fp4_interpretation_t { __NV_E2M1 } __nv_fp4_interpretation_t;

#ifdef __cplusplus
#define __CUDA_FP6_TYPES_EXIST__
#define __CUDA_FP4_TYPES_EXIST__

namespace cuda_to_hip::detail::narrow {

template <int ExponentBits, int FractionBits>
struct finite_format {
  static constexpr unsigned sign = 1 << (ExponentBits + FractionBits);
  static constexpr int bias = (1 << (ExponentBits - 1)) - 1;
  static constexpr int stride = sign > 8 ? 8 : 4;

  // Saturates, and takes NaN for the greatest value.
  template <class T>
  __host__ __device__ static unsigned char encode(T number, cudaRoundMode mode = cudaRoundNearest) {
    const float value = sticky_float(number);
    if (__builtin_isnan(value)) return sign - 1;
    unsigned code = encode_magnitude<FractionBits, bias>(value);
    code = code < sign ? code : sign - 1;
    code -= mode != cudaRoundNearest && decode(static_cast<unsigned char>(code)) > __builtin_fabsf(value);
    return static_cast<unsigned char>((as<unsigned>(value) >> 31 != 0 ? sign : 0) | code);
  }

  __host__ __device__ static float decode(unsigned char bits) {
    const float magnitude = decode_magnitude<FractionBits, bias>(bits & (sign - 1));
    return (bits & sign) != 0 ? -magnitude : magnitude;
  }
};
using e2m3 = finite_format<2, 3>;
using e3m2 = finite_format<3, 2>;
using e2m1 = finite_format<2, 1>;

__host__ __device__ __forceinline__ constexpr int stride_of(__nv_fp6_interpretation_t) { return e2m3::stride; }
__host__ __device__ __forceinline__ constexpr int stride_of(__nv_fp4_interpretation_t) { return e2m1::stride; }

template <class T>
__host__ __device__ __forceinline__ unsigned char to_finite(T number, __nv_fp6_interpretation_t kind,
                                                            cudaRoundMode mode) {
  return kind == __NV_E2M3 ? e2m3::encode(number, mode) : e3m2::encode(number, mode);
}
template <class T>
__host__ __device__ __forceinline__ unsigned char to_finite(T number, __nv_fp4_interpretation_t, cudaRoundMode mode) {
  return e2m1::encode(number, mode);
}

__host__ __device__ __forceinline__ unsigned short finite_to_half_bits(unsigned char bits,
                                                                       __nv_fp6_interpretation_t kind) {
  return fp16::nearest(kind == __NV_E2M3 ? e2m3::decode(bits) : e3m2::decode(bits));
}
__host__ __device__ __forceinline__ unsigned short finite_to_half_bits(unsigned char bits, __nv_fp4_interpretation_t) {
  return fp16::nearest(e2m1::decode(bits));
}

}  // namespace cuda_to_hip::detail::narrow

// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types and names
#define CUDA_TO_HIP_DETAIL_FROM(width, one, One, member, Two, widen)                             \
  CUDA_TO_HIP_DETAIL_ANYWHERE(__nv_##width##_storage_t, __nv_cvt_##one##_to_##width,             \
                              (One a, __nv_##width##_interpretation_t kind, cudaRoundMode mode), \
                              narrow::to_finite(widen(member), kind, mode))                      \
  CUDA_TO_HIP_DETAIL_ANYWHERE(                                                                   \
      __nv_##width##x2_storage_t, __nv_cvt_##one##2_to_##width##x2,                              \
      (Two a, __nv_##width##_interpretation_t kind, cudaRoundMode mode),                         \
      static_cast<__nv_##width##x2_storage_t>(narrow::to_finite(widen(a.x), kind, mode) |        \
                                              narrow::to_finite(widen(a.y), kind, mode) << narrow::stride_of(kind)))
#define CUDA_TO_HIP_DETAIL_CONVERSIONS(width)                                                                  \
  CUDA_TO_HIP_DETAIL_FROM(width, double, double, a, double2, )                                                 \
  CUDA_TO_HIP_DETAIL_FROM(width, float, float, a, float2, )                                                    \
  CUDA_TO_HIP_DETAIL_FROM(width, halfraw, __half_raw, a.x, __half2_raw, narrow::fp16::widen)                   \
  CUDA_TO_HIP_DETAIL_FROM(width, bfloat16raw, __nv_bfloat16_raw, a.x, __nv_bfloat162_raw, narrow::bf16::widen) \
  CUDA_TO_HIP_DETAIL_ANYWHERE(__half_raw, __nv_cvt_##width##_to_halfraw,                                       \
                              (__nv_##width##_storage_t a, __nv_##width##_interpretation_t kind),              \
                              {narrow::finite_to_half_bits(a, kind)})                                          \
  CUDA_TO_HIP_DETAIL_ANYWHERE(                                                                                 \
      __half2_raw, __nv_cvt_##width##x2_to_halfraw2,                                                           \
      (__nv_##width##x2_storage_t a, __nv_##width##_interpretation_t kind),                                    \
      {narrow::finite_to_half_bits(a & 0xff, kind), narrow::finite_to_half_bits(a >> narrow::stride_of(kind), kind)})
// NOLINTEND(bugprone-macro-parentheses)
CUDA_TO_HIP_DETAIL_CONVERSIONS(fp6)
CUDA_TO_HIP_DETAIL_CONVERSIONS(fp4)
#undef CUDA_TO_HIP_DETAIL_FROM
#undef CUDA_TO_HIP_DETAIL_CONVERSIONS

CUDA_TO_HIP_DETAIL_SMALL_FLOATS(fp6, e2m3)
CUDA_TO_HIP_DETAIL_SMALL_FLOATS(fp6, e3m2)
CUDA_TO_HIP_DETAIL_SMALL_FLOATS(fp4, e2m1)
#endif
