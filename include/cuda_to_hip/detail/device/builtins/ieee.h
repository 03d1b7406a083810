// Correctly rounded arithmetic in each of IEEE 754's four directions, whatever flags the file is compiled with.
#pragma once

#include "declare.h"

#ifdef __HIP_DEVICE_COMPILE__
namespace cuda_to_hip::detail::ieee {

// The values are those of the MODE register's rounding fields.
enum direction { nearest, up, down, to_zero };

// What clang spells differently for float and double.
__device__ __forceinline__ float fused(float a, float b, float c) { return __builtin_fmaf(a, b, c); }
__device__ __forceinline__ double fused(double a, double b, double c) { return __builtin_fma(a, b, c); }
__device__ __forceinline__ float scaled(float x, int power) { return __builtin_amdgcn_ldexpf(x, power); }
__device__ __forceinline__ double scaled(double x, int power) { return __builtin_amdgcn_ldexp(x, power); }
__device__ __forceinline__ int exponent(float x) { return __builtin_amdgcn_frexp_expf(x); }
__device__ __forceinline__ int exponent(double x) { return __builtin_amdgcn_frexp_exp(x); }

// The number `steps` places further from zero.
__device__ __forceinline__ float stepped(float x, int steps) {
  return __builtin_bit_cast(float, __builtin_bit_cast(unsigned, x) + static_cast<unsigned>(steps));
}
__device__ __forceinline__ double stepped(double x, int steps) {
  using bits = unsigned long long;
  return __builtin_bit_cast(double, __builtin_bit_cast(bits, x) + static_cast<bits>(steps));
}

template <class T>
__device__ __forceinline__ bool is_finite_nonzero(T x) {
  return __builtin_isfinite(x) && x != 0;
}

// Runs one instruction under a rounding mode. It is one statement so that nothing else is scheduled into that mode.
// gfx9 needs two wait states between writes to a hardware register, which the compiler cannot see to in here.
#define CUDA_TO_HIP_DETAIL_IN_MODE(instruction, ...)                     \
  asm("s_nop 1\n\t"                                                      \
      "s_setreg_imm32_b32 hwreg(HW_REG_MODE, %1, 2), %2\n\t" instruction \
      "\n\t"                                                             \
      "s_nop 0\n\t"                                                      \
      "s_setreg_imm32_b32 hwreg(HW_REG_MODE, %1, 2), 0\n\t"              \
      "s_nop 1"                                                          \
      : "=v"(a)                                                          \
      : "n"(sizeof(T) == 4 ? 0 : 2), "n"(static_cast<int>(mode)), __VA_ARGS__)

// CUDA never fuses these with their neighbours. A pragma would not stop -ffp-contract=fast from doing so.
template <direction mode, class T>
__device__ __forceinline__ T add(T a, T b) {
  if constexpr (mode == nearest) {
    a = opaque(opaque(a) + opaque(b));
  } else if constexpr (sizeof(T) == 4) {
    CUDA_TO_HIP_DETAIL_IN_MODE("v_add_f32 %0, %3, %4", "v"(a), "v"(b));
  } else {
    CUDA_TO_HIP_DETAIL_IN_MODE("v_add_f64 %0, %3, %4", "v"(a), "v"(b));
  }
  return a;
}

template <direction mode, class T>
__device__ __forceinline__ T multiply(T a, T b) {
  if constexpr (mode == nearest) {
    a = opaque(opaque(a) * opaque(b));
  } else if constexpr (sizeof(T) == 4) {
    CUDA_TO_HIP_DETAIL_IN_MODE("v_mul_f32 %0, %3, %4", "v"(a), "v"(b));
  } else {
    CUDA_TO_HIP_DETAIL_IN_MODE("v_mul_f64 %0, %3, %4", "v"(a), "v"(b));
  }
  return a;
}

template <direction mode, class T>
__device__ __forceinline__ T multiply_add(T a, T b, T c) {
  if constexpr (mode == nearest) {
    a = fused(a, b, c);
  } else if constexpr (sizeof(T) == 4) {
    CUDA_TO_HIP_DETAIL_IN_MODE("v_fma_f32 %0, %3, %4, %5", "v"(a), "v"(b), "v"(c));
  } else {
    CUDA_TO_HIP_DETAIL_IN_MODE("v_fma_f64 %0, %3, %4, %5", "v"(a), "v"(b), "v"(c));
  }
  return a;
}

#undef CUDA_TO_HIP_DETAIL_IN_MODE

// The hardware's division sequence, spelled out because fast-math flags turn `/` into an approximation.
__device__ __forceinline__ float nearest_quotient(float a, float b) {
  bool rescale = false;
  const float divisor = __builtin_amdgcn_div_scalef(a, b, false, &rescale);
  const float dividend = __builtin_amdgcn_div_scalef(a, b, true, &rescale);
  float inverse = __builtin_amdgcn_rcpf(divisor);
  inverse = fused(fused(-divisor, inverse, 1.0f), inverse, inverse);
  float quotient = dividend * inverse;
  quotient = fused(fused(-divisor, quotient, dividend), inverse, quotient);
  quotient = __builtin_amdgcn_div_fmasf(fused(-divisor, quotient, dividend), inverse, quotient, rescale);
  return __builtin_amdgcn_div_fixupf(quotient, b, a);
}
__device__ __forceinline__ double nearest_quotient(double a, double b) {
  bool rescale = false;
  const double divisor = __builtin_amdgcn_div_scale(a, b, false, &rescale);
  const double dividend = __builtin_amdgcn_div_scale(a, b, true, &rescale);
  double inverse = __builtin_amdgcn_rcp(divisor);
  inverse = fused(fused(-divisor, inverse, 1.0), inverse, inverse);
  inverse = fused(fused(-divisor, inverse, 1.0), inverse, inverse);
  double quotient = dividend * inverse;
  quotient = __builtin_amdgcn_div_fmas(fused(-divisor, quotient, dividend), inverse, quotient, rescale);
  return __builtin_amdgcn_div_fixup(quotient, b, a);
}

// v_sqrt_f32 is one place out at most, and takes no subnormals. The exact root is past the midpoint between two
// neighbours just when x is past their product.
__device__ __forceinline__ float nearest_root(float x) {
  const bool tiny = x < 0x1p-96f;
  const float large = scaled(x, tiny ? 64 : 0);
  const float guess = __builtin_amdgcn_sqrtf(large);
  const float below = stepped(guess, -1), above = stepped(guess, 1);
  const float root = fused(-above, guess, large) > 0 ? above : fused(-below, guess, large) <= 0 ? below : guess;
  return scaled(root, tiny ? -32 : 0);
}
__device__ __forceinline__ double nearest_root(double x) { return __builtin_sqrt(x); }

// Turns the nearest result into the directed one. `shortfall` has the sign of |exact| - |rounded|.
template <direction mode, class T>
__device__ __forceinline__ T redirect(T rounded, T shortfall) {
  const bool outwards = mode == (__builtin_signbit(rounded) ? down : up);
  return stepped(rounded, outwards ? (shortfall > 0 ? 1 : 0) : (shortfall < 0 ? -1 : 0));
}

// The remainders below are taken with the operands scaled to near 1, where they cannot underflow.
template <direction mode, class T>
__device__ __forceinline__ T divide(T a, T b) {
  const T quotient = nearest_quotient(a, b);
  if (mode == nearest || !is_finite_nonzero(a) || !is_finite_nonzero(b)) return quotient;
  const int of_a = exponent(a), of_b = exponent(b);
  const T remainder = fused(-scaled(quotient, of_b - of_a), scaled(b, -of_b), scaled(a, -of_a));
  return redirect<mode>(quotient, a < 0 ? -remainder : remainder);
}

template <direction mode, class T>
__device__ __forceinline__ T square_root(T x) {
  const T root = nearest_root(x);
  if (mode == nearest || !is_finite_nonzero(root)) return root;
  const int power = exponent(root);
  const T near_one = scaled(root, -power);
  return redirect<mode>(root, fused(-near_one, near_one, scaled(x, -2 * power)));
}

}  // namespace cuda_to_hip::detail::ieee
#endif
