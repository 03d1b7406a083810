// warpSize, declared as CUDA declares it: an int that is no constant expression, and that a program may redeclare
// with its own value. Its symbol is that of a constant, so the optimiser folds it.
#pragma once

#include "lanes.h"

// With CUDA_TO_HIP_NATIVE_WARP only the device pass knows the value, so a use on the host fails to link.
#if defined(__HIP_DEVICE_COMPILE__) || !defined(CUDA_TO_HIP_NATIVE_WARP)
namespace cuda_to_hip::detail {
[[maybe_unused]] constexpr int warp_size __asm__("cuda_to_hip_warp_size") = warp_lanes;
}
#endif

extern __device__ const int warpSize __asm__("cuda_to_hip_warp_size");
