// Stands in for hip/runtime.h under hiprtc, which has read HIP's declarations before the first line of any source.
#pragma once

#include "../../config.h"
#include "../hip/hip_atomics.h"

// HIP's have the real names, so ours and the program's are declared under the moved ones.
#include "../../generated/hip/move_hip_atomics.h"
#include "../../generated/hip/move_hip_warp.h"
#include "traits.inc"

// After the moves above.
#include "../hip/atomic_overloads.h"

// CUDA's vector types, under macros that lead away from HIP's. The generator writes those.
#undef HIP_INCLUDE_HIP_AMD_DETAIL_HIP_VECTOR_TYPES_H
#include <cuda_to_hip/generated/rtc/vector_names.inc>

#include "../base/vector_types.h"

__host__ __device__ constexpr uint3::operator dim3() const { return {x, y, z}; }
