// Floating-point rules that several families share.
#pragma once

#include <cmath>
#include <limits>

#include "decoding/numbers.h"

namespace simulator {

template <class T>
struct Format {
  static constexpr int fraction_bits = sizeof(T) == 2 ? 10 : sizeof(T) == 4 ? 23 : 52;
  static constexpr Bits<T> sign = Bits<T>{1} << (sizeof(T) * 8 - 1);
  static constexpr Bits<T> smallest_normal = Bits<T>{1} << fraction_bits;
  static constexpr Bits<T> quiet = smallest_normal / 2;
  static constexpr Bits<T> infinity = sign - smallest_normal;
  static constexpr int bias = infinity >> (fraction_bits + 1);
};

// The type in which the host's maths functions compute for T.
template <class T>
using Host = std::conditional_t<sizeof(T) == 2, f32, T>;

template <class T>
constexpr Bits<T> magnitude_bits(T x) {
  return to_bits(x) & (Format<T>::sign - 1);
}

template <class T>
constexpr int biased_exponent(T x) {
  return magnitude_bits(x) >> Format<T>::fraction_bits;
}

template <class T>
constexpr bool is_negative(T x) {
  return (to_bits(x) & Format<T>::sign) != 0;
}

template <class T>
constexpr bool is_nan(T x) {
  return magnitude_bits(x) > Format<T>::infinity;
}

template <class T>
constexpr bool is_infinite(T x) {
  return magnitude_bits(x) == Format<T>::infinity;
}

template <class T>
constexpr bool is_signalling(T x) {
  return (magnitude_bits(x) ^ Format<T>::quiet) > (Format<T>::infinity | Format<T>::quiet);
}

template <class T>
constexpr T quieted(T x) {
  return from_bits<T>(to_bits(x) | Format<T>::quiet);
}

template <class T>
constexpr T flush_denormal(T x) {
  return biased_exponent(x) == 0 ? from_bits<T>(to_bits(x) & Format<T>::sign) : x;
}

// A product of halves is exact in a double, and the sum keeps enough bits to be rounded a second time.
// It reaches a half by way of a float, whose last bit records whether anything was cut off.
template <class T>
T fused(T a, T b, T c) {
  if constexpr (sizeof(T) == 2) {
    const u64 sum = to_bits(f64{f32{a}} * f32{b} + f32{c});
    const u64 beyond_float = low_bits(29);
    const u64 sticky = (sum | ((sum & beyond_float) + beyond_float)) & ~beyond_float;
    return static_cast<T>(static_cast<f32>(from_bits<f64>(sticky)));
  } else {
    return std::fma(a, b, c);
  }
}

// What the least or the greatest of a NaN and a number is. Before gfx12 it is as in IEEE mode, which kernels always
// use.
enum class NanRule : u8 { wins_if_signalling, loses, wins };

// -0 is less than +0.
template <bool WantsLarger, NanRule Rule, class T>
constexpr T extreme(T a, T b) {
  // Integer operations with no branches, which the host compiler vectorises.
  using B = Bits<T>;
  const auto choose = [](bool first, B x, B y) -> B { return y ^ ((x ^ y) & (B{0} - first)); };
  const auto rank = [&](T x) { return choose(is_negative(x), ~to_bits(x), to_bits(x) | Format<T>::sign); };
  const B ordered = choose(WantsLarger ? rank(a) > rank(b) : rank(a) < rank(b), to_bits(a), to_bits(b));
  const B ordinary = Rule == NanRule::wins ? choose(is_nan(a), to_bits(a), choose(is_nan(b), to_bits(b), ordered))
                                           : choose(is_nan(b), to_bits(a), choose(is_nan(a), to_bits(b), ordered));
  if constexpr (Rule == NanRule::loses) {
    return from_bits<T>(choose(is_nan(from_bits<T>(ordinary)), to_bits(quieted(a)), ordinary));
  } else {
    return from_bits<T>(
        choose(is_signalling(a), to_bits(quieted(a)), choose(is_signalling(b), to_bits(quieted(b)), ordinary)));
  }
}

template <NanRule Rule = NanRule::wins_if_signalling, class T>
constexpr T minimum(T a, T b) {
  return extreme<false, Rule>(a, b);
}

template <NanRule Rule = NanRule::wins_if_signalling, class T>
constexpr T maximum(T a, T b) {
  return extreme<true, Rule>(a, b);
}

inline f32 half_at(u32 word, unsigned index) { return from_bits<f16>(word >> (16 * index)); }
inline f32 bfloat_at(u32 word, unsigned index) { return from_bits<f32>(word >> (16 * index) << 16); }

inline u16 to_bfloat(f32 x) {
  const u32 bits = to_bits(x);
  return (is_nan(x) ? to_bits(quieted(x)) : bits + 0x7fff + field(bits, 16, 1)) >> 16;
}

}  // namespace simulator
