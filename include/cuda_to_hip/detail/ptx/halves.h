// Half and bfloat16 arithmetic. Halves have AMD's instructions, packed for a pair; bfloat16 is computed in float.
#pragma once

#include "../device/half/operations.h"
#include "rounding.h"

#ifdef __HIP_DEVICE_COMPILE__
namespace cuda_to_hip::detail::ptx {

template <class T>
inline constexpr bool is_native = std::is_same_v<T, f16> || std::is_same_v<T, f16x2>;

using native_pair = _Float16 __attribute__((ext_vector_type(2)));

template <class T>
using native = std::conditional_t<is_several<T>, native_pair, _Float16>;

// With .rn the operation is kept from fusing with its neighbours.
template <class T, class... M, class Operation>
__device__ __forceinline__ T half_operation(Operation operation, T a, T b) {
  if constexpr (is_native<T>) {
    const auto apart = [](T x) { return has<mod::rn, M...> ? as<T>(opaque(raw(x))) : x; };
    return finished<M...>(apart(as<T>(operation(as<native<T>>(apart(flushed<M...>(a))), as<native<T>>(apart(flushed<M...>(b)))))));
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

template <class T, class... M>
__device__ __forceinline__ T half_multiply(T a, T b) {
  return half_operation<T, M...>([](auto x, auto y) -> decltype(x) { return x * y; }, a, b);
}

template <class T, class... M>
__device__ __forceinline__ T half_multiply_add(T a, T b, T c) {
  if constexpr (is_native<T>) {
    const auto x = as<native<T>>(flushed<M...>(a)), y = as<native<T>>(flushed<M...>(b)), z = as<native<T>>(flushed<M...>(c));
    if constexpr (is_several<T>) {
      return finished<M...>(as<T>(__builtin_elementwise_fma(x, y, z)));
    } else {
      return finished<M...>(as<T>(__builtin_fmaf16(x, y, z)));
    }
  } else {
    const auto fused = [](bf16 x, bf16 y, bf16 z) { return narrowed<bf16>(narrow::fused_for_bf16(widened(x), widened(y), widened(z))); };
    return limited<M...>(each(fused, a, b, c));
  }
}

}  // namespace cuda_to_hip::detail::ptx
#endif
