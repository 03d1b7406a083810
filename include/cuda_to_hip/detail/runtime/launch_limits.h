// Launches that CUDA allows and an AMD GPU cannot run. Programs rarely read a launch's error, so the cause is printed.
#pragma once

#include <stdio.h>

#include "process.h"

#ifdef CUDA_TO_HIP_CHECKED
#include "checks/report.h"
#endif

enum cuda_to_hip_detail_notice { cuda_to_hip_detail_grid_notice = 1, cuda_to_hip_detail_shared_notice = 2 };

// A checked build stops. Any other prints each kind of notice once.
CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_refuse_launch(enum cuda_to_hip_detail_notice notice, const char* cause) {
  CUDA_TO_HIP_DETAIL_IF_CHECKED(cuda_to_hip_detail_stop(cause));
  int* const given = (int*)cuda_to_hip_detail_process_state(cuda_to_hip_detail_notices_subject, sizeof(int));
  if (__atomic_fetch_or(given, (int)notice, __ATOMIC_RELAXED) & (int)notice) return;
  (void)fprintf(stderr, "CudaToHip: a launch is refused: %s\n", cause);
}

// The hardware counts threads, not blocks, in 32 bits for each axis. HIP lets the count wrap, and reports success.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_check_axis(char axis, unsigned blocks, unsigned threads) {
  if ((uint64_t)blocks * threads <= UINT32_MAX) return hipSuccess;
  char cause[200];
  (void)snprintf(cause, sizeof cause,
                 "a grid has %u blocks of %u threads along %c, and AMD's limit is %u threads in all", blocks, threads,
                 axis, (unsigned)UINT32_MAX);
  cuda_to_hip_detail_refuse_launch(cuda_to_hip_detail_grid_notice, cause);
  return hipErrorInvalidConfiguration;
}

// HIP looks at the dynamic part alone.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_check_shared(size_t fixed, size_t dynamic) {
  const size_t on_every_device = 65536;
  if (dynamic <= on_every_device && fixed + dynamic <= on_every_device) return hipSuccess;
  int device = 0, limit = 0;
  CUDA_TO_HIP_DETAIL_TRY(hipGetDevice(&device));
  CUDA_TO_HIP_DETAIL_TRY(hipDeviceGetAttribute(&limit, hipDeviceAttributeMaxSharedMemoryPerBlock, device));
  if (dynamic <= (size_t)limit && fixed + dynamic <= (size_t)limit) return hipSuccess;
  char cause[200];
  (void)snprintf(cause, sizeof cause,
                 "a block asks for %zu bytes of shared memory (%zu static and %zu dynamic), and the device has %d",
                 fixed + dynamic, fixed, dynamic, limit);
  cuda_to_hip_detail_refuse_launch(cuda_to_hip_detail_shared_notice, cause);
  return hipErrorInvalidValue;
}

// `kernel` is a kernel's address on the host or, if `is_function`, a module's function. The compiler has checked one
// with no dynamic shared memory, and one that HIP does not know fails in the launch itself.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_check_launch(const void* kernel, int is_function, dim3 grid,
                                                                  dim3 block, size_t dynamic) {
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_check_axis('x', grid.x, block.x));
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_check_axis('y', grid.y, block.y));
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_check_axis('z', grid.z, block.z));
  if (dynamic == 0) return hipSuccess;
  int fixed = 0;
  hipFuncAttributes attributes;
  if (is_function) {
    (void)hipFuncGetAttribute(&fixed, HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, (hipFunction_t)kernel);
  } else if (hipFuncGetAttributes(&attributes, kernel) == hipSuccess) {
    fixed = (int)attributes.sharedSizeBytes;
  }
  return cuda_to_hip_detail_check_shared((size_t)fixed, dynamic);
}
