// The nvcc stand-in puts this ahead of the one program with which CMake learns what `native` means. Every AMD GPU shows
// the same compute capability, so that is the answer even on a build machine with none, where CMake would give up.
#pragma once

#include "runtime.h"

#undef cudaGetDeviceCount
#undef cudaGetDeviceProperties
#define cudaGetDeviceCount(count) (*(count) = 1, cudaSuccess)
#define cudaGetDeviceProperties(properties, device) \
  ((properties)->major = CUDA_TO_HIP_ARCH / 100, (properties)->minor = CUDA_TO_HIP_ARCH / 10 % 10, cudaSuccess)
