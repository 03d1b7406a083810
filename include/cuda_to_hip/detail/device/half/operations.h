// What the half and bfloat16 functions compute. They reach a value only through its bits, so they serve HIP's classes
// and ours alike.
#pragma once

#include "formats.h"

#if CUDA_TO_HIP_DEVICE_LANGUAGE
#include "../builtins.h"
#endif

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

template <class Pair>
__host__ __device__ __forceinline__ Pair round_pair(float low, float high) {
  return as<Pair>(format_of<Pair>::nearest_pair(low, high));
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
template <class Function, class T, class... Rest>
__host__ __device__ __forceinline__ T through_float(Function function, T first, Rest... rest) {
  if constexpr (is_pair<T>) {
    return as<T>(format_of<T>::template nearest_pair<nan_payload::narrow>(
        function(widen(low(first)), widen(low(rest))...), function(widen(high(first)), widen(high(rest))...)));
  } else {
    return as<T>(format_of<T>::template nearest<nan_payload::narrow>(function(widen(first), widen(rest)...)));
  }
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

#ifdef __HIP_DEVICE_COMPILE__
// No quotient of halves leaves float's normal range, or comes within a float's last place of a tie without being one.
// So one correction is enough.
__device__ __forceinline__ float quotient_of_halves(float x, float y) {
  const float inverse = __builtin_amdgcn_rcpf(y), estimate = x * inverse;
  return __builtin_amdgcn_div_fixupf(__builtin_fmaf(__builtin_fmaf(-y, estimate, x), inverse, estimate), y, x);
}
#endif

template <class T>
__host__ __device__ __forceinline__ T divide(T a, T b) {
#ifdef __HIP_DEVICE_COMPILE__
  return through_float([](float x, float y) { return is_half<T> ? quotient_of_halves(x, y) : __fdiv_rn(x, y); }, a, b);
#else
  return through_float([](float x, float y) { return x / y; }, a, b);
#endif
}

// Half arithmetic on the device is one instruction, packed for a pair, and a product may fuse with a sum as in CUDA.
// Replacing the bits of a NaN would prevent both, so these keep AMD's.
#ifdef __HIP_DEVICE_COMPILE__
template <class T>
constexpr bool is_native = is_half<T>;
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
// a * b + c of bfloat16s, on its way to being rounded to one. The product has 16 bits and c has 8, so the float sum
// lands on a tie that the exact one misses only when the product is that tie and c is too small to move it.
struct bf16_sum {
  float sum, c, taken;

  __device__ __forceinline__ bf16_sum(float a, float b, float addend)
      : sum(__builtin_fmaf(a, b, addend)), c(addend), taken(__builtin_fmaf(-a, b, sum)) {}

  __device__ __forceinline__ bool lost_bits() const { return __builtin_fabsf(taken) < __builtin_fabsf(c); }

  __device__ __forceinline__ void step_towards_exact() {
    if (taken == 0 && c != 0) sum = as<float>(opaque_unless_constant(as<int>(sum)) + ((c > 0) == (sum > 0) ? 1 : -1));
  }
};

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
  } else if constexpr (is_pair<T>) {
    bf16_sum first(widen(low(a)), widen(low(b)), widen(low(c))), second(widen(high(a)), widen(high(b)), widen(high(c)));
    const bool first_lost = first.lost_bits(), second_lost = second.lost_bits();
    if (__builtin_expect(first_lost || second_lost, false)) {
      first.step_towards_exact();
      second.step_towards_exact();
    }
    return as<T>(bf16::nearest_pair<nan_payload::narrow>(first.sum, second.sum));
  } else {
    bf16_sum only(widen(a), widen(b), widen(c));
    if (__builtin_expect(only.lost_bits(), false)) only.step_towards_exact();
    return as<T>(bf16::nearest<nan_payload::narrow>(only.sum));
  }
}

// No half is a subnormal float, so the bare instructions serve.
template <class One>
__device__ __forceinline__ float power_of_2([[maybe_unused]] float x) {
  CUDA_TO_HIP_DETAIL_DEVICE_RETURN(is_half<One> ? __builtin_amdgcn_exp2f(x) : approximate::power_of_2(x));
}

template <class One>
__device__ __forceinline__ float logarithm([[maybe_unused]] float x) {
  CUDA_TO_HIP_DETAIL_DEVICE_RETURN(is_half<One> ? __builtin_amdgcn_logf(x) : approximate::logarithm(x));
}

// Pairs as complex numbers: a * b + c.
template <class Pair>
__device__ __forceinline__ Pair complex_fused(Pair a, Pair b, Pair c) {
  const Pair partial = fused(join(low(a), low(a)), b, c);
  const auto negated = from_bits<one_of<Pair>>(bits_of(high(a)) ^ 0x8000);
  return fused(join(negated, high(a)), join(high(b), low(b)), partial);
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

// In each value, takes the bits that are `kept`, and then changes those that are `flipped`.
template <class T>
__host__ __device__ __forceinline__ T change_signs(T value, unsigned kept, unsigned flipped) {
  if constexpr (is_pair<T>) {
    return as<T>(with_nvidias_nans<format_of<T>>((as<unsigned>(value) & kept * 0x10001) ^ flipped * 0x10001));
  } else {
    const auto changed = static_cast<unsigned short>((bits_of(value) & kept) ^ flipped);
    return from_bits<T>(!fast_math && (changed & 0x7fff) > format_of<T>::infinity ? nan_bits : changed);
  }
}

template <class T>
__host__ __device__ __forceinline__ T negate(T value) {
  return change_signs(value, 0xffff, 0x8000);
}

template <class T>
__host__ __device__ __forceinline__ T absolute(T value) {
  return change_signs(value, 0x7fff, 0);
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
        const bool nan = Nans == nans::kept ? __builtin_isunordered(widen(x), widen(y))
                                            : !fast_math && __builtin_isnan(widen(picked));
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
