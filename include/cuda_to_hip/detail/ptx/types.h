// PTX's types, under PTX's names.
#pragma once

#include "../device/builtins.h"
#include "../device/half/formats.h"

#ifdef __HIP_DEVICE_COMPILE__
namespace cuda_to_hip::detail::ptx {

using pred = bool;
using u8 = unsigned char;
using u16 = unsigned short;
using u32 = unsigned;
using u64 = unsigned long long;
using s8 = signed char;
using s16 = short;
using s32 = int;
using s64 = long long;
using b8 = u8;
using b16 = u16;
using b32 = u32;
using b64 = u64;
using f32 = float;
using f64 = double;

template <class Format>
struct half_float {
  using format = Format;
  u16 bits;
};
using f16 = half_float<narrow::fp16>;
using bf16 = half_float<narrow::bf16>;

struct tf32 {
  u32 bits;
};

template <int FractionBits, int Bias, unsigned Largest, bool HasInfinity>
struct byte_float {
  static constexpr int fraction_bits = FractionBits, bias = Bias;
  static constexpr unsigned largest = Largest;
  static constexpr bool has_infinity = HasInfinity;
  u8 bits;
};

// The values in one register, or the operands between one pair of braces.
template <class T, int Count>
struct alignas(sizeof(T) * Count) __attribute__((may_alias)) several {
  using element = T;
  static constexpr int count = Count;
  T at[Count];
};
using u8x4 = several<u8, 4>;
using s8x4 = several<s8, 4>;
using u16x2 = several<u16, 2>;
using s16x2 = several<s16, 2>;
using f16x2 = several<f16, 2>;
using bf16x2 = several<bf16, 2>;
using e4m3x2 = several<byte_float<3, 7, 0x7e, false>, 2>;
using e5m2x2 = several<byte_float<2, 15, 0x7b, true>, 2>;

// The results of an instruction whose destination is `d|p`.
template <class T>
struct with_predicate {
  T value;
  pred predicate;
};

// An operand that has to be known when compiling.
template <u64 Value>
struct constant {};

template <class T>
inline constexpr bool is_several = false;
template <class T, int Count>
inline constexpr bool is_several<several<T, Count>> = true;

template <class T>
inline constexpr bool is_half = std::is_same_v<T, f16> || std::is_same_v<T, bf16>;

template <class T>
inline constexpr u32 width = 8 * sizeof(T);

template <unsigned Bytes>
using word =
    std::conditional_t<Bytes == 1, u8, std::conditional_t<Bytes == 2, u16, std::conditional_t<Bytes == 4, u32, u64>>>;

template <class To, class From>
__device__ __forceinline__ To as(From from) {
  return __builtin_bit_cast(To, from);
}

template <class T>
__device__ __forceinline__ word<sizeof(T)> raw(T value) {
  return as<word<sizeof(T)>>(value);
}

// The nearest value that an integer type holds.
template <class To, class From>
__device__ __forceinline__ To clamped(From value) {
  constexpr u64 highest = ~0ull >> (64 - width<To> + std::is_signed_v<To>);
  if constexpr (std::is_signed_v<From>) {
    constexpr s64 lowest = std::is_signed_v<To> ? ~static_cast<s64>(highest) : 0;
    if (value < 0) return static_cast<To>(value < lowest ? lowest : value);
  }
  return static_cast<To>(static_cast<u64>(value) > highest ? highest : static_cast<u64>(value));
}

// Applies a function of single values to single values, or to each element of packed ones.
template <class Function, class T, class... Rest>
__device__ __forceinline__ T each(Function function, T first, Rest... rest) {
  if constexpr (is_several<T>) {
#pragma unroll
    for (int i = 0; i < T::count; ++i) first.at[i] = function(first.at[i], rest.at[i]...);
    return first;
  } else {
    return function(first, rest...);
  }
}

}  // namespace cuda_to_hip::detail::ptx
#endif
