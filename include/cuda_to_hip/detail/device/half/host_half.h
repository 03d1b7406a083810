// __half and __half2 where HIP's do not serve: its stand-ins for a host compiler lack most members, and under hiprtc
// they already have HIP's operators.
#pragma once

#include "../../hip/runtime.h"

#ifdef __HIPCC_RTC__
#undef HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H
#define __half cuda_to_hip_half
#define __half2 cuda_to_hip_half2
#define __half_raw cuda_to_hip_half_raw
#define __half2_raw cuda_to_hip_half2_raw
#define half cuda_to_hip_half_alias
#define half2 cuda_to_hip_half2_alias
#endif

#if !CUDA_TO_HIP_DETAIL_HIP_HALVES && !defined(HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H)
#define HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H

typedef struct __attribute__((aligned(2))) {
  unsigned short x;
} __half_raw;

typedef struct __attribute__((aligned(4))) {
  unsigned short x, y;
} __half2_raw;

#ifdef __cplusplus
#include "classes.h"

namespace cuda_to_hip::detail::narrow {
#ifdef __CUDA_NO_HALF_CONVERSIONS__
using half_base = bases::storage<fp16, __half_raw>;
#else
using half_base = bases::number<fp16, __half_raw>;
#endif
}  // namespace cuda_to_hip::detail::narrow

struct __half : cuda_to_hip::detail::narrow::half_base {
  using cuda_to_hip::detail::narrow::half_base::half_base;
};

using half = __half;

#include "half_pair.h"
#endif

#endif
