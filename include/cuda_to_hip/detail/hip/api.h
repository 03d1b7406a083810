// What the host API's definitions share. They are written in the common ground of C and C++.
#pragma once

#include "runtime.h"

#include <hip/library_types.h>

// A function has one address in the whole program only where every file would define it alike.
#if defined(__cplusplus) && CUDA_TO_HIP_ARCH == 700 && CUDA_TO_HIP_CUDA_VERSION == 12040 && \
    !defined(CUDA_TO_HIP_NATIVE_WARP) && !defined(HIP_API_PER_THREAD_DEFAULT_STREAM) &&     \
    !defined(CUDA_TO_HIP_CHECKED) && !defined(CUDA_TO_HIP_HARDWARE_TEXTURES) &&             \
    !defined(CUDA_TO_HIP_ZERO_ALLOCATIONS) && !defined(CUDA_TO_HIP_HOST_MEMORY_ATOMICS)
#define CUDA_TO_HIP_DETAIL_API inline
#else
#define CUDA_TO_HIP_DETAIL_API static inline
#endif

// CUDA_TO_HIP_DETAIL_SHARED defines one variable for the C and C++ files of a whole process.
#ifdef _WIN32
#define CUDA_TO_HIP_DETAIL_MERGED __declspec(selectany)
#define CUDA_TO_HIP_DETAIL_PER_THREAD __declspec(thread)
#else
#define CUDA_TO_HIP_DETAIL_MERGED __attribute__((weak, visibility("default")))
#define CUDA_TO_HIP_DETAIL_PER_THREAD __thread
#endif
#ifdef __cplusplus
#define CUDA_TO_HIP_DETAIL_SHARED(...)   \
  extern "C" {                           \
  CUDA_TO_HIP_DETAIL_MERGED __VA_ARGS__; \
  }
#else
#define CUDA_TO_HIP_DETAIL_SHARED(...) CUDA_TO_HIP_DETAIL_MERGED __VA_ARGS__;
#endif

// The device pass generates no host code, and is quicker for not reading the bodies.
#ifdef __HIP_DEVICE_COMPILE__
#define CUDA_TO_HIP_DETAIL_DEFINE(signature, ...) signature;
#else
#define CUDA_TO_HIP_DETAIL_DEFINE(signature, ...) \
  CUDA_TO_HIP_DETAIL_API signature { __VA_ARGS__ }
#endif

#ifdef __cplusplus
#define CUDA_TO_HIP_DETAIL_DEFAULT(...) = __VA_ARGS__
#else
#define CUDA_TO_HIP_DETAIL_DEFAULT(...)
#endif

// An unsupported name is a macro that stops the build wherever it is used, and then stands for `rest`.
#ifdef __GNUC__
#define CUDA_TO_HIP_DETAIL_UNSUPPORTED(message, rest) CUDA_TO_HIP_DETAIL_PRAGMA(GCC error message) rest
#else
#define CUDA_TO_HIP_DETAIL_UNSUPPORTED(message, rest) __pragma(message(message)) unsupported_on_AMD_##rest
#endif

// Leaves the function if a HIP call fails, or if an argument is not valid.
#define CUDA_TO_HIP_DETAIL_TRY(call)         \
  do {                                       \
    const hipError_t error_ = (call);        \
    if (error_ != hipSuccess) return error_; \
  } while (0)
#define CUDA_TO_HIP_DETAIL_REQUIRE(condition) CUDA_TO_HIP_DETAIL_TRY((condition) ? hipSuccess : hipErrorInvalidValue)

// For calls whose whole job is to report a value.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_report(int* result, int value) {
  CUDA_TO_HIP_DETAIL_REQUIRE(result);
  *result = value;
  return hipSuccess;
}
