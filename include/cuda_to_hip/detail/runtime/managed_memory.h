// Managed memory on which every atomic works: see dropped-atomics in docs/reference/vendor-faults.md.
#pragma once

#include "../hip/api.h"

// hipMemAdvise with a device's number. From HIP's API level 800 on, that name is a macro for the form with a location.
#ifdef __cplusplus
extern "C"
#endif
    __attribute__((visibility("default"))) hipError_t cuda_to_hip_detail_hip_advise(const void*, size_t,
                                                                                    hipMemoryAdvise,
                                                                                    int) __asm__("hipMemAdvise");

// Whether managed memory is made coarse-grained. The GPU then keeps it in its caches and performs its atomics there, so
// the host sees its changes only once a kernel has ended. MI300, MI350 and RDNA 4 have no need of that.
CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_caches_managed_memory(void) {
#ifndef CUDA_TO_HIP_HOST_MEMORY_ATOMICS
  int count = 0;
  if (hipGetDeviceCount(&count) != hipSuccess) return 0;
  for (int device = 0; device < count; ++device) {
    hipDeviceProp_t properties;
    if (hipGetDeviceProperties(&properties, device) != hipSuccess) continue;
    const char* const name = properties.gcnArchName;
    if (strncmp(name, "gfx94", 5) != 0 && strncmp(name, "gfx95", 5) != 0 && strncmp(name, "gfx12", 5) != 0) return 1;
  }
#endif
  return 0;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_allocate_managed(void** memory, size_t bytes, unsigned flags) {
  CUDA_TO_HIP_DETAIL_TRY(hipMallocManaged(memory, bytes, flags));
  if (!cuda_to_hip_detail_caches_managed_memory()) return hipSuccess;
  const hipError_t result = cuda_to_hip_detail_hip_advise(*memory, bytes, hipMemAdviseSetCoarseGrain, 0);
  if (result != hipSuccess) {
    (void)hipFree(*memory);
    *memory = NULL;
  }
  return result;
}
