// The members of CUDA's 16-bit classes, for __nv_bfloat16 everywhere and for __half under a host compiler.
#pragma once

#include "formats.h"

// The types that the 16- and 8-bit classes are made from, and the integers that they convert to.
// clang-format off
#define CUDA_TO_HIP_DETAIL_NARROW_CONVERSIONS(FROM, TO)                          \
  FROM(float) FROM(double) TO(char) TO(signed char) TO(unsigned char)            \
  FROM(short) TO(short) FROM(unsigned short) TO(unsigned short)                  \
  FROM(int) TO(int) FROM(unsigned) TO(unsigned)                                  \
  FROM(long) TO(long) FROM(unsigned long) TO(unsigned long)                      \
  FROM(long long) TO(long long) FROM(unsigned long long) TO(unsigned long long)
// clang-format on

// A namespace without functions, so that a program's calls find none of ours through their arguments.
namespace cuda_to_hip::detail::narrow::bases {

// All that is left when a program turns the conversions off.
template <class Format, class Raw>
struct storage {
  storage() = default;
  __host__ __device__ constexpr storage(const Raw& raw) : __x(raw.x) {}

  __host__ __device__ operator Raw() const { return {__x}; }
  __host__ __device__ operator Raw() const volatile { return {__x}; }

 protected:
  unsigned short __x;
};

template <class Format, class Raw>
struct number : storage<Format, Raw> {
  using storage<Format, Raw>::storage;
  number() = default;

// NOLINTBEGIN(bugprone-macro-parentheses): the parameter is a type
#define CUDA_TO_HIP_DETAIL_FROM(T) \
  __host__ __device__ number(T value) : storage<Format, Raw>(Raw{encode<Format>(value)}) {}
#define CUDA_TO_HIP_DETAIL_TO(T) \
  __host__ __device__ operator T() const { return to_integer<T>(Format::widen(this->__x)); }
  // NOLINTEND(bugprone-macro-parentheses)
  CUDA_TO_HIP_DETAIL_NARROW_CONVERSIONS(CUDA_TO_HIP_DETAIL_FROM, CUDA_TO_HIP_DETAIL_TO)
#undef CUDA_TO_HIP_DETAIL_FROM
#undef CUDA_TO_HIP_DETAIL_TO

  __host__ __device__ operator float() const { return Format::to_float(this->__x); }
  __host__ __device__ constexpr operator bool() const { return (this->__x & 0x7fff) != 0; }
};

}  // namespace cuda_to_hip::detail::narrow::bases
