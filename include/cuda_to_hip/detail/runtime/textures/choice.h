// Whether the current device's arrays and textures are HIP's or the library's.
#pragma once

#include "types.h"

#ifdef CUDA_TO_HIP_HARDWARE_TEXTURES

// The host's side of CUDA_TO_HIP_DETAIL_HAS_IMAGES: both go by the target's name, so they cannot disagree.
CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_has_images(const hipDeviceProp_t* device) {
  return strncmp(device->gcnArchName, "gfx94", 5) != 0 && strncmp(device->gcnArchName, "gfx95", 5) != 0;
}

CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_uses_hardware(void) {
  int device = 0;
  hipDeviceProp_t properties;
  return hipGetDevice(&device) == hipSuccess && hipGetDeviceProperties(&properties, device) == hipSuccess &&
         cuda_to_hip_detail_has_images(&properties);
}

#define CUDA_TO_HIP_DETAIL_ON_HARDWARE(...) \
  if (cuda_to_hip_detail_uses_hardware()) { \
    __VA_ARGS__;                            \
  }
#else
#define CUDA_TO_HIP_DETAIL_ON_HARDWARE(...)
#endif
