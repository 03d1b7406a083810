// Blocking copies and fills. HIP's break every capture in the process, so beside one they go through the default
// stream, which is what they mean.
#pragma once

#include "table.h"

CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_enter_blocking(void) {
  int* const calls = &cuda_to_hip_detail_captures()->blocking_calls;
  (void)__atomic_add_fetch(calls, 1, __ATOMIC_SEQ_CST);
  if (!cuda_to_hip_detail_any_capture()) return 1;
  (void)__atomic_sub_fetch(calls, 1, __ATOMIC_SEQ_CST);
  return 0;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_leave_blocking(hipError_t result) {
  (void)__atomic_sub_fetch(&cuda_to_hip_detail_captures()->blocking_calls, 1, __ATOMIC_SEQ_CST);
  return result;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_await_default_stream(hipError_t result) {
  return result == hipSuccess ? hipStreamSynchronize(NULL) : result;
}

// Calls one of HIP's functions that has an asynchronous twin.
#define CUDA_TO_HIP_DETAIL_BLOCKING(function, ...)                                                \
  (cuda_to_hip_detail_enter_blocking() ? cuda_to_hip_detail_leave_blocking(function(__VA_ARGS__)) \
                                       : cuda_to_hip_detail_await_default_stream(function##Async(__VA_ARGS__, NULL)))
