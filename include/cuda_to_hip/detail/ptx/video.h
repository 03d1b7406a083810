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
    case video_operation::add:
      return a + b;
    case video_operation::subtract:
      return a - b;
    case video_operation::average:
      return (a + b + (a + b >= 0)) >> 1;
    case video_operation::distance:
      return a < b ? b - a : a - b;
    case video_operation::minimum:
      return a < b ? a : b;
    case video_operation::maximum:
      return a < b ? b : a;
    case video_operation::shift_left:
      return static_cast<s64>(static_cast<u64>(a) << count);
    default:
      return a >> count;
  }
}

template <video_operation Operation, class D, class A, class B, class... M>
__device__ __forceinline__ u32 video(A a, u32 a_part, B b, u32 b_part, D c = 0) {
  const s64 whole = video_result<Operation, M...>(part_of(a, a_part), part_of(b, b_part));
  // NVIDIA clamps an unsigned result only from below, whatever the manual says.
  const D result =
      has<mod::sat, M...> && (std::is_signed_v<D> || whole < 0) ? clamped<D>(whole) : static_cast<D>(whole);
  if constexpr (has<mod::min, M...>) return raw(result < c ? result : c);
  if constexpr (has<mod::max, M...>) return raw(result < c ? c : result);
  return raw(result) + raw(c);
}

// Merges the result into a part of c. For .h1 NVIDIA takes the result's high half, where the manual says its low one.
template <video_operation Operation, class D, class A, class B, class... M>
__device__ __forceinline__ u32 video(u32 d_part, A a, u32 a_part, B b, u32 b_part, D c) {
  const u32 result = video<Operation, D, A, B, M...>(a, a_part, b, b_part);
  return insert_field(d_part == (16 << 8 | 16) ? result >> 16 : result, raw(c), d_part & 0xff, d_part >> 8);
}

// Only signed operands come with .sat or a scale, so the sum fits in 64 bits wherever more than 32 of them count.
template <class D, class A, class B, class... M>
__device__ __forceinline__ u32 video_multiply_add(A a, u32 a_part, bool minus_a, B b, u32 b_part, bool minus_b, u32 c,
                                                  bool minus_c) {
  const u64 product = raw(part_of(a, a_part)) * raw(part_of(b, b_part));
  const u64 addend = raw(s64{as<s32>(c)});
  const u64 sum = (minus_a != minus_b ? 0 - product : product) + (minus_c ? 0 - addend : addend) + has<mod::po, M...>;
  const s64 scaled = as<s64>(sum) >> (has<mod::shr7, M...> ? 7 : has<mod::shr15, M...> ? 15 : 0);
  return static_cast<u32>(has<mod::sat, M...> ? clamped<s32>(scaled) : scaled);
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
    s64 result =
        video_result<Operation>(extended(as<A>(element(a_order, i)), bits), extended(as<B>(element(b_order, i)), bits));
    if constexpr (has<mod::sat, M...>) result = clamped_to_width<D>(result, bits);
    if ((mask >> i & 1) == 0) continue;
    c = has<mod::add, M...> ? c + static_cast<u32>(result) : insert_field(static_cast<u32>(result), c, i * bits, bits);
  }
  return c;
}

}  // namespace cuda_to_hip::detail::ptx
#endif
