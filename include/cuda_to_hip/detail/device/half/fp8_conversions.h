// cuda_fp8.h's conversion functions. They compute in software, except where instructions have NVIDIA's formats.
#pragma once

#include "bf16.h"

// With hipcc, the builtins that fp16.h includes have declared this.
#if !CUDA_TO_HIP_DEVICE_LANGUAGE
enum cudaRoundMode { cudaRoundNearest, cudaRoundZero, cudaRoundPosInf, cudaRoundMinInf };
#endif

typedef unsigned char __nv_fp8_storage_t;
typedef unsigned short __nv_fp8x2_storage_t;
typedef unsigned __nv_fp8x4_storage_t;

typedef enum __nv_saturation_t { __NV_NOSAT, __NV_SATFINITE } __nv_saturation_t;
typedef enum __nv_fp8_interpretation_t { __NV_E4M3, __NV_E5M2 } __nv_fp8_interpretation_t;

#ifdef __cplusplus
namespace cuda_to_hip::detail::narrow {

// E4M3 has no infinity, so what overflows without saturation becomes NaN.
template <class T>
__host__ __device__ __forceinline__ unsigned char to_fp8(T number, __nv_saturation_t saturation,
                                                         __nv_fp8_interpretation_t kind) {
  if constexpr (std::is_same_v<T, double>) {
    if (__builtin_isnan(number))
      return static_cast<unsigned char>(kind == __NV_E4M3 ? shortened_nan<8, 1>(number) : shortened_nan<8, 2>(number));
  }
  const float value = sticky_float(number);
#if CUDA_TO_HIP_DETAIL_HAS_FP8
  if (saturation == __NV_SATFINITE && !__builtin_constant_p(value)) {
    const float greatest = kind == __NV_E4M3 ? 448 : 57344;
    const float clamped = __builtin_amdgcn_fmed3f(value, -greatest, greatest);
    const auto other = as<int>(clamped);
    const int pair = kind == __NV_E4M3 ? __builtin_amdgcn_cvt_pk_fp8_f32(clamped, clamped, other, false)
                                       : __builtin_amdgcn_cvt_pk_bf8_f32(clamped, clamped, other, false);
    return __builtin_isnan(value) ? 0x7f : static_cast<unsigned char>(pair);
  }
#endif
  if (__builtin_isnan(value)) return 0x7f;
  const unsigned largest = kind == __NV_E4M3 ? 0x7e : 0x7b;
  const unsigned limit = saturation == __NV_SATFINITE ? largest : largest + 1;
  const unsigned code = kind == __NV_E4M3 ? encode_magnitude<3, 7>(value) : encode_magnitude<2, 15>(value);
  return static_cast<unsigned char>((as<unsigned>(value) >> 24 & 0x80) | (code < limit ? code : limit));
}

// Every 8-bit value is a half.
__host__ __device__ __forceinline__ unsigned short fp8_to_half_bits(unsigned char bits,
                                                                    __nv_fp8_interpretation_t kind) {
  const unsigned code = bits & 0x7fu;
  if (code > (kind == __NV_E4M3 ? 0x7eu : 0x7cu)) return nan_bits;
  if (kind == __NV_E5M2) return static_cast<unsigned short>(bits << 8);
  // Read as a half, the same fields have an exponent that is too small by 8.
  return fp16::nearest(fp16::widen(static_cast<unsigned short>((bits & 0x80) << 8 | code << 7)) * 256);
}

__host__ __device__ __forceinline__ float fp8_to_float(unsigned char bits, __nv_fp8_interpretation_t kind) {
  if (kind == __NV_E5M2) return fp16::to_float(static_cast<unsigned short>(bits << 8));
#if CUDA_TO_HIP_DETAIL_HAS_FP8
  const float value = __builtin_amdgcn_cvt_f32_fp8(bits, 0);
  return unless_nan(value, value, as<float>(+float_nan_bits));
#else
  // Shifted with its sign, and without the sign's copy, it is a half whose exponent is too small by 8.
  const auto half_bits = static_cast<unsigned short>(static_cast<signed char>(bits) * 128 & 0xbfff);
  const float value = fp16::widen(half_bits) * 256;
  return __builtin_fabsf(value) > 448 ? as<float>(+float_nan_bits) : value;
#endif
}

// E8M0 is an unsigned power of two: 2^(bits - 127), or NaN for 0xff. It rounds up or towards zero.
template <class T>
__host__ __device__ __forceinline__ unsigned char to_e8m0(T number, __nv_saturation_t saturation, cudaRoundMode mode) {
  const float value = sticky_float(number);
  if (__builtin_isnan(value)) return 0xff;
  constexpr unsigned smallest = 0x00400000;
  const unsigned bits = as<unsigned>(value) & 0x7fffffff;
  const unsigned code = (mode == cudaRoundPosInf && bits > smallest ? bits + 0x7fffff : bits) >> 23;
  return static_cast<unsigned char>(saturation == __NV_SATFINITE && code > 0xfe ? 0xfe : code);
}

__host__ __device__ __forceinline__ unsigned short e8m0_to_bf16_bits(unsigned char bits) {
  return static_cast<unsigned short>(bits == 0xff ? nan_bits : bits == 0 ? 0x0040 : bits << 7);
}

__host__ __device__ __forceinline__ unsigned short join_bytes(unsigned char low, unsigned char high) {
  return static_cast<unsigned short>(low | high << 8);
}

}  // namespace cuda_to_hip::detail::narrow

