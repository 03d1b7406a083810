// Integer arithmetic. It wraps around, so it is done in unsigned types.
#pragma once

#include "modifiers.h"

#ifdef __HIP_DEVICE_COMPILE__
namespace cuda_to_hip::detail::ptx {

template <class T>
using wrapping = std::conditional_t<sizeof(T) == 8, u64, u32>;

template <class T>
using doubled = std::conditional_t<std::is_signed_v<T>, std::make_signed_t<word<2 * sizeof(T)>>, word<2 * sizeof(T)>>;

template <class T, class... M>
__device__ __forceinline__ T add(T a, T b) {
  return each(
      [](auto x, auto y) {
        using One = decltype(x);
        if constexpr (has<mod::sat, M...>) {
          return clamped<One>(static_cast<std::make_signed_t<doubled<One>>>(x) + y);
        } else {
          return static_cast<One>(static_cast<wrapping<One>>(x) + static_cast<wrapping<One>>(y));
        }
      },
      a, b);
}

template <class T, class... M>
__device__ __forceinline__ T subtract(T a, T b) {
  return each(
      [](auto x, auto y) {
        using One = decltype(x);
        if constexpr (has<mod::sat, M...>) {
          return clamped<One>(static_cast<std::make_signed_t<doubled<One>>>(x) - y);
        } else {
          return static_cast<One>(static_cast<wrapping<One>>(x) - static_cast<wrapping<One>>(y));
        }
      },
      a, b);
}

template <class T, class... M>
__device__ __forceinline__ auto multiply(T a, T b) {
  if constexpr (has<mod::lo, M...>) {
    return static_cast<T>(static_cast<wrapping<T>>(a) * static_cast<wrapping<T>>(b));
  } else if constexpr (sizeof(T) == 8) {
    using Product = std::conditional_t<std::is_signed_v<T>, __int128_t, __uint128_t>;
    return static_cast<T>(static_cast<Product>(a) * b >> 64);
  } else if constexpr (has<mod::hi, M...>) {
    return static_cast<T>(static_cast<doubled<T>>(a) * b >> width<T>);
  } else {
    return static_cast<doubled<T>>(a) * b;
  }
}

template <class T, class... M, class Sum>
__device__ __forceinline__ Sum multiply_add(T a, T b, Sum c) {
  return add<Sum, M...>(multiply<T, M...>(a, b), c);
}

// The high half is bits 16 to 47.
template <class T, class... M>
__device__ __forceinline__ T multiply_24(T a, T b) {
  const auto low_24 = [](T x) { return static_cast<T>(static_cast<u32>(x) << 8) >> 8; };
  return static_cast<T>(static_cast<doubled<T>>(low_24(a)) * low_24(b) >> (has<mod::hi, M...> ? 16 : 0));
}

template <class T, class... M>
__device__ __forceinline__ T multiply_add_24(T a, T b, T c) {
  return add<T, M...>(multiply_24<T, M...>(a, b), c);
}

template <class T>
__device__ __forceinline__ T negate(T a) {
  return subtract<T>(0, a);
}

template <class T>
__device__ __forceinline__ T absolute(T a) {
  return a < 0 ? negate(a) : a;
}

template <class T>
__device__ __forceinline__ T add_distance(T a, T b, T c) {
  return add(c, a < b ? subtract(b, a) : subtract(a, b));
}

// PTX leaves division by zero to the machine, where C++ leaves it undefined. These are NVIDIA's results.
template <class T>
__device__ __forceinline__ T divide(T a, T b) {
  if (b == 0) return static_cast<T>(-1);
  return std::is_signed_v<T> && b == static_cast<T>(-1) ? negate(a) : static_cast<T>(a / b);
}

template <class T>
__device__ __forceinline__ T remainder(T a, T b) {
  if (b == 0) return static_cast<T>(-1);
  return std::is_signed_v<T> && b == static_cast<T>(-1) ? T{0} : static_cast<T>(a % b);
}

template <bool Greatest, class T, class... M>
__device__ __forceinline__ T extreme(T a, T b) {
  return each(
      [](auto x, auto y) {
        const auto picked = (x < y) == Greatest ? y : x;
        return has<mod::relu, M...> && picked <= 0 ? decltype(x){0} : picked;
      },
      a, b);
}

template <class T, class... M>
__device__ __forceinline__ T minimum(T a, T b) {
  return extreme<false, T, M...>(a, b);
}

template <class T, class... M>
__device__ __forceinline__ T maximum(T a, T b) {
  return extreme<true, T, M...>(a, b);
}

// With mixed signs, a signed byte is an unsigned one less 256 if its top bit is set.
template <class A, class B>
__device__ __forceinline__ u32 dot_4(A a, B b, u32 c) {
  if constexpr (std::is_same_v<A, B>) {
    return static_cast<u32>(__dp4a(a, b, static_cast<A>(c)));
  } else if constexpr (std::is_signed_v<A>) {
    return __dp4a(raw(a), b, c) - 2 * __dp4a(raw(a) & 0x80808080, b, 0u);
  } else {
    return dot_4<B, A>(b, a, c);
  }
}

template <class A, class B, class Half>
__device__ __forceinline__ u32 dot_2(A a, B b, u32 c) {
  const auto halves = as<std::conditional_t<std::is_signed_v<A>, s16x2, u16x2>>(a);
  const auto bytes = as<std::conditional_t<std::is_signed_v<B>, s8x4, u8x4>>(b);
  constexpr int first = std::is_same_v<Half, mod::hi> ? 2 : 0;
  return c + static_cast<u32>(halves.at[0] * bytes.at[first] + halves.at[1] * bytes.at[first + 1]);
}

}  // namespace cuda_to_hip::detail::ptx
#endif
