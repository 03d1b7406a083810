// Counting bits, bit fields and byte permutes.
#pragma once

#include "logic.h"

#ifdef __HIP_DEVICE_COMPILE__
namespace cuda_to_hip::detail::ptx {

template <class T>
__device__ __forceinline__ u32 count_ones(T a) {
  return static_cast<u32>(__builtin_popcountll(a));
}

template <class T>
__device__ __forceinline__ u32 leading_zeros(T a) {
  if (a == 0) return width<T>;
  return static_cast<u32>(sizeof(T) == 8 ? __builtin_clzll(a) : __builtin_clz(static_cast<u32>(a)));
}

template <class T>
__device__ __forceinline__ T reverse_bits(T a) {
  return static_cast<T>(sizeof(T) == 8 ? __builtin_bitreverse64(a) : __builtin_bitreverse32(static_cast<u32>(a)));
}

// The highest bit that differs from the sign.
template <class T, class... M>
__device__ __forceinline__ u32 find_highest(T a) {
  auto bits = raw(a);
  if constexpr (std::is_signed_v<T>) bits = a < 0 ? ~bits : bits;
  if (bits == 0) return ~0u;
  return has<mod::shiftamt, M...> ? leading_zeros(bits) : width<T> - 1 - leading_zeros(bits);
}

// NVIDIA gives 0 for the one offset that cannot be negated.
template <class T>
__device__ __forceinline__ u32 find_nth(u32 mask, u32 base, s32 offset) {
  return raw(offset) == 0x80000000 ? 0 : __fns(mask, base, offset);
}

template <class Word>
__device__ __forceinline__ Word low_bits(u32 count) {
  return ~shift_left(~Word{0}, count);
}

// The low `count` bits, extended as T is.
template <class T>
__device__ __forceinline__ T extended(T a, u32 count) {
  if (count == 0) return 0;
  const u32 excess = count < width<T> ? width<T> - count : 0;
  return static_cast<T>(raw(a) << excess) >> excess;
}

// Only the low byte of a position or a length counts. For 64 bits NVIDIA takes all of it, whatever the manual says.
template <class T>
__device__ __forceinline__ u32 field_control(u32 operand) {
  return sizeof(T) == 8 ? operand : operand & 0xff;
}

template <class T>
__device__ __forceinline__ T extract_field(T a, u32 start, u32 length) {
  return extended(shift_right(a, field_control<T>(start)), field_control<T>(length));
}

template <class T>
__device__ __forceinline__ T insert_field(T field, T base, u32 start, u32 length) {
  const T mask = shift_left(low_bits<T>(field_control<T>(length)), field_control<T>(start));
  return (base & ~mask) | (shift_left(field, field_control<T>(start)) & mask);
}

template <class T, class Mode>
__device__ __forceinline__ T extend(T a, u32 count) {
  return extended(a, std::is_same_v<Mode, mod::wrap> ? count % 32 : count);
}

template <class T, class Mode>
__device__ __forceinline__ u32 field_mask(u32 start, u32 length) {
  constexpr u32 counted = std::is_same_v<Mode, mod::wrap> ? 31 : ~0u;
  return shift_left(low_bits<u32>(length & counted), start & counted);
}

// Whether a constant selector takes neighbouring bytes, and above them only zeros or their sign. That is a shift or a
// bit field, which needs no register for the selector, and which the optimiser understands.
__device__ __forceinline__ bool permutes_as_field(u32 a, u32 b, u32 selector, u32& result) {
  // Were it const, clang would work it out before inlining.
  bool one_source = __builtin_constant_p(a == b) && a == b;
  const u32 last_byte = one_source ? 3 : 7;
  selector &= one_source ? 0xbbbb : 0xffff;
  const u32 first = selector & 7, top = selector >> 12;
  const u32 run = (first * 0x1111 + 0x3210) & last_byte * 0x1111;
  const u32 taken = static_cast<u32>(__builtin_ctz((selector ^ run) | 0x10000)) / 4;
  if (taken == 0 || (selector ^ top * 0x1111) >> 4 * taken != 0) return false;
  const u32 low = first < 4 ? a : b, high = first < 4 ? b : a, start = first % 4 * 8;
  const u32 field = start + 8 * taken <= 32 ? low >> start : low >> start | high << (32 - start);
  const bool is_signed = top == (8 | (run >> 4 * (taken - 1) & 7));
  const bool is_zero = ((top % 8 < 4 ? a : b) >> top % 4 * 8 & 0xff) == 0;
  result = is_signed ? raw(extended(as<s32>(field), 8 * taken)) : extended(field, 8 * taken);
  return taken == 4 || is_signed || (__builtin_constant_p(is_zero) && is_zero);
}

// The top bit of a selector's nibble fills the byte with its sign.
template <class T>
__device__ __forceinline__ u32 permute(u32 a, u32 b, u32 selector) {
  if (u32 field = 0; __builtin_constant_p(selector) && permutes_as_field(a, b, selector, field)) return field;
  const u32 bytes = __byte_perm(a, b, selector);
  const u32 pairs = (selector & 0x88) | (selector & 0x8800) << 8;
  const u32 filled = ((pairs | pairs << 4) >> 3 & 0x01010101) * 0xff;
  return (bytes & ~filled) | ((bytes >> 7 & 0x01010101) * 0xff & filled);
}

// Each mode has four selectors, the first in the low bits.
template <class T, class Mode>
__device__ __forceinline__ u32 permute_by_mode(u32 a, u32 b, u32 choice) {
  constexpr u64 selectors = has<Mode, mod::f4e>   ? 0x6543'5432'4321'3210
                            : has<Mode, mod::b4e> ? 0x0123'7012'6701'5670
                            : has<Mode, mod::rc8> ? 0x3333'2222'1111'0000
                            : has<Mode, mod::ecl> ? 0x3333'3222'3211'3210
                            : has<Mode, mod::ecr> ? 0x3210'2210'1110'0000
                                                  : 0x3232'1010'3232'1010;
  return __byte_perm(a, b, static_cast<u32>(selectors >> choice % 4 * 16));
}

}  // namespace cuda_to_hip::detail::ptx
#endif
