// Comparing and selecting.
#pragma once

#include "rounding.h"

#ifdef __HIP_DEVICE_COMPILE__
namespace cuda_to_hip::detail::ptx {

template <class... M, class T>
__device__ __forceinline__ bool holds(T first, T second) {
  const auto a = widened(flushed<M...>(first)), b = widened(flushed<M...>(second));
  if constexpr (has<mod::eq, M...>) return a == b;
  if constexpr (has<mod::ne, M...>) return a < b || a > b;
  if constexpr (has<mod::lt, M...> || has<mod::lo, M...>) return a < b;
  if constexpr (has<mod::le, M...> || has<mod::ls, M...>) return a <= b;
  if constexpr (has<mod::gt, M...> || has<mod::hi, M...>) return a > b;
  if constexpr (has<mod::ge, M...> || has<mod::hs, M...>) return a >= b;
  if constexpr (has<mod::equ, M...>) return !(a < b || a > b);
  if constexpr (has<mod::neu, M...>) return a != b;
  if constexpr (has<mod::ltu, M...>) return !(a >= b);
  if constexpr (has<mod::leu, M...>) return !(a > b);
  if constexpr (has<mod::gtu, M...>) return !(a <= b);
  if constexpr (has<mod::geu, M...>) return !(a < b);
  return (a < b || a >= b) == has<mod::num, M...>;
}

template <class... M>
__device__ __forceinline__ bool combined(bool result, bool c) {
  if constexpr (has<mod::and_, M...>) return result && c;
  if constexpr (has<mod::or_, M...>) return result || c;
  return has<mod::xor_, M...> ? result != c : result;
}

// The second predicate is for the opposite comparison, or for the high halves of a pair.
template <class T, class... M>
__device__ __forceinline__ with_predicate<pred> set_predicate(T a, T b, pred c = false) {
  if constexpr (is_several<T>) {
    return {combined<M...>(holds<M...>(a.at[0], b.at[0]), c), combined<M...>(holds<M...>(a.at[1], b.at[1]), c)};
  } else {
    return {combined<M...>(holds<M...>(a, b), c), combined<M...>(!holds<M...>(a, b), c)};
  }
}

// True is 1.0, or an integer with every bit set.
template <class D>
__device__ __forceinline__ D truth(bool value) {
  if constexpr (is_half<D>) {
    return {value ? u16{D::format::one} : u16{0}};
  } else {
    return static_cast<D>(value ? (std::is_integral_v<D> ? -1 : 1) : 0);
  }
}

template <class D, class T, class... M>
__device__ __forceinline__ D set(T a, T b, pred c = false) {
  const with_predicate<pred> results = set_predicate<T, M...>(a, b, c);
  if constexpr (is_several<T>) {
    using Half = std::conditional_t<is_several<D>, typename T::element, u16>;
    return as<D>(several<Half, 2>{{truth<Half>(results.value), truth<Half>(results.predicate)}});
  } else {
    return truth<D>(results.value);
  }
}

template <class T>
__device__ __forceinline__ T select(T a, T b, pred c) {
  return c ? a : b;
}

template <class T, class C, class... M>
__device__ __forceinline__ T select_by_sign(T a, T b, C c) {
  return flushed<M...>(c) >= 0 ? a : b;
}

// PTX counts zero as normal.
template <class T, class Property>
__device__ __forceinline__ pred test_property(T a) {
  const bool subnormal = raw(flushed<mod::ftz>(a)) != raw(a);
  if constexpr (has<Property, mod::finite>) return __builtin_isfinite(a);
  if constexpr (has<Property, mod::infinite>) return __builtin_isinf(a);
  if constexpr (has<Property, mod::normal>) return __builtin_isfinite(a) && !subnormal;
  if constexpr (has<Property, mod::subnormal>) return subnormal;
  return is_nan(a) == has<Property, mod::notanumber>;
}

}  // namespace cuda_to_hip::detail::ptx
#endif
