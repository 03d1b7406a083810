// The integer intrinsics that HIP lacks or gets wrong, and the integer dot products.
#pragma once

#include "declare.h"

// HIP gives these the other signedness, which changes the arithmetic around them.
CUDA_TO_HIP_DETAIL_OVER_HIP __device__ int __popc(unsigned x) { return __builtin_popcount(x); }
CUDA_TO_HIP_DETAIL_OVER_HIP __device__ int __popcll(unsigned long long x) { return __builtin_popcountll(x); }
CUDA_TO_HIP_DETAIL_OVER_HIP __device__ unsigned __umul24(unsigned x, unsigned y) {
  return (x & 0xffffff) * (y & 0xffffff);
}

// HIP has a signed and an unsigned overload, so an argument such as uint64_t is ambiguous. Here the signed one wins
// ties.
CUDA_TO_HIP_DETAIL_PREFERRED CUDA_TO_HIP_DETAIL_OVER_HIP __device__ int __ffs(int x) { return __builtin_ffs(x); }
CUDA_TO_HIP_DETAIL_PREFERRED CUDA_TO_HIP_DETAIL_OVER_HIP __device__ int __ffsll(long long x) {
  return __builtin_ffsll(x);
}
CUDA_TO_HIP_DETAIL_OVER_HIP __device__ int __ffs(unsigned x) { return __builtin_ffs(static_cast<int>(x)); }
CUDA_TO_HIP_DETAIL_OVER_HIP __device__ int __ffsll(unsigned long long x) {
  return __builtin_ffsll(static_cast<long long>(x));
}

// The intermediate sums and differences must not overflow.
CUDA_TO_HIP_DETAIL_OVER_HIP __device__ int __hadd(int x, int y) { return (x & y) + ((x ^ y) >> 1); }
CUDA_TO_HIP_DETAIL_OVER_HIP __device__ int __rhadd(int x, int y) { return (x | y) - ((x ^ y) >> 1); }
CUDA_TO_HIP_DETAIL_OVER_HIP __device__ unsigned __uhadd(unsigned x, unsigned y) { return (x & y) + ((x ^ y) >> 1); }
CUDA_TO_HIP_DETAIL_OVER_HIP __device__ unsigned __urhadd(unsigned x, unsigned y) { return (x | y) - ((x ^ y) >> 1); }
CUDA_TO_HIP_DETAIL_OVER_HIP __device__ unsigned __usad(unsigned x, unsigned y, unsigned z) {
  return (x > y ? x : y) - (x > y ? y : x) + z;
}
CUDA_TO_HIP_DETAIL_OVER_HIP __device__ unsigned __sad(int x, int y, unsigned z) {
  return static_cast<unsigned>(x > y ? x : y) - static_cast<unsigned>(x > y ? y : x) + z;
}

// One v_perm_b32, whose selectors are bytes where CUDA's are nibbles. HIP's version indexes an array.
CUDA_TO_HIP_DETAIL_OVER_HIP __device__ unsigned __byte_perm(unsigned x, unsigned y, unsigned s) {
  const unsigned pairs = (s & 0x77) | (s & 0x7700) << 8;
  return __builtin_amdgcn_perm(y, x, (pairs | pairs << 4) & 0x07070707);
}

// The position of the offset-th set bit, counting from `base` and including it; downwards if offset is negative.
CUDA_TO_HIP_DETAIL_OVER_HIP __device__ unsigned __fns(unsigned mask, unsigned base, int offset) {
  constexpr unsigned none = 0xffffffff;
  if (base > 31) return none;
  if (offset == 0) return (mask >> base & 1) != 0 ? base : none;
  const bool down = offset < 0;
  unsigned ahead = down ? __builtin_bitreverse32(mask << (31 - base)) : mask >> base;
  unsigned wanted = down ? 0 - static_cast<unsigned>(offset) : static_cast<unsigned>(offset);
  if (wanted > static_cast<unsigned>(__builtin_popcount(ahead))) return none;
  unsigned distance = 0;
  for (unsigned step = 16; step != 0; step /= 2) {
    const auto passed = static_cast<unsigned>(__builtin_popcount(ahead & ((1u << step) - 1)));
    if (passed < wanted) {
      wanted -= passed;
      ahead >>= step;
      distance += step;
    }
  }
  return down ? base - distance : base + distance;
}

namespace cuda_to_hip::detail {

// c plus the products of the low `count` elements of a and bytes of b, wrapping around.
template <class Element, class Byte, int count>
__device__ __forceinline__ unsigned dot_product(unsigned a, unsigned b, unsigned c) {
  for (int i = 0; i < count; ++i) {
    c += static_cast<unsigned>(static_cast<Element>(a >> (32 / count * i)) * static_cast<Byte>(b >> (8 * i)));
  }
  return c;
}

}  // namespace cuda_to_hip::detail

CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ int __dp4a(int a, int b, int c) {
#if CUDA_TO_HIP_DETAIL_HAS_SIGNED_DOT4
  return __builtin_amdgcn_sdot4(a, b, c, false);
#elif CUDA_TO_HIP_DETAIL_HAS_MIXED_DOT4
  return __builtin_amdgcn_sudot4(true, a, true, b, c, false);
#else
  return cuda_to_hip::detail::dot_product<signed char, signed char, 4>(a, b, c);
#endif
}
CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ unsigned __dp4a(unsigned a, unsigned b, unsigned c) {
#if CUDA_TO_HIP_DETAIL_HAS_UNSIGNED_DOT4
  return __builtin_amdgcn_udot4(a, b, c, false);
#else
  return cuda_to_hip::detail::dot_product<unsigned char, unsigned char, 4>(a, b, c);
#endif
}
CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ int __dp2a_lo(int a, int b, int c) {
  return cuda_to_hip::detail::dot_product<short, signed char, 2>(a, b, c);
}
CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ unsigned __dp2a_lo(unsigned a, unsigned b, unsigned c) {
  return cuda_to_hip::detail::dot_product<unsigned short, unsigned char, 2>(a, b, c);
}
CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ int __dp2a_hi(int a, int b, int c) { return __dp2a_lo(a, b >> 16, c); }
CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ unsigned __dp2a_hi(unsigned a, unsigned b, unsigned c) {
  return __dp2a_lo(a, b >> 16, c);
}

#define CUDA_TO_HIP_DETAIL_VECTOR_DOT(name, A, B, Word)                       \
  CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ Word name(A a, B b, Word c) {      \
    return name(__builtin_bit_cast(Word, a), __builtin_bit_cast(Word, b), c); \
  }
CUDA_TO_HIP_DETAIL_VECTOR_DOT(__dp4a, char4, char4, int)
CUDA_TO_HIP_DETAIL_VECTOR_DOT(__dp4a, uchar4, uchar4, unsigned)
CUDA_TO_HIP_DETAIL_VECTOR_DOT(__dp2a_lo, short2, char4, int)
CUDA_TO_HIP_DETAIL_VECTOR_DOT(__dp2a_lo, ushort2, uchar4, unsigned)
CUDA_TO_HIP_DETAIL_VECTOR_DOT(__dp2a_hi, short2, char4, int)
CUDA_TO_HIP_DETAIL_VECTOR_DOT(__dp2a_hi, ushort2, uchar4, unsigned)
#undef CUDA_TO_HIP_DETAIL_VECTOR_DOT
