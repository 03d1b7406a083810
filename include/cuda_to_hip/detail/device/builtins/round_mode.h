// The older spellings that take the rounding as an argument.
#pragma once

#include "conversions.h"
#include "rounding.h"

enum cudaRoundMode { cudaRoundNearest, cudaRoundZero, cudaRoundPosInf, cudaRoundMinInf };

// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types and names
#define CUDA_TO_HIP_DETAIL_BY_MODE(T, name, parameters, arguments)                         \
  CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ T name parameters {                             \
    CUDA_TO_HIP_DETAIL_DEVICE_RETURN(mode == cudaRoundZero     ? __##name##_rz arguments   \
                                     : mode == cudaRoundPosInf ? __##name##_ru arguments   \
                                     : mode == cudaRoundMinInf ? __##name##_rd arguments   \
                                                               : __##name##_rn arguments); \
  }
// NOLINTEND(bugprone-macro-parentheses)

CUDA_TO_HIP_DETAIL_BY_MODE(double, fma, (double a, double b, double c, cudaRoundMode mode), (a, b, c))
CUDA_TO_HIP_DETAIL_BY_MODE(double, dadd, (double a, double b, cudaRoundMode mode = cudaRoundNearest), (a, b))
CUDA_TO_HIP_DETAIL_BY_MODE(double, dsub, (double a, double b, cudaRoundMode mode = cudaRoundNearest), (a, b))
CUDA_TO_HIP_DETAIL_BY_MODE(double, dmul, (double a, double b, cudaRoundMode mode = cudaRoundNearest), (a, b))
CUDA_TO_HIP_DETAIL_BY_MODE(int, double2int, (double a, cudaRoundMode mode = cudaRoundZero), (a))
CUDA_TO_HIP_DETAIL_BY_MODE(unsigned, double2uint, (double a, cudaRoundMode mode = cudaRoundZero), (a))
CUDA_TO_HIP_DETAIL_BY_MODE(long long, double2ll, (double a, cudaRoundMode mode = cudaRoundZero), (a))
CUDA_TO_HIP_DETAIL_BY_MODE(unsigned long long, double2ull, (double a, cudaRoundMode mode = cudaRoundZero), (a))
CUDA_TO_HIP_DETAIL_BY_MODE(double, ll2double, (long long a, cudaRoundMode mode = cudaRoundNearest), (a))
CUDA_TO_HIP_DETAIL_BY_MODE(double, ull2double, (unsigned long long a, cudaRoundMode mode = cudaRoundNearest), (a))

#undef CUDA_TO_HIP_DETAIL_BY_MODE

CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ double int2double(int a, cudaRoundMode = cudaRoundNearest) { return a; }
CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ double uint2double(unsigned a, cudaRoundMode = cudaRoundNearest) { return a; }
CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ double float2double(float a, cudaRoundMode = cudaRoundNearest) { return a; }
