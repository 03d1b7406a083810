// The video instructions. Each operand that may have a selector is followed by its code.
#pragma once

#include "bits.h"

#ifdef __HIP_DEVICE_COMPILE__
namespace cuda_to_hip::detail::ptx {

// The code of a scalar selector is 256 times the part's width, plus its lowest bit.
template <class T>
__device__ __forceinline__ s64 part_of(T a, u32 part) {
  return extract_field(a, part & 0xff, part >> 8);
}

template <class T>
__device__ __forceinline__ s64 clamped_to_width(s64 value, u32 bits) {
  const s64 highest = (s64{1} << (bits - std::is_signed_v<T>)) - 1;
  const s64 lowest = std::is_signed_v<T> ? ~highest : 0;
  return value < lowest ? lowest : value > highest ? highest : value;
}

enum class video_operation { add, subtract, average, distance, minimum, maximum, shift_left, shift_right };

template <video_operation Operation, class... M>
__device__ __forceinline__ s64 video_result(s64 a, s64 b) {
  const s64 count = has<mod::wrap, M...> ? b & 31 : b < 32 ? b : 32;
  switch (Operation) {
    case video_operation::add: return a + b;
    case video_operation::subtract: return a - b;
    case video_operation::average: return (a + b + (a + b >= 0)) >> 1;
    case video_operation::distance: return a < b ? b - a : a - b;
    case video_operation::minimum: return a < b ? a : b;
    case video_operation::maximum: return a < b ? b : a;
    case video_operation::shift_left: return static_cast<s64>(static_cast<u64>(a) << count);
    default: return a >> count;
  }
}

template <video_operation Operation, class D, class A, class B, class... M>
__device__ __forceinline__ u32 video(u32 d_part, A a, u32 a_part, B b, u32 b_part, D c) {
  s64 result = video_result<Operation, M...>(part_of(a, a_part), part_of(b, b_part));
  if constexpr (has<mod::sat, M...>) result = clamped_to_width<D>(result, d_part >> 8);
  if constexpr (has<mod::add, M...>) return static_cast<u32>(result) + raw(c);
  if constexpr (has<mod::min, M...>) return static_cast<u32>(result < c ? result : c);
  if constexpr (has<mod::max, M...>) return static_cast<u32>(result < c ? c : result);
  return insert_field(static_cast<u32>(result), raw(c), d_part & 0xff, d_part >> 8);
}

// The forms whose destination has no selector.
template <video_operation Operation, class D, class A, class B, class... M>
__device__ __forceinline__ u32 video(A a, u32 a_part, B b, u32 b_part, D c = 0) {
  return video<Operation, D, A, B, M...>(32 << 8, a, a_part, b, b_part, c);
}

template <class D, class A, class B, class... M>
__device__ __forceinline__ u32 video_multiply_add(A a, u32 a_part, bool minus_a, B b, u32 b_part, bool minus_b, u32 c, bool minus_c) {
  const bool minus_product = minus_a != minus_b;
  const bool is_signed = std::is_signed_v<A> || std::is_signed_v<B> || minus_product || minus_c;
  const __int128_t product = static_cast<__int128_t>(part_of(a, a_part)) * part_of(b, b_part);
  const u32 addend = minus_c ? ~c : c;
  __int128_t result = (minus_product ? -product : product) + (is_signed ? s64{as<s32>(addend)} : s64{addend}) + (has<mod::po, M...> || minus_c);
  result >>= has<mod::shr7, M...> ? 7 : has<mod::shr15, M...> ? 15 : 0;
  if constexpr (has<mod::sat, M...>) {
    const s64 highest = is_signed ? 0x7fffffff : 0xffffffff, lowest = is_signed ? ~highest : 0;
    result = result < lowest ? lowest : result > highest ? highest : result;
  }
  return static_cast<u32>(result);
}

// A source's code has a hexadecimal digit for each element, which counts through a and then b. The destination's has a
// bit for each.
template <video_operation Operation, u32 Count, class D, class A, class B, class... M>
__device__ __forceinline__ u32 video_elements(u32 mask, u32 a, u32 a_order, u32 b, u32 b_order, u32 c) {
  constexpr u32 bits = 32 / Count;
  const auto element = [=](u32 order, u32 i) {
    const u32 index = order >> 4 * i & 15;
    return (index < Count ? a : b) >> index % Count * bits;
  };
#pragma unroll
  for (u32 i = 0; i < Count; ++i) {
    s64 result = video_result<Operation>(extended(as<A>(element(a_order, i)), bits), extended(as<B>(element(b_order, i)), bits));
    if constexpr (has<mod::sat, M...>) result = clamped_to_width<D>(result, bits);
    if ((mask >> i & 1) == 0) continue;
    c = has<mod::add, M...> ? c + static_cast<u32>(result) : insert_field(static_cast<u32>(result), c, i * bits, bits);
  }
  return c;
}

}  // namespace cuda_to_hip::detail::ptx
#endif
