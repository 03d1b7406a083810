// The 16-bit floating-point formats, as bit patterns, and the rounding that the 8-bit ones share with them.
#pragma once

#include "../../base/needs_cxx17.h"
#include "../opaque.h"

namespace cuda_to_hip::detail::narrow {

template <class To, class From>
__host__ __device__ __forceinline__ To as(const From& from) {
  static_assert(sizeof(To) == sizeof(From));
  To to;
  __builtin_memcpy(static_cast<void*>(&to), &from, sizeof(To));
  return to;
}

// NVIDIA's operations give one NaN, whatever their operands. Only conversions from double keep more.
constexpr unsigned short nan_bits = 0x7fff;
constexpr unsigned float_nan_bits = 0x7fffffff;

// The nearest magnitude, ties to even, in a format that has no largest exponent. The value is not NaN.
template <int FractionBits, int Bias>
__host__ __device__ __forceinline__ unsigned encode_magnitude(float value) {
  constexpr int dropped = 23 - FractionBits;
  constexpr unsigned rebias = (127 - Bias) << 23;
  const unsigned bits = as<unsigned>(value) & 0x7fffffff;
  if (bits < rebias + (1 << 23)) {
    return static_cast<unsigned>(__builtin_rintf(as<float>(bits) * (1 << (Bias - 1 + FractionBits))));
  }
  return (bits - rebias + (1 << (dropped - 1)) - 1 + (bits >> dropped & 1)) >> dropped;
}

template <int FractionBits, int Bias>
__host__ __device__ __forceinline__ float decode_magnitude(unsigned code) {
  if (code < 1 << FractionBits) return static_cast<float>(code) / (1 << (Bias - 1 + FractionBits));
  return as<float>((code << (23 - FractionBits)) + ((127 - Bias) << 23));
}

#ifdef __HIP_DEVICE_COMPILE__
using native_pair = _Float16 __attribute__((ext_vector_type(2)));
using short_pair = short __attribute__((ext_vector_type(2)));
#endif

// Arithmetic on narrow values gives no NaN with bits in a float's low half.
enum class nan_payload { any, narrow };

// The bits of a result, or NVIDIA's NaN in place of the hardware's.
template <class Bits>
__host__ __device__ __forceinline__ Bits unless_nan(float value, Bits bits, Bits nan) {
  return !fast_math && __builtin_isnan(value) ? nan : bits;
}

// The same for both halves of a pair, in four packed instructions that the optimiser would take apart.
template <class Format>
__host__ __device__ __forceinline__ unsigned with_nvidias_nans(unsigned pair) {
  if constexpr (fast_math) return pair;
  constexpr unsigned magnitudes = 0x7fff7fff;
#ifdef __HIP_DEVICE_COMPILE__
  const short_pair room = static_cast<short>(Format::infinity) - as<short_pair>(pair & magnitudes);
  const auto signs = as<short_pair>(opaque_unless_constant(as<unsigned>(room))) >> 15;
  const auto nans = opaque_unless_constant(as<unsigned>(signs));
#else
  const unsigned nans =
      ((pair & 0x7fff) > Format::infinity ? 0xffff : 0) | ((pair >> 16 & 0x7fff) > Format::infinity ? 0xffff0000 : 0);
#endif
  return (nans & magnitudes) | (~nans & pair);
}

// widen() is exact, but leaves the bits of a NaN open. nearest() rounds to even, and nearest_pair() does so twice.
// to_float() is CUDA's conversion.
struct fp16 {
  static constexpr unsigned short one = 0x3c00;
  static constexpr unsigned short infinity = 0x7c00;

#ifdef __HIP_DEVICE_COMPILE__
  __host__ __device__ __forceinline__ static float widen(unsigned short bits) { return as<_Float16>(bits); }

  // Left to see a product, clang folds it into the conversion as a * b + 0, which turns -0 into +0.
  template <nan_payload = nan_payload::any>
  __host__ __device__ __forceinline__ static unsigned short nearest(float value) {
    value = opaque_unless_constant(value);
    return unless_nan(value, as<unsigned short>(static_cast<_Float16>(value)), nan_bits);
  }

