// Logic and shifts.
#pragma once

#include "../../generated/ptx/logic_formulas.h"
#include "modifiers.h"

#ifdef __HIP_DEVICE_COMPILE__
namespace cuda_to_hip::detail::ptx {

template <class T>
__device__ __forceinline__ T bit_and(T a, T b) {
  return static_cast<T>(a & b);
}

template <class T>
__device__ __forceinline__ T bit_or(T a, T b) {
  return static_cast<T>(a | b);
}

template <class T>
__device__ __forceinline__ T bit_xor(T a, T b) {
  return static_cast<T>(a ^ b);
}

template <class T>
__device__ __forceinline__ T is_zero(T a) {
  return a == 0;
}

template <class T>
__device__ __forceinline__ T bit_not(T a) {
  return static_cast<T>(~a);
}

// The function whose truth table is the low byte of Table, by its shortest formula.
template <class T, u64 Table>
__device__ __forceinline__ u32 look_up(u32 a, u32 b, u32 c, constant<Table>) {
  constexpr logic_formula formula = logic_formulas[Table & 0xff];
  if constexpr (formula.operation == '0' || formula.operation == '1') {
    return formula.operation == '0' ? 0 : ~0u;
  } else if constexpr (formula.operation >= 'a' && formula.operation <= 'c') {
    return formula.operation == 'a' ? a : formula.operation == 'b' ? b : c;
  } else if constexpr (formula.operation == '~') {
    return ~look_up<T>(a, b, c, constant<formula.left>{});
  } else {
    const u32 left = look_up<T>(a, b, c, constant<formula.left>{});
    const u32 right = look_up<T>(a, b, c, constant<formula.right>{});
    return formula.operation == '&' ? left & right : formula.operation == '|' ? left | right : left ^ right;
  }
}

// PTX clamps the count, where AMD's instructions take its low bits.
template <class T>
__device__ __forceinline__ T shift_left(T a, u32 count) {
  return count < width<T> ? static_cast<T>(a << count) : T{0};
}

template <class T>
__device__ __forceinline__ T shift_right(T a, u32 count) {
  if constexpr (std::is_signed_v<T>) {
    return static_cast<T>(a >> (count < width<T> ? count : width<T> - 1));
  } else {
    return count < width<T> ? static_cast<T>(a >> count) : T{0};
  }
}

template <class T, class... M>
__device__ __forceinline__ u32 funnel_shift(u32 low, u32 high, u32 count) {
  constexpr bool left = has<mod::l, M...>;
  if (has<mod::clamp, M...> && count >= 32) return left ? low : high;
  const u64 both = u64{high} << 32 | low;
  return static_cast<u32>(left ? both << count % 32 >> 32 : both >> count % 32);
}

}  // namespace cuda_to_hip::detail::ptx
#endif
