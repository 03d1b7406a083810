// How a checked build stops on the host, and how it knows which call to name.
#pragma once

#include "../../hip/api.h"
#include "../lock.h"

#include <stdio.h>

typedef struct {
  const char* call;
  const char* file;
  int line;
} cuda_to_hip_detail_site;

// A call's arguments may hold other calls, so the places form a stack.
typedef struct {
  cuda_to_hip_detail_site sites[8];
  unsigned depth;
} cuda_to_hip_detail_stack;

// NOLINTBEGIN(misc-definitions-in-headers)
CUDA_TO_HIP_DETAIL_SHARED(CUDA_TO_HIP_DETAIL_PER_THREAD cuda_to_hip_detail_stack cuda_to_hip_detail_calls = {
                              {{NULL, NULL, 0}}, 0})
CUDA_TO_HIP_DETAIL_SHARED(CUDA_TO_HIP_DETAIL_PER_THREAD int cuda_to_hip_detail_in_callback = 0)
// It guards what the checks remember, and is never held across a call of HIP.
CUDA_TO_HIP_DETAIL_SHARED(int cuda_to_hip_detail_checks_lock = 0)
// NOLINTEND(misc-definitions-in-headers)

CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_enter(const char* call, const char* file, int line) {
  const cuda_to_hip_detail_site site = {call, file, line};
  cuda_to_hip_detail_calls.sites[++cuda_to_hip_detail_calls.depth % 8] = site;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_leave_runtime(hipError_t result) {
  if (cuda_to_hip_detail_calls.depth > 0) --cuda_to_hip_detail_calls.depth;
  return result;
}

// What each call's macro stands for. It starts with a name, so that the call may be written with `::`.
#define CUDA_TO_HIP_DETAIL_AT(api, name, ...) \
  cuda_to_hip_detail_leave_##api((cuda_to_hip_detail_enter(#name, __FILE__, __LINE__), name(__VA_ARGS__)))

CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_stop(const char* cause) {
  const cuda_to_hip_detail_site site = cuda_to_hip_detail_calls.sites[cuda_to_hip_detail_calls.depth % 8];
  (void)fflush(stdout);
  if (cuda_to_hip_detail_calls.depth > 0) {
    (void)fprintf(stderr, "%s:%d: CudaToHip: %s: %s\n", site.file, site.line, site.call, cause);
  } else {
    (void)fprintf(stderr, "CudaToHip: a call through a pointer: %s\n", cause);
  }
  abort();
}

CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_check_not_in_callback(void) {
  if (cuda_to_hip_detail_in_callback) {
    cuda_to_hip_detail_stop("a host callback must not call CUDA: on ROCm that can deadlock");
  }
}

// A failed check traps its kernel. ROCm 6 then ends the process, but ROCm 7 only returns an error, which programs
// ignore.
CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_check_no_trap(hipError_t result) {
  if (result == hipErrorLaunchFailure) cuda_to_hip_detail_stop("an earlier kernel was stopped");
}