  template <nan_payload = nan_payload::any>
  __host__ __device__ __forceinline__ static unsigned nearest_pair(float low, float high) {
    const native_pair pair = {static_cast<_Float16>(opaque_unless_constant(low)),
                              static_cast<_Float16>(opaque_unless_constant(high))};
    return with_nvidias_nans<fp16>(as<unsigned>(pair));
  }
#else
  __host__ __device__ static float widen(unsigned short bits) {
    const unsigned code = bits & 0x7fffu;
    const float magnitude = code < infinity ? decode_magnitude<10, 15>(code) : as<float>(code << 13 | 0x7f800000);
    return bits == code ? magnitude : -magnitude;
  }

  template <nan_payload = nan_payload::any>
  __host__ __device__ static unsigned short nearest(float value) {
    if (__builtin_isnan(value)) return nan_bits;
    const unsigned code = encode_magnitude<10, 15>(value);
    return static_cast<unsigned short>((as<unsigned>(value) >> 16 & 0x8000) | (code < infinity ? code : infinity));
  }

  template <nan_payload = nan_payload::any>
  __host__ __device__ static unsigned nearest_pair(float low, float high) {
    return nearest(low) | static_cast<unsigned>(nearest(high)) << 16;
  }
#endif

  __host__ __device__ __forceinline__ static float to_float(unsigned short bits) {
    const float value = widen(bits);
    return unless_nan(value, value, as<float>(+float_nan_bits));
  }
};

struct bf16 {
  static constexpr unsigned short one = 0x3f80;
  static constexpr unsigned short infinity = 0x7f80;

  __host__ __device__ __forceinline__ static float widen(unsigned short bits) {
    return as<float>(static_cast<unsigned>(bits) << 16);
  }

#if CUDA_TO_HIP_DETAIL_HAS_BF16_ROUNDING
  template <nan_payload = nan_payload::any>
  __host__ __device__ __forceinline__ static unsigned short nearest(float value) {
    return unless_nan(value, as<unsigned short>(static_cast<__bf16>(value)), nan_bits);
  }

  template <nan_payload = nan_payload::any>
  __host__ __device__ __forceinline__ static unsigned nearest_pair(float low, float high) {
    using floats = float __attribute__((ext_vector_type(2)));
    using bfloats = __bf16 __attribute__((ext_vector_type(2)));
    return with_nvidias_nans<bf16>(as<unsigned>(__builtin_convertvector(floats{low, high}, bfloats)));
  }
#else
  // The result is the high half. A NaN's low bits could carry into its sign.
  template <nan_payload Payload = nan_payload::any>
  __host__ __device__ __forceinline__ static unsigned rounded(float value) {
    const auto bits = as<unsigned>(value);
    const bool tested = !fast_math || Payload == nan_payload::any;
    return tested && __builtin_isnan(value) ? float_nan_bits : bits + 0x7fff + (bits >> 16 & 1);
  }

  template <nan_payload Payload = nan_payload::any>
  __host__ __device__ __forceinline__ static unsigned short nearest(float value) {
    return static_cast<unsigned short>(rounded<Payload>(value) >> 16);
  }

  template <nan_payload Payload = nan_payload::any>
  __host__ __device__ __forceinline__ static unsigned nearest_pair(float low, float high) {
#ifdef __HIP_DEVICE_COMPILE__
    return __builtin_amdgcn_perm(rounded<Payload>(high), rounded<Payload>(low), 0x07060302);
#else
    return rounded<Payload>(low) >> 16 | (rounded<Payload>(high) & 0xffff0000);
#endif
  }
#endif

