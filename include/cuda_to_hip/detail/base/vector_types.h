// CUDA's vector types: plain structs without operators, laid out alike in C, C++ and device code.
#pragma once

#include "../../config.h"

#if CUDA_TO_HIP_DEVICE_LANGUAGE
#define CUDA_TO_HIP_DETAIL_ANYWHERE __attribute__((host, device))
#else
#define CUDA_TO_HIP_DETAIL_ANYWHERE
#endif

#ifdef __cplusplus
struct dim3;

// HIP's dim3 has no constructor from uint3, so uint3 does the converting. hip/runtime.h defines this.
#define CUDA_TO_HIP_DETAIL_TO_DIM3 CUDA_TO_HIP_DETAIL_ANYWHERE constexpr operator dim3() const;
#else
#define CUDA_TO_HIP_DETAIL_TO_DIM3
#endif

// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types and names
#define CUDA_TO_HIP_DETAIL_VECTOR(name, alignment, T, methods, parameters, ...) \
  typedef struct __attribute__((aligned(alignment))) name {                     \
    T __VA_ARGS__;                                                              \
    methods                                                                     \
  } name;                                                                       \
  CUDA_TO_HIP_DETAIL_ANYWHERE static __inline__ name make_##name parameters {   \
    name vector = {__VA_ARGS__};                                                \
    return vector;                                                              \
  }

#define CUDA_TO_HIP_DETAIL_VECTOR4(name, T, alignment) \
  CUDA_TO_HIP_DETAIL_VECTOR(name, alignment, T, , (T x, T y, T z, T w), x, y, z, w)

#define CUDA_TO_HIP_DETAIL_VECTORS(stem, T, methods_of_3)                                  \
  CUDA_TO_HIP_DETAIL_VECTOR(stem##1, sizeof(T), T, , (T x), x)                             \
  CUDA_TO_HIP_DETAIL_VECTOR(stem##2, 2 * sizeof(T), T, , (T x, T y), x, y)                 \
  CUDA_TO_HIP_DETAIL_VECTOR(stem##3, sizeof(T), T, methods_of_3, (T x, T y, T z), x, y, z) \
  CUDA_TO_HIP_DETAIL_VECTOR4(stem##4, T, sizeof(T) < 4 ? 4 * sizeof(T) : 16)
// NOLINTEND(bugprone-macro-parentheses)

// A file that includes HIP before this library has HIP's vector types under these names, and keeps them.
#ifndef HIP_INCLUDE_HIP_AMD_DETAIL_HIP_VECTOR_TYPES_H
#define CUDA_TO_HIP_DETAIL_OWN_VECTOR_TYPES
CUDA_TO_HIP_DETAIL_VECTORS(char, signed char, )
CUDA_TO_HIP_DETAIL_VECTORS(uchar, unsigned char, )
CUDA_TO_HIP_DETAIL_VECTORS(short, short, )
CUDA_TO_HIP_DETAIL_VECTORS(ushort, unsigned short, )
CUDA_TO_HIP_DETAIL_VECTORS(int, int, )
CUDA_TO_HIP_DETAIL_VECTORS(uint, unsigned, CUDA_TO_HIP_DETAIL_TO_DIM3)
CUDA_TO_HIP_DETAIL_VECTORS(long, long, )
CUDA_TO_HIP_DETAIL_VECTORS(ulong, unsigned long, )
CUDA_TO_HIP_DETAIL_VECTORS(longlong, long long, )
CUDA_TO_HIP_DETAIL_VECTORS(ulonglong, unsigned long long, )
CUDA_TO_HIP_DETAIL_VECTORS(float, float, )
CUDA_TO_HIP_DETAIL_VECTORS(double, double, )
#endif

CUDA_TO_HIP_DETAIL_VECTOR4(long4_16a, long, 16)
CUDA_TO_HIP_DETAIL_VECTOR4(long4_32a, long, 32)
CUDA_TO_HIP_DETAIL_VECTOR4(ulong4_16a, unsigned long, 16)
CUDA_TO_HIP_DETAIL_VECTOR4(ulong4_32a, unsigned long, 32)
CUDA_TO_HIP_DETAIL_VECTOR4(longlong4_16a, long long, 16)
CUDA_TO_HIP_DETAIL_VECTOR4(longlong4_32a, long long, 32)
CUDA_TO_HIP_DETAIL_VECTOR4(ulonglong4_16a, unsigned long long, 16)
CUDA_TO_HIP_DETAIL_VECTOR4(ulonglong4_32a, unsigned long long, 32)
CUDA_TO_HIP_DETAIL_VECTOR4(double4_16a, double, 16)
CUDA_TO_HIP_DETAIL_VECTOR4(double4_32a, double, 32)

#undef CUDA_TO_HIP_DETAIL_ANYWHERE
#undef CUDA_TO_HIP_DETAIL_TO_DIM3
#undef CUDA_TO_HIP_DETAIL_VECTOR
#undef CUDA_TO_HIP_DETAIL_VECTOR4
#undef CUDA_TO_HIP_DETAIL_VECTORS

// Programs test these to learn whether the types have been declared.
#define __VECTOR_TYPES_H__
#define __VECTOR_FUNCTIONS_H__
