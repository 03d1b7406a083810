// The options on which every file of a program must agree.
#pragma once

#include "link_guard.h"

// NOLINTBEGIN(misc-definitions-in-headers)
#ifdef CUDA_TO_HIP_NATIVE_WARP
CUDA_TO_HIP_DETAIL_GUARD_ON(NATIVE_WARP)
#else
CUDA_TO_HIP_DETAIL_GUARD_OFF(NATIVE_WARP)
#endif

#ifdef CUDA_TO_HIP_HARDWARE_TEXTURES
CUDA_TO_HIP_DETAIL_GUARD_ON(HARDWARE_TEXTURES)
#else
CUDA_TO_HIP_DETAIL_GUARD_OFF(HARDWARE_TEXTURES)
#endif
// NOLINTEND(misc-definitions-in-headers)