  __host__ __device__ __forceinline__ static float to_float(unsigned short bits) { return widen(bits); }
};

// The value as a float, with the last bit set if any were dropped. Rounding that to a narrower format, in any
// direction, is the same as rounding the value itself.
template <class T>
__host__ __device__ __forceinline__ float sticky_float(T value) {
  if constexpr (std::is_same_v<T, double>) {
    const auto rounded = static_cast<float>(value);
    if (!__builtin_islessgreater(static_cast<double>(rounded), value)) return rounded;
    return as<float>((as<unsigned>(rounded) - (__builtin_fabsf(rounded) > __builtin_fabs(value))) | 1);
  } else if constexpr (std::is_integral_v<T> && sizeof(T) > 2) {
    using unsigned_type = std::make_unsigned_t<T>;
    const bool negative = value < T{1} && value != 0;
    unsigned_type magnitude = negative ? 0 - static_cast<unsigned_type>(value) : static_cast<unsigned_type>(value);
    if (magnitude >> 24 != 0) {
      const unsigned_type last = unsigned_type{1} << (40 - __builtin_clzll(magnitude));
      if ((magnitude & (last - 1)) != 0) magnitude = (magnitude & ~(last - 1)) | last;
    }
    return negative ? -static_cast<float>(magnitude) : static_cast<float>(magnitude);
  } else {
    return static_cast<float>(value);
  }
}

// Named after CUDA's suffixes: to nearest even, towards zero, down and up.
enum class rounding { rn, rz, rd, ru };

// The sign and the leading fraction bits of a double's NaN, with the quiet bit set, in a format of `Bits` bits.
template <int Bits, int FractionBits>
__host__ __device__ __forceinline__ unsigned shortened_nan(double nan) {
  constexpr unsigned sign = 1 << (Bits - 1);
  constexpr unsigned payload = (1 << (FractionBits - 1)) - 1;
  const auto bits = as<unsigned long long>(nan);
  return (bits >> 63 != 0 ? sign : 0) | (sign - 1 - payload) |
         (static_cast<unsigned>(bits >> (52 - FractionBits)) & payload);
}

template <class Format, rounding Mode = rounding::rn, class T>
__host__ __device__ __forceinline__ unsigned short encode(T number) {
#ifdef __HIP_DEVICE_COMPILE__
  if constexpr (std::is_same_v<Format, fp16> && std::is_same_v<T, double>) {
    if (__builtin_isnan(number)) return static_cast<unsigned short>(shortened_nan<16, 10>(number));
  }
#endif
  const float value = sticky_float(number);
  const unsigned short bits = Format::nearest(value);
  if constexpr (Mode == rounding::rn) return bits;
  const bool negative = bits >> 15 != 0;
  const float rounded = __builtin_fabsf(Format::widen(bits));
  const bool outwards = Mode == (negative ? rounding::rd : rounding::ru);
  const int step = outwards ? rounded < __builtin_fabsf(value) : -(rounded > __builtin_fabsf(value));
  return static_cast<unsigned short>(bits + step);
}

template <rounding Mode>
__host__ __device__ __forceinline__ float whole(float value) {
  if constexpr (Mode == rounding::rn) return __builtin_rintf(value);
  if constexpr (Mode == rounding::rz) return __builtin_truncf(value);
  if constexpr (Mode == rounding::rd) return __builtin_floorf(value);
  return __builtin_ceilf(value);
}

// Saturates. NaN gives zero, or only the top bit of a 64-bit integer.
template <class Integer, rounding Mode = rounding::rz>
__host__ __device__ __forceinline__ Integer to_integer(float value) {
  constexpr unsigned long long top_bit = 1ull << (8 * sizeof(Integer) - 1);
  constexpr auto lowest = static_cast<Integer>(std::is_signed_v<Integer> ? top_bit : 0);
  constexpr auto highest = static_cast<Integer>(~lowest);
  constexpr float beyond = static_cast<float>(top_bit) * (std::is_signed_v<Integer> ? 1 : 2);
  if (__builtin_isnan(value)) return static_cast<Integer>(sizeof(Integer) == 8 ? top_bit : 0);
  const float rounded = whole<Mode>(value);
  if (rounded <= static_cast<float>(lowest)) return lowest;
  return rounded >= beyond ? highest : static_cast<Integer>(rounded);
}

}  // namespace cuda_to_hip::detail::narrow
