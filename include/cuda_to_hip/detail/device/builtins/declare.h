// How the builtins are declared and defined.
#pragma once

#include "../language.h"
#include "../opaque.h"

// For a name or an overload that HIP lacks. A template costs nothing until it is used, and loses to a plain function:
// a program's own fallback, or the version that a later HIP brings.
#define CUDA_TO_HIP_DETAIL_NOT_IN_HIP \
  template <class = void>             \
  __forceinline__

// For a function that HIP has, with another result or type. Of two overloads that match equally well, clang takes the
// one with more enable_if attributes, so HIP's can stay declared and no macro has to hide it.
#define CUDA_TO_HIP_DETAIL_PREFERRED __attribute__((enable_if(true, "")))
#define CUDA_TO_HIP_DETAIL_OVER_HIP CUDA_TO_HIP_DETAIL_PREFERRED __forceinline__

// The host pass needs only the signatures, and every file would pay for checking the bodies a second time.
#ifdef __HIP_DEVICE_COMPILE__
#define CUDA_TO_HIP_DETAIL_DEVICE_RETURN(...) return __VA_ARGS__
#define CUDA_TO_HIP_DETAIL_IF_DEVICE_PASS(...) __VA_ARGS__
#else
#define CUDA_TO_HIP_DETAIL_DEVICE_RETURN(...) __builtin_unreachable()
#define CUDA_TO_HIP_DETAIL_IF_DEVICE_PASS(...)
#endif
