// Arithmetic on the two halves or the four bytes of a word.
#pragma once

#include "declare.h"

namespace cuda_to_hip::detail::packed {

// Lane types. Operations on the vectors become v_pk_* instructions.
using s16 = short __attribute__((ext_vector_type(2)));
using u16 = unsigned short __attribute__((ext_vector_type(2)));

constexpr unsigned half_signs = 0x80008000;
constexpr unsigned byte_signs = 0x80808080;
constexpr unsigned byte_ones = 0x01010101;

enum class op { add, sub, add_sat, sub_sat, least, greatest, distance, equal, greater };

template <op operation, class Lanes>
__host__ __device__ __forceinline__ unsigned halves(unsigned first, unsigned second) {
  const auto a = __builtin_bit_cast(Lanes, first);
  const auto b = __builtin_bit_cast(Lanes, second);
  if constexpr (operation == op::add) {
    return __builtin_bit_cast(unsigned, a + b);
  } else if constexpr (operation == op::sub) {
    return __builtin_bit_cast(unsigned, a - b);
  } else if constexpr (operation == op::add_sat) {
    return __builtin_bit_cast(unsigned, __builtin_elementwise_add_sat(a, b));
  } else if constexpr (operation == op::sub_sat) {
    return __builtin_bit_cast(unsigned, __builtin_elementwise_sub_sat(a, b));
  } else if constexpr (operation == op::least) {
    return __builtin_bit_cast(unsigned, __builtin_elementwise_min(a, b));
  } else if constexpr (operation == op::greatest) {
    return __builtin_bit_cast(unsigned, __builtin_elementwise_max(a, b));
  } else if constexpr (operation == op::distance) {
    return halves<op::sub, u16>(halves<op::greatest, Lanes>(first, second), halves<op::least, Lanes>(first, second));
  } else if constexpr (operation == op::equal) {
    return __builtin_bit_cast(unsigned, a == b);
  } else {
    return __builtin_bit_cast(unsigned, a > b);
  }
}

// AMD has no arithmetic on packed bytes. In the top of a half, a byte orders and saturates as the half does.
template <op operation, class Lanes>
__device__ __forceinline__ unsigned bytes(unsigned a, unsigned b) {
  constexpr unsigned tops = 0xff00ff00;
  const unsigned odd = halves<operation, Lanes>(a & tops, b & tops);
  const unsigned even = halves<operation, Lanes>(a << 8 & tops, b << 8 & tops);
  return __builtin_amdgcn_perm(odd, even, 0x07030501);
}

// (a + b + r) / 2 in each unsigned lane, where r is the lowest bit of that lane of `round_up`.
__device__ __forceinline__ unsigned mean_of_bytes(unsigned a, unsigned b, unsigned round_up) {
  return __builtin_amdgcn_lerp(a, b, round_up);
}
__device__ __forceinline__ unsigned mean_of_halves(unsigned a, unsigned b, unsigned round_up) {
  return (a & b) + ((a ^ b) >> 1 & ~half_signs) + ((a ^ b) & round_up & 0x00010001);
}

// 1 in each byte where a > b as unsigned: there a + (255 - b) carries.
__device__ __forceinline__ unsigned greater_bytes(unsigned a, unsigned b) {
  return mean_of_bytes(a, ~b, 0) >> 7 & byte_ones;
}

// Turns bytes of 1 into bytes of 0xff. v_perm_b32 gives 0 for the selector 12 and 0xff for 13.
__device__ __forceinline__ unsigned fill_bytes(unsigned ones) { return __builtin_amdgcn_perm(0, 0, ones | 0x0c0c0c0c); }

}  // namespace cuda_to_hip::detail::packed