// Declares a conversion and its paired form. `widen`, if given, turns raw bits into a float.
// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types and names
#define CUDA_TO_HIP_DETAIL_TO_BYTES(convert, Option, name, One, member, pair_name, Two, widen)                       \
  CUDA_TO_HIP_DETAIL_ANYWHERE(__nv_fp8_storage_t, name, (One a, __nv_saturation_t saturation, Option option),        \
                              narrow::convert(widen(member), saturation, option))                                    \
  CUDA_TO_HIP_DETAIL_ANYWHERE(__nv_fp8x2_storage_t, pair_name, (Two a, __nv_saturation_t saturation, Option option), \
                              narrow::join_bytes(narrow::convert(widen(a.x), saturation, option),                    \
                                                 narrow::convert(widen(a.y), saturation, option)))
#define CUDA_TO_HIP_DETAIL_TO_FP8(...) CUDA_TO_HIP_DETAIL_TO_BYTES(to_fp8, __nv_fp8_interpretation_t, __VA_ARGS__)
#define CUDA_TO_HIP_DETAIL_TO_E8M0(...) CUDA_TO_HIP_DETAIL_TO_BYTES(to_e8m0, cudaRoundMode, __VA_ARGS__)
// NOLINTEND(bugprone-macro-parentheses)

CUDA_TO_HIP_DETAIL_TO_FP8(__nv_cvt_double_to_fp8, double, a, __nv_cvt_double2_to_fp8x2, double2, )
CUDA_TO_HIP_DETAIL_TO_FP8(__nv_cvt_float_to_fp8, float, a, __nv_cvt_float2_to_fp8x2, float2, )
CUDA_TO_HIP_DETAIL_TO_FP8(__nv_cvt_halfraw_to_fp8, __half_raw, a.x, __nv_cvt_halfraw2_to_fp8x2, __half2_raw,
                          narrow::fp16::widen)
CUDA_TO_HIP_DETAIL_TO_FP8(__nv_cvt_bfloat16raw_to_fp8, __nv_bfloat16_raw, a.x, __nv_cvt_bfloat16raw2_to_fp8x2,
                          __nv_bfloat162_raw, narrow::bf16::widen)
CUDA_TO_HIP_DETAIL_TO_E8M0(__nv_cvt_double_to_e8m0, double, a, __nv_cvt_double2_to_e8m0x2, double2, )
CUDA_TO_HIP_DETAIL_TO_E8M0(__nv_cvt_float_to_e8m0, float, a, __nv_cvt_float2_to_e8m0x2, float2, )
CUDA_TO_HIP_DETAIL_TO_E8M0(__nv_cvt_bfloat16raw_to_e8m0, __nv_bfloat16_raw, a.x, __nv_cvt_bfloat162raw_to_e8m0x2,
                           __nv_bfloat162_raw, narrow::bf16::widen)

#undef CUDA_TO_HIP_DETAIL_TO_BYTES
#undef CUDA_TO_HIP_DETAIL_TO_FP8
#undef CUDA_TO_HIP_DETAIL_TO_E8M0

CUDA_TO_HIP_DETAIL_ANYWHERE(__half_raw, __nv_cvt_fp8_to_halfraw, (__nv_fp8_storage_t a, __nv_fp8_interpretation_t kind),
                            {narrow::fp8_to_half_bits(a, kind)})
CUDA_TO_HIP_DETAIL_ANYWHERE(__half2_raw, __nv_cvt_fp8x2_to_halfraw2,
                            (__nv_fp8x2_storage_t a, __nv_fp8_interpretation_t kind),
                            {narrow::fp8_to_half_bits(a & 0xff, kind), narrow::fp8_to_half_bits(a >> 8, kind)})
CUDA_TO_HIP_DETAIL_ANYWHERE(__nv_bfloat16_raw, __nv_cvt_e8m0_to_bf16raw, (__nv_fp8_storage_t a),
                            {narrow::e8m0_to_bf16_bits(a)})
CUDA_TO_HIP_DETAIL_ANYWHERE(__nv_bfloat162_raw, __nv_cvt_e8m0x2_to_bf162raw, (__nv_fp8x2_storage_t a),
                            {narrow::e8m0_to_bf16_bits(a & 0xff), narrow::e8m0_to_bf16_bits(a >> 8)})
#endif
