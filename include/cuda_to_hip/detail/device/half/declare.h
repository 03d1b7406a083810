// Declares one of CUDA's half, bfloat16 or 8-bit functions as an expression in namespace narrow. Each is a template
// only so that a file pays for just those it uses, and so that a program's own fallback wins over ours.
#pragma once

#include "atomics.h"
#include "operations.h"

// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types, names and parameter lists
#define CUDA_TO_HIP_DETAIL_ON_DEVICE(Result, name, parameters, ...) \
  template <class = void>                                           \
  __device__ __forceinline__ Result name parameters {               \
    namespace narrow = cuda_to_hip::detail::narrow;                 \
    return __VA_ARGS__;                                             \
  }

#define CUDA_TO_HIP_DETAIL_ANYWHERE(Result, name, parameters, ...) \
  template <class = void>                                          \
  __host__ __device__ __forceinline__ Result name parameters {     \
    namespace narrow = cuda_to_hip::detail::narrow;                \
    return __VA_ARGS__;                                            \
  }
// NOLINTEND(bugprone-macro-parentheses)
