// What the floating-point instructions share: their rounding, and .ftz, .sat and .relu.
#pragma once

#include "modifiers.h"

#ifdef __HIP_DEVICE_COMPILE__
namespace cuda_to_hip::detail::ptx {

// Calls the builtin that has this stem, and the rounding of the modifiers M.
#define CUDA_TO_HIP_DETAIL_PTX_RETURN_ROUNDED(stem, ...)            \
  if constexpr (rounding_of<M...> == narrow::rounding::rz) {        \
    return stem##_rz(__VA_ARGS__);                                  \
  } else if constexpr (rounding_of<M...> == narrow::rounding::rd) { \
    return stem##_rd(__VA_ARGS__);                                  \
  } else if constexpr (rounding_of<M...> == narrow::rounding::ru) { \
    return stem##_ru(__VA_ARGS__);                                  \
  } else {                                                          \
    return stem##_rn(__VA_ARGS__);                                  \
  }

template <class... M>
inline constexpr narrow::rounding rounding_of = has<mod::rz, M...> || has<mod::rzi, M...>   ? narrow::rounding::rz
                                                : has<mod::rm, M...> || has<mod::rmi, M...> ? narrow::rounding::rd
                                                : has<mod::rp, M...> || has<mod::rpi, M...> ? narrow::rounding::ru
                                                                                            : narrow::rounding::rn;

template <class... M>
inline constexpr bool names_rounding = has<mod::rn, M...> || rounding_of<M...> != narrow::rounding::rn;

// A float or a double as it is, and a half as a float.
template <class T>
__device__ __forceinline__ auto widened(T a) {
  if constexpr (is_half<T>) {
    return T::format::widen(a.bits);
  } else {
    return a;
  }
}

template <class Half, class... M, class From>
__device__ __forceinline__ Half narrowed(From a) {
  return {narrow::encode<typename Half::format, rounding_of<M...>>(a)};
}

template <class T>
inline constexpr word<sizeof(T)> sign_bit = word<sizeof(T)>{1} << (width<T> - 1);

template <class T>
__device__ __forceinline__ T magnitude(T a) {
  return as<T>(static_cast<word<sizeof(T)>>(raw(a) & ~sign_bit<T>));
}

// The NaN that NVIDIA's instructions give.
template <class T>
__device__ __forceinline__ T canonical_nan() {
  return as<T>(static_cast<word<sizeof(T)>>(sign_bit<T> - 1));
}

template <class T>
__device__ __forceinline__ bool is_nan(T a) {
  return __builtin_isnan(widened(a));
}

// With .ftz, a subnormal becomes a zero of its sign.
template <class... M, class T>
__device__ __forceinline__ T flushed(T a) {
  if constexpr (!has<mod::ftz, M...>) {
    return a;
  } else if constexpr (is_several<T>) {
    return each([](auto x) { return flushed<M...>(x); }, a);
  } else {
    constexpr u64 exponent = sizeof(T) == 8           ? 0x7ffull << 52
                             : sizeof(T) == 4         ? 0xff << 23
                             : std::is_same_v<T, f16> ? 0x7c00
                                                      : 0x7f80;
    return as<T>(static_cast<word<sizeof(T)>>((raw(a) & exponent) == 0 ? raw(a) & sign_bit<T> : raw(a)));
  }
}

// Applies .sat, under which NaN and -0 give +0, or .relu, which keeps NaN.
template <class... M, class T>
__device__ __forceinline__ T limited(T a) {
  if constexpr (is_several<T>) {
    return each([](auto x) { return limited<M...>(x); }, a);
  } else if constexpr (has<mod::relu, M...>) {
    return is_nan(a) ? canonical_nan<T>() : raw(a) >= sign_bit<T> ? T{0} : a;
  } else if constexpr (!has<mod::sat, M...>) {
    return a;
  } else if constexpr (is_half<T>) {
    return {a.bits > T::format::infinity ? u16{0} : a.bits < T::format::one ? a.bits : u16{T::format::one}};
  } else {
    return a > 0 ? (a < 1 ? a : 1) : 0;
  }
}

// Twice the operand, if .ftz leaves one.
template <class... M, class T>
__device__ __forceinline__ T twice(T a) {
  return flushed<M...>(a) * 2;
}

template <class... M, class T>
__device__ __forceinline__ T finished(T result) {
  return limited<M...>(flushed<M...>(result));
}

// The same for a result that was rounded. NVIDIA also flushes one that reached the least normal number only because
// subnormals have fewer digits. `doubled` is the result for operands that make it twice as large, and so normal.
template <class... M, class T>
__device__ __forceinline__ T finished(T result, T doubled) {
  if constexpr (has<mod::ftz, M...>) {
    result = each(
        [](auto x, auto larger) {
          using One = decltype(x);
          constexpr word<sizeof(One)> least = sizeof(One) == 4 ? 1 << 23 : 1 << 10;
          const bool tiny = raw(magnitude(x)) == least && raw(magnitude(larger)) < 2 * least;
          return as<One>(static_cast<word<sizeof(One)>>(tiny ? raw(x) & sign_bit<One> : raw(x)));
        },
        result, doubled);
  }
  return finished<M...>(result);
}

}  // namespace cuda_to_hip::detail::ptx
#endif
