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

// The top bit of a selector's nibble fills the byte with its sign.
template <class T>
__device__ __forceinline__ u32 permute(u32 a, u32 b, u32 selector) {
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
