// What the half and bfloat16 functions compute. They reach a value only through its bits, so they serve HIP's classes
// and ours alike.
#pragma once

#include "formats.h"

struct __half;
struct __half2;
struct __nv_bfloat16;
struct __nv_bfloat162;

namespace cuda_to_hip::detail::narrow {

template <class T>
constexpr bool is_half = std::is_same_v<T, __half> || std::is_same_v<T, __half2>;
template <class T>
constexpr bool is_pair = std::is_same_v<T, __half2> || std::is_same_v<T, __nv_bfloat162>;

template <class T>
using format_of = std::conditional_t<is_half<T>, fp16, bf16>;
template <class T>
using one_of = std::conditional_t<is_half<T>, __half, __nv_bfloat16>;
template <class T>
using pair_of = std::conditional_t<is_half<T>, __half2, __nv_bfloat162>;

template <class One>
__host__ __device__ __forceinline__ unsigned short bits_of(One value) {
  return as<unsigned short>(value);
}

template <class One>
__host__ __device__ __forceinline__ One from_bits(unsigned short bits) {
  return as<One>(bits);
}

template <class One>
__host__ __device__ __forceinline__ float widen(One value) {
  return format_of<One>::widen(bits_of(value));
}

template <class One>
__host__ __device__ __forceinline__ float to_float(One value) {
  return format_of<One>::to_float(bits_of(value));
}

template <class One, rounding Mode = rounding::rn, class T>
__host__ __device__ __forceinline__ One round_to(T number) {
  return as<One>(encode<format_of<One>, Mode>(number));
}

template <class Pair>
__host__ __device__ __forceinline__ one_of<Pair> low(Pair pair) {
  return from_bits<one_of<Pair>>(static_cast<unsigned short>(as<unsigned>(pair)));
}

template <class Pair>
__host__ __device__ __forceinline__ one_of<Pair> high(Pair pair) {
  return from_bits<one_of<Pair>>(static_cast<unsigned short>(as<unsigned>(pair) >> 16));
}

template <class One>
__host__ __device__ __forceinline__ pair_of<One> join(One low, One high) {
  return as<pair_of<One>>(bits_of(low) | static_cast<unsigned>(bits_of(high)) << 16);
}

// Applies a function of single values to single values, or to both halves of pairs.
template <class Function, class T, class... Rest>
__host__ __device__ __forceinline__ T each(Function function, T first, Rest... rest) {
  if constexpr (is_pair<T>) {
    return join(function(low(first), low(rest)...), function(high(first), high(rest)...));
  } else {
    return function(first, rest...);
  }
}

// Computes in float and rounds back. For one sum, product or quotient, float is wide enough that rounding twice gives
// the same as rounding once.
template <class Function, class... T>
__host__ __device__ __forceinline__ auto through_float(Function function, T... values) {
  return each(
      [=](auto first, auto... rest) { return round_to<decltype(first)>(function(widen(first), widen(rest)...)); },
      values...);
}

// Each result is rounded by itself and never fused with another operation.
template <class T>
__host__ __device__ __forceinline__ T add_rn(T a, T b) {
  return through_float([](float x, float y) { return x + y; }, a, b);
}

template <class T>
__host__ __device__ __forceinline__ T subtract_rn(T a, T b) {
  return through_float([](float x, float y) { return x - y; }, a, b);
}

template <class T>
__host__ __device__ __forceinline__ T multiply_rn(T a, T b) {
  return through_float([](float x, float y) { return x * y; }, a, b);
}

template <class T>
__host__ __device__ __forceinline__ T divide(T a, T b) {
  return through_float([](float x, float y) { return x / y; }, a, b);
}

// Half arithmetic on the device is one instruction, packed for a pair, and a product may fuse with a sum as in CUDA.
// Replacing the bits of a NaN would prevent both, so these keep AMD's.
#ifdef __HIP_DEVICE_COMPILE__
template <class T>
constexpr bool is_native = is_half<T>;
using native_pair = _Float16 __attribute__((ext_vector_type(2)));
template <class T>
using native = std::conditional_t<is_pair<T>, native_pair, _Float16>;
#else
template <class T>
constexpr bool is_native = false;
template <class T>
using native = T;
#endif

template <class T>
__host__ __device__ __forceinline__ T add(T a, T b) {
  if constexpr (is_native<T>) {
    return as<T>(as<native<T>>(a) + as<native<T>>(b));
  } else {
    return add_rn(a, b);
  }
}

template <class T>
__host__ __device__ __forceinline__ T subtract(T a, T b) {
  if constexpr (is_native<T>) {
    return as<T>(as<native<T>>(a) - as<native<T>>(b));
  } else {
    return subtract_rn(a, b);
  }
}

template <class T>
__host__ __device__ __forceinline__ T multiply(T a, T b) {
  if constexpr (is_native<T>) {
    return as<T>(as<native<T>>(a) * as<native<T>>(b));
  } else {
    return multiply_rn(a, b);
  }
}

#if CUDA_TO_HIP_DEVICE_LANGUAGE
// A float that rounds to bfloat16 as a * b + c does. The float sum misleads only when it lands on a tie, and then the
// side on which the exact sum lies is found in double.
__device__ __forceinline__ float fused_for_bf16(float a, float b, float c) {
  const float sum = __builtin_fmaf(a, b, c);
  if ((as<unsigned>(sum) & 0xffff) != 0x8000) return sum;
  const double product = static_cast<double>(a) * b;
  const bool product_leads = __builtin_fabs(product) > __builtin_fabsf(c);
  const double excess = product_leads ? (product - sum) + c : (static_cast<double>(c) - sum) + product;
  if (excess == 0) return sum;
  return as<float>(as<int>(sum) + ((excess > 0) == (sum > 0) ? 1 : -1));
}

template <class T>
__device__ __forceinline__ T fused(T a, T b, T c) {
  if constexpr (is_half<T>) {
    const auto one = [](auto x, auto y, auto z) {
      return as<decltype(x)>(__builtin_fmaf16(as<_Float16>(x), as<_Float16>(y), as<_Float16>(z)));
    };
    if constexpr (is_native<T> && is_pair<T>) {
      return as<T>(__builtin_elementwise_fma(as<native<T>>(a), as<native<T>>(b), as<native<T>>(c)));
    } else {
      return each(one, a, b, c);
    }
  } else {
    return through_float([](float x, float y, float z) { return fused_for_bf16(x, y, z); }, a, b, c);
  }
}

// Pairs as complex numbers: a * b + c.
template <class Pair>
__device__ __forceinline__ Pair complex_fused(Pair a, Pair b, Pair c) {
  const Pair partial = fused(join(low(a), low(a)), b, c);
  const auto negated = from_bits<one_of<Pair>>(bits_of(high(a)) ^ 0x8000);
  return fused(join(negated, high(a)), join(high(b), low(b)), partial);
}

// Returns the old value.
template <class T>
__device__ __forceinline__ T atomic_add(T* address, T value) {
  using word = std::conditional_t<is_pair<T>, unsigned, unsigned short>;
  word* const target = reinterpret_cast<word*>(address);
  word old = __hip_atomic_load(target, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  while (!__hip_atomic_compare_exchange_weak(target, &old, as<word>(add_rn(as<T>(old), value)), __ATOMIC_RELAXED,
                                             __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT)) {
  }
  return as<T>(old);
}
#endif

// Maps the bits of each value, with `if_nan` for NaN. Working on integers keeps the code free of branches, across which
// clang 21 can lose the high half of a pair on RDNA.
template <class T, class Function>
__host__ __device__ __forceinline__ T map_bits(T value, unsigned if_nan, Function function) {
  return each(
      [=](auto x) {
        const unsigned bits = bits_of(x);
        const unsigned mapped = function(bits);
        return from_bits<decltype(x)>(
            static_cast<unsigned short>((bits & 0x7fff) > format_of<T>::infinity ? if_nan : mapped));
      },
      value);
}

template <class T>
__host__ __device__ __forceinline__ T negate(T value) {
  return map_bits(value, nan_bits, [](unsigned bits) { return bits ^ 0x8000; });
}

template <class T>
__host__ __device__ __forceinline__ T absolute(T value) {
  return map_bits(value, nan_bits, [](unsigned bits) { return bits & 0x7fff; });
}

// Clamps to [+0, 1]. NaN gives +0.
template <class T>
__host__ __device__ __forceinline__ T saturate(T value) {
  return map_bits(value, 0, [](unsigned bits) {
    constexpr unsigned one = format_of<T>::one;
    const unsigned capped = bits < one ? bits : one;
    return bits < 0x8000 ? capped : 0;
  });
}

// Clamps to +0 and above. NaN stays NaN.
template <class T>
__host__ __device__ __forceinline__ T relu(T value) {
  return map_bits(value, nan_bits, [](unsigned bits) { return bits < 0x8000 ? bits : 0; });
}

enum class extreme { least, greatest };
enum class nans { ignored, kept };

// The greater or the lesser of two values, or the one that is not NaN. +0 counts as greater than -0.
template <extreme Which, class One>
__host__ __device__ __forceinline__ One pick_number(One x, One y) {
  constexpr bool greatest = Which == extreme::greatest;
  if constexpr (is_native<One>) {
    const auto a = as<native<One>>(x), b = as<native<One>>(y);
    return as<One>(greatest ? __builtin_fmaxf16(a, b) : __builtin_fminf16(a, b));
  } else {
    if (widen(x) == widen(y)) return from_bits<One>(greatest ? bits_of(x) & bits_of(y) : bits_of(x) | bits_of(y));
    return __builtin_isnan(widen(y)) || (greatest ? widen(x) > widen(y) : widen(x) < widen(y)) ? x : y;
  }
}

template <extreme Which, nans Nans, class T>
__host__ __device__ __forceinline__ T pick(T a, T b) {
  return each(
      [](auto x, auto y) {
        const auto picked = pick_number<Which>(x, y);
        const bool nan =
            Nans == nans::kept ? __builtin_isunordered(widen(x), widen(y)) : __builtin_isnan(widen(picked));
        const unsigned short bits = bits_of(picked);
        return from_bits<decltype(x)>(nan ? nan_bits : bits);
      },
      a, b);
}

template <class One>
__host__ __device__ __forceinline__ int sign_if_infinite(One value) {
  constexpr unsigned infinity = format_of<One>::infinity;
  return (bits_of(value) == infinity) - (bits_of(value) == (infinity | 0x8000));
}

// 1.0 or 0.0 in each half.
template <class Pair>
__host__ __device__ __forceinline__ Pair truths(bool low, bool high) {
  constexpr unsigned one = format_of<Pair>::one;
  return as<Pair>((low ? one : 0) | (high ? one << 16 : 0));
}

}  // namespace cuda_to_hip::detail::narrow
