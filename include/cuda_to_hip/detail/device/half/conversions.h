// The conversions, whose names spell their format: CUDA_TO_HIP_DETAIL_HALF_CONVERSIONS declares them for `half` or
// `bfloat16`, so that __float2##format##_rz is __float2half_rz.
#pragma once

#include "declare.h"

// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types and parts of names
#define CUDA_TO_HIP_DETAIL_HALF_INTEGER(format, One, mode, integer, Integer)     \
  CUDA_TO_HIP_DETAIL_ANYWHERE(One, __##integer##2##format##_##mode, (Integer a), \
                              narrow::round_to<One, narrow::rounding::mode>(a))  \
  CUDA_TO_HIP_DETAIL_ANYWHERE(Integer, __##format##2##integer##_##mode, (One a), \
                              narrow::to_integer<Integer, narrow::rounding::mode>(narrow::widen(a)))

#define CUDA_TO_HIP_DETAIL_HALF_ROUNDING(format, One, mode)                     \
  CUDA_TO_HIP_DETAIL_ANYWHERE(One, __float2##format##_##mode, (float a),        \
                              narrow::round_to<One, narrow::rounding::mode>(a)) \
  CUDA_TO_HIP_DETAIL_HALF_INTEGER(format, One, mode, short, short)              \
  CUDA_TO_HIP_DETAIL_HALF_INTEGER(format, One, mode, ushort, unsigned short)    \
  CUDA_TO_HIP_DETAIL_HALF_INTEGER(format, One, mode, int, int)                  \
  CUDA_TO_HIP_DETAIL_HALF_INTEGER(format, One, mode, uint, unsigned)            \
  CUDA_TO_HIP_DETAIL_HALF_INTEGER(format, One, mode, ll, long long)             \
  CUDA_TO_HIP_DETAIL_HALF_INTEGER(format, One, mode, ull, unsigned long long)

#define CUDA_TO_HIP_DETAIL_HALF_CONVERSIONS(format, One, Two)                                                        \
  /* These two are no templates, since programs pass them to algorithms. */                                          \
  __host__ __device__ __forceinline__ One __float2##format(float a) {                                                \
    return cuda_to_hip::detail::narrow::round_to<One>(a);                                                            \
  }                                                                                                                  \
  __host__ __device__ __forceinline__ float __##format##2float(One a) {                                              \
    return cuda_to_hip::detail::narrow::to_float(a);                                                                 \
  }                                                                                                                  \
  CUDA_TO_HIP_DETAIL_HALF_ROUNDING(format, One, rn)                                                                  \
  CUDA_TO_HIP_DETAIL_HALF_ROUNDING(format, One, rz)                                                                  \
  CUDA_TO_HIP_DETAIL_HALF_ROUNDING(format, One, rd)                                                                  \
  CUDA_TO_HIP_DETAIL_HALF_ROUNDING(format, One, ru)                                                                  \
  CUDA_TO_HIP_DETAIL_ANYWHERE(One, __double2##format, (double a), narrow::round_to<One>(a))                          \
  CUDA_TO_HIP_DETAIL_ANYWHERE(signed char, __##format##2char_rz, (One a),                                            \
                              narrow::to_integer<signed char>(narrow::widen(a)))                                     \
  CUDA_TO_HIP_DETAIL_ANYWHERE(unsigned char, __##format##2uchar_rz, (One a),                                         \
                              narrow::to_integer<unsigned char>(narrow::widen(a)))                                   \
  CUDA_TO_HIP_DETAIL_ANYWHERE(short, __##format##_as_short, (One a), narrow::as<short>(a))                           \
  CUDA_TO_HIP_DETAIL_ANYWHERE(unsigned short, __##format##_as_ushort, (One a), narrow::bits_of(a))                   \
  CUDA_TO_HIP_DETAIL_ANYWHERE(One, __short_as_##format, (short a), narrow::as<One>(a))                               \
  CUDA_TO_HIP_DETAIL_ANYWHERE(One, __ushort_as_##format, (unsigned short a), narrow::as<One>(a))                     \
  CUDA_TO_HIP_DETAIL_ANYWHERE(Two, __float2##format##2_rn, (float a),                                                \
                              narrow::join(narrow::round_to<One>(a), narrow::round_to<One>(a)))                      \
  CUDA_TO_HIP_DETAIL_ANYWHERE(Two, __floats2##format##2_rn, (float a, float b), narrow::round_pair<Two>(a, b))       \
  CUDA_TO_HIP_DETAIL_ANYWHERE(Two, __float22##format##2_rn, (float2 a), narrow::round_pair<Two>(a.x, a.y))           \
  CUDA_TO_HIP_DETAIL_ANYWHERE(float2, __##format##22float2, (Two a),                                                 \
                              make_float2(narrow::to_float(narrow::low(a)), narrow::to_float(narrow::high(a))))      \
  CUDA_TO_HIP_DETAIL_ANYWHERE(Two, make_##format##2, (One a, One b), narrow::join(a, b))                             \
  CUDA_TO_HIP_DETAIL_ANYWHERE(Two, __halves2##format##2, (One a, One b), narrow::join(a, b))                         \
  CUDA_TO_HIP_DETAIL_ANYWHERE(Two, __##format##2##format##2, (One a), narrow::join(a, a))                            \
  CUDA_TO_HIP_DETAIL_ANYWHERE(One, __low2##format, (Two a), narrow::low(a))                                          \
  CUDA_TO_HIP_DETAIL_ANYWHERE(One, __high2##format, (Two a), narrow::high(a))                                        \
  CUDA_TO_HIP_DETAIL_ANYWHERE(Two, __low2##format##2, (Two a), narrow::join(narrow::low(a), narrow::low(a)))         \
  CUDA_TO_HIP_DETAIL_ANYWHERE(Two, __high2##format##2, (Two a), narrow::join(narrow::high(a), narrow::high(a)))      \
  CUDA_TO_HIP_DETAIL_ANYWHERE(Two, __lows2##format##2, (Two a, Two b), narrow::join(narrow::low(a), narrow::low(b))) \
  CUDA_TO_HIP_DETAIL_ANYWHERE(Two, __highs2##format##2, (Two a, Two b), narrow::join(narrow::high(a), narrow::high(b)))
// NOLINTEND(bugprone-macro-parentheses)
