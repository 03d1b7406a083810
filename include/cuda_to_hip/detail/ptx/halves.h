// Half and bfloat16 arithmetic. Halves have AMD's instructions, packed for a pair; bfloat16 is computed in float.
#pragma once

#include "../device/half/operations.h"
#include "rounding.h"

#ifdef __HIP_DEVICE_COMPILE__
namespace cuda_to_hip::detail::ptx {

template <class T>
inline constexpr bool is_native = std::is_same_v<T, f16> || std::is_same_v<T, f16x2>;

template <class T>
using native = std::conditional_t<is_several<T>, narrow::native_pair, _Float16>;

// With .rn the operation is kept from fusing with its neighbours.
template <class T, class... M, class Operation>
__device__ __forceinline__ T half_operation(Operation operation, T a, T b) {
  if constexpr (is_native<T>) {
    const auto apart = [](T x) { return has<mod::rn, M...> ? as<T>(opaque(raw(x))) : x; };
    return finished<M...>(
        apart(as<T>(operation(as<native<T>>(apart(flushed<M...>(a))), as<native<T>>(apart(flushed<M...>(b)))))));
  } else {
    return each([=](bf16 x, bf16 y) { return narrowed<bf16>(operation(widened(x), widened(y))); }, a, b);
  }
}

template <class T, class... M>
__device__ __forceinline__ T half_add(T a, T b) {
  return half_operation<T, M...>([](auto x, auto y) -> decltype(x) { return x + y; }, a, b);
}

template <class T, class... M>
__device__ __forceinline__ T half_subtract(T a, T b) {
  return half_operation<T, M...>([](auto x, auto y) -> decltype(x) { return x - y; }, a, b);
}

template <class T>
__device__ __forceinline__ T native_fused(T a, T b, T c) {
  if constexpr (is_several<T>) {
    return as<T>(__builtin_elementwise_fma(as<native<T>>(a), as<native<T>>(b), as<native<T>>(c)));
  } else {
    return as<T>(__builtin_fmaf16(as<native<T>>(a), as<native<T>>(b), as<native<T>>(c)));
  }
}

template <class T, class... M>
__device__ __forceinline__ T half_multiply_add(T a, T b, T c) {
  if constexpr (is_native<T>) {
    a = flushed<M...>(a), b = flushed<M...>(b), c = flushed<M...>(c);
    const T result = native_fused(a, b, c);
    return finished<M...>(result, has<mod::ftz, M...> ? native_fused(half_add(a, a), b, half_add(c, c)) : result);
  } else {
    const auto fused = [](bf16 x, bf16 y, bf16 z) {
      narrow::bf16_sum result(widened(x), widened(y), widened(z));
      if (result.lost_bits()) result.step_towards_exact();
      return narrowed<bf16>(result.sum);
    };
    return limited<M...>(each(fused, a, b, c));
  }
}

template <class T, class... M>
__device__ __forceinline__ T half_multiply(T a, T b) {
  if constexpr (has<mod::ftz, M...>) {
    // Adding -0 changes nothing.
    return half_multiply_add<T, M...>(a, b, as<T>(static_cast<word<sizeof(T)>>(0x80008000)));
  } else {
    return half_operation<T, M...>([](auto x, auto y) -> decltype(x) { return x * y; }, a, b);
  }
}

}  // namespace cuda_to_hip::detail::ptx
#endif
