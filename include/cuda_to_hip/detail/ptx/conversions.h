// cvt.
#pragma once

#include "rounding.h"

#ifdef __HIP_DEVICE_COMPILE__
namespace cuda_to_hip::detail::ptx {

template <class D, class A, class... M>
__device__ __forceinline__ D convert_integer(A a) {
  return has<mod::sat, M...> ? clamped<D>(a) : static_cast<D>(a);
}

// `a` goes above `b`, and what is left of the register comes from the low bits of `c`.
template <class D, class... M>
__device__ __forceinline__ u32 convert_and_pack(s32 a, s32 b, u32 c = 0) {
  return static_cast<u32>(u64{c} << 2 * width<D>) | u32{raw(clamped<D>(a))} << width<D> | raw(clamped<D>(b));
}

// .ftz applies to floats alone here.
template <class... M, class T>
__device__ __forceinline__ T float_flushed(T a) {
  if constexpr (std::is_same_v<T, f32>) {
    return flushed<M...>(a);
  } else {
    return a;
  }
}

template <class... M, class Real>
__device__ __forceinline__ Real whole(Real a) {
  constexpr narrow::rounding mode = rounding_of<M...>;
  if constexpr (sizeof(Real) == 4) {
    return narrow::whole<mode>(a);
  } else {
    return mode == narrow::rounding::rz   ? __builtin_trunc(a)
           : mode == narrow::rounding::rd ? __builtin_floor(a)
           : mode == narrow::rounding::ru ? __builtin_ceil(a)
                                          : __builtin_rint(a);
  }
}

// It always saturates. NaN gives zero, or only the top bit if either type has 64 bits.
template <class D, class A, class... M>
__device__ __forceinline__ D convert_to_integer(A a) {
  const auto rounded = whole<M...>(widened(float_flushed<M...>(a)));
  if constexpr (sizeof(D) >= 4) {
    return saturate<D>(rounded);
  } else {
    return sizeof(A) == 8 && is_nan(a) ? as<D>(sign_bit<D>) : clamped<D>(saturate<s32>(rounded));
  }
}

template <class D, class... M, class A>
__device__ __forceinline__ D rounded_to(A a) {
  constexpr bool is_signed = std::is_signed_v<A>;
  if constexpr (is_half<D>) {
    return narrowed<D, M...>(a);
  } else if constexpr (std::is_same_v<D, f32> && std::is_same_v<A, f64>) {
    CUDA_TO_HIP_DETAIL_PTX_RETURN_ROUNDED(__double2float, a)
  } else if constexpr (std::is_floating_point_v<A> || sizeof(A) < sizeof(D)) {
    return static_cast<D>(a);
  } else if constexpr (sizeof(A) == 4 && is_signed) {
    CUDA_TO_HIP_DETAIL_PTX_RETURN_ROUNDED(__int2float, a)
  } else if constexpr (sizeof(A) == 4) {
    CUDA_TO_HIP_DETAIL_PTX_RETURN_ROUNDED(__uint2float, a)
  } else if constexpr (sizeof(D) == 4 && is_signed) {
    CUDA_TO_HIP_DETAIL_PTX_RETURN_ROUNDED(__ll2float, a)
  } else if constexpr (sizeof(D) == 4) {
    CUDA_TO_HIP_DETAIL_PTX_RETURN_ROUNDED(__ull2float, a)
  } else if constexpr (is_signed) {
    CUDA_TO_HIP_DETAIL_PTX_RETURN_ROUNDED(__ll2double, a)
  } else {
    CUDA_TO_HIP_DETAIL_PTX_RETURN_ROUNDED(__ull2double, a)
  }
}

template <class D, class A, class... M>
__device__ __forceinline__ D convert_to_float(A a) {
  // NVIDIA does not flush a float on its way to a half.
  D result = rounded_to<D, M...>(widened(std::is_same_v<D, f16> ? a : float_flushed<M...>(a)));
  if constexpr (has<mod::ftz, M...> && std::is_same_v<A, f64>)
    result = finished<M...>(result, rounded_to<D, M...>(2 * a));
  if constexpr (std::is_same_v<A, bf16>) result = flushed<M...>(result);
  if constexpr (has<mod::satfinite, M...>) result.bits -= magnitude(result).bits == D::format::infinity;
  return limited<M...>(result);
}

template <class D, class A, class... M>
__device__ __forceinline__ D convert_to_whole(A a) {
  return limited<M...>(rounded_to<D>(whole<M...>(widened(float_flushed<M...>(a)))));
}

// Ten bits of fraction, in a float's layout.
template <class D, class A, class... M>
__device__ __forceinline__ tf32 convert_to_tf32(float a) {
  constexpr u32 last = 1 << 13, infinity = 0x7f800000;
  // With .rna, NVIDIA only cuts a NaN short, which can leave an infinity.
  if (!has<mod::rna, M...> && is_nan(a)) return {0x7fffe000};
  const u32 half = has<mod::rna, M...> ? last / 2 : has<mod::rn, M...> ? last / 2 - 1 + (raw(a) / last & 1) : 0;
  u32 bits = (raw(a) + (is_nan(a) ? 0 : half)) & -last;
  if (has<mod::satfinite, M...> && (bits & infinity) == infinity) bits -= last;
  return {has<mod::relu, M...> && bits >= sign_bit<f32> ? 0 : bits};
}

// The 8-bit formats always saturate.
template <class Byte, class... M>
__device__ __forceinline__ Byte to_byte_float(float a) {
  if (is_nan(a)) return {0x7f};
  const u32 sign = raw(a) >> 24 & 0x80;
  const u32 code = narrow::encode_magnitude<Byte::fraction_bits, Byte::bias>(a);
  return {
      static_cast<u8>(has<mod::relu, M...> && sign != 0 ? 0 : sign | (code < Byte::largest ? code : Byte::largest))};
}

template <class Byte>
__device__ __forceinline__ f16 from_byte_float(Byte a) {
  const u32 code = a.bits & 0x7fu;
  if (code > Byte::largest + Byte::has_infinity) return canonical_nan<f16>();
  const float size = narrow::decode_magnitude<Byte::fraction_bits, Byte::bias>(code);
  return narrowed<f16>(code == a.bits ? size : -size);
}

template <class D, class A, class... M>
__device__ __forceinline__ D convert_two(float high, float low) {
  using One = typename D::element;
  if constexpr (is_half<One>) {
    return {{convert_to_float<One, f32, M...>(low), convert_to_float<One, f32, M...>(high)}};
  } else {
    return {{to_byte_float<One, M...>(low), to_byte_float<One, M...>(high)}};
  }
}

template <class D, class A, class... M>
__device__ __forceinline__ D convert_pair(A a) {
  if constexpr (std::is_same_v<D, f16x2>) {
    return limited<M...>(D{{from_byte_float(a.at[0]), from_byte_float(a.at[1])}});
  } else {
    return convert_two<D, f32, M...>(widened(a.at[1]), widened(a.at[0]));
  }
}

}  // namespace cuda_to_hip::detail::ptx
#endif
