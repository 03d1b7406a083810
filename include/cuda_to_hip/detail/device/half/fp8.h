// cuda_fp8.h's classes, and the bases of the narrower ones: one, two or four floats. Their constructors saturate.
#pragma once

#include "fp8_conversions.h"

#define __CUDA_FP8_H__

#ifdef __cplusplus
#define __CUDA_FP8_TYPES_EXIST__

namespace cuda_to_hip::detail::narrow {

template <__nv_fp8_interpretation_t Kind>
struct signed_byte_format {
  static constexpr int stride = 8;

  template <class T>
  __host__ __device__ static unsigned char encode(T value) {
    return to_fp8(value, __NV_SATFINITE, Kind);
  }
  __host__ __device__ static float decode(unsigned char bits) { return fp8_to_float(bits, Kind); }
};
using e4m3 = signed_byte_format<__NV_E4M3>;
using e5m2 = signed_byte_format<__NV_E5M2>;

struct e8m0 {
  static constexpr int stride = 8;

  template <class T>
  __host__ __device__ static unsigned char encode(T value) {
    return to_e8m0(value, __NV_SATFINITE, cudaRoundPosInf);
  }
  __host__ __device__ static float decode(unsigned char bits) { return bf16::widen(e8m0_to_bf16_bits(bits)); }
};

// The first value lands in the lowest bits.
template <class Format, class... T>
__host__ __device__ __forceinline__ unsigned pack(T... values) {
  unsigned bits = 0;
  int place = 0;
  ((bits |= static_cast<unsigned>(Format::encode(values)) << Format::stride * place++), ...);
  return bits;
}

namespace bases {

template <class Format>
struct one_value {
  __nv_fp8_storage_t __x;

  one_value() = default;
  __host__ __device__ explicit one_value(__half value) : __x(Format::encode(widen(value))) {}
  __host__ __device__ explicit one_value(__nv_bfloat16 value) : __x(Format::encode(widen(value))) {}

// NOLINTBEGIN(bugprone-macro-parentheses): the parameter is a type
#define CUDA_TO_HIP_DETAIL_FROM(T) \
  __host__ __device__ explicit one_value(T value) : __x(Format::encode(value)) {}
#define CUDA_TO_HIP_DETAIL_TO(T) \
  __host__ __device__ explicit operator T() const { return to_integer<T>(Format::decode(__x)); }
  // NOLINTEND(bugprone-macro-parentheses)
  CUDA_TO_HIP_DETAIL_NARROW_CONVERSIONS(CUDA_TO_HIP_DETAIL_FROM, CUDA_TO_HIP_DETAIL_TO)
#undef CUDA_TO_HIP_DETAIL_FROM
#undef CUDA_TO_HIP_DETAIL_TO

  __host__ __device__ explicit operator float() const { return Format::decode(__x); }
  __host__ __device__ explicit operator double() const { return Format::decode(__x); }
  __host__ __device__ explicit operator __half() const { return round_to<__half>(Format::decode(__x)); }
  __host__ __device__ explicit operator __nv_bfloat16() const { return round_to<__nv_bfloat16>(Format::decode(__x)); }
  __host__ __device__ explicit operator bool() const { return Format::decode(__x) != 0; }
};

template <class Format>
struct two_values {
  std::conditional_t<Format::stride == 8, unsigned short, unsigned char> __x;

  two_values() = default;
  __host__ __device__ explicit two_values(float2 a) : __x(pack<Format>(a.x, a.y)) {}
  __host__ __device__ explicit two_values(double2 a) : __x(pack<Format>(a.x, a.y)) {}
  __host__ __device__ explicit two_values(__half2 a) : __x(pack<Format>(widen(low(a)), widen(high(a)))) {}
  __host__ __device__ explicit two_values(__nv_bfloat162 a) : __x(pack<Format>(widen(a.x), widen(a.y))) {}

  __host__ __device__ explicit operator float2() const { return make_float2(at(0), at(1)); }
  __host__ __device__ explicit operator __half2() const {
    return join(round_to<__half>(at(0)), round_to<__half>(at(1)));
  }
  __host__ __device__ explicit operator __nv_bfloat162() const {
    return join(round_to<__nv_bfloat16>(at(0)), round_to<__nv_bfloat16>(at(1)));
  }

 private:
  __host__ __device__ float at(int place) const { return Format::decode(__x >> Format::stride * place & 0xff); }
};

template <class Format>
struct four_values {
  std::conditional_t<Format::stride == 8, unsigned, unsigned short> __x;

  four_values() = default;
  __host__ __device__ explicit four_values(float4 a) : __x(pack<Format>(a.x, a.y, a.z, a.w)) {}
  __host__ __device__ explicit four_values(double4 a) : __x(pack<Format>(a.x, a.y, a.z, a.w)) {}
  __host__ __device__ explicit four_values(double4_16a a) : __x(pack<Format>(a.x, a.y, a.z, a.w)) {}
  __host__ __device__ explicit four_values(const double4_32a& a) : __x(pack<Format>(a.x, a.y, a.z, a.w)) {}
  __host__ __device__ explicit four_values(__half2 a, __half2 b)
      : __x(pack<Format>(widen(low(a)), widen(high(a)), widen(low(b)), widen(high(b)))) {}
  __host__ __device__ explicit four_values(__nv_bfloat162 a, __nv_bfloat162 b)
      : __x(pack<Format>(widen(a.x), widen(a.y), widen(b.x), widen(b.y))) {}

  __host__ __device__ explicit operator float4() const { return make_float4(at(0), at(1), at(2), at(3)); }

 private:
  __host__ __device__ float at(int place) const { return Format::decode(__x >> Format::stride * place & 0xff); }
};

}  // namespace bases
}  // namespace cuda_to_hip::detail::narrow

// Programs forward-declare these, so they are structs and not aliases.
// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are names
#define CUDA_TO_HIP_DETAIL_SMALL_FLOAT(name, base, format)                                      \
  struct name : cuda_to_hip::detail::narrow::bases::base<cuda_to_hip::detail::narrow::format> { \
    using base::base;                                                                           \
    name() = default;                                                                           \
  };
#define CUDA_TO_HIP_DETAIL_SMALL_FLOATS(width, format)                          \
  CUDA_TO_HIP_DETAIL_SMALL_FLOAT(__nv_##width##_##format, one_value, format)    \
  CUDA_TO_HIP_DETAIL_SMALL_FLOAT(__nv_##width##x2_##format, two_values, format) \
  CUDA_TO_HIP_DETAIL_SMALL_FLOAT(__nv_##width##x4_##format, four_values, format)
// NOLINTEND(bugprone-macro-parentheses)
CUDA_TO_HIP_DETAIL_SMALL_FLOATS(fp8, e4m3)
CUDA_TO_HIP_DETAIL_SMALL_FLOATS(fp8, e5m2)
CUDA_TO_HIP_DETAIL_SMALL_FLOATS(fp8, e8m0)
#endif
