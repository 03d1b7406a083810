// Chooses between libhipcxx and the headers of this folder, alike for every file of a program.
#pragma once

#include "../../base/link_guard.h"

// ROCm's own copy, in include/libhipcxx, is on the path of the HIP compiler alone, so it does not count unless asked
// for.
#ifndef CUDA_TO_HIP_LIBHIPCXX
#if __has_include(<hip/std/version>) && !__has_include(<libhipcxx/hip/std/version>)
#define CUDA_TO_HIP_LIBHIPCXX 1
#else
#define CUDA_TO_HIP_LIBHIPCXX 0
#endif
#endif

// NOLINTBEGIN(misc-definitions-in-headers)
#if !CUDA_TO_HIP_LIBHIPCXX
CUDA_TO_HIP_DETAIL_GUARD_OFF(LIBHIPCXX)
#elif __has_include(<hip/std/version>)
CUDA_TO_HIP_DETAIL_GUARD_ON(LIBHIPCXX)
#else
#error "CudaToHip: CUDA_TO_HIP_LIBHIPCXX is set, but libhipcxx is not on this file's include path"
#endif
// NOLINTEND(misc-definitions-in-headers)
