// HIP instantiates a graph with one level of recursion for each node of a chain, so a long one needs a larger stack.
#pragma once

#include "../../hip/api.h"

#ifdef __ELF__
#include <pthread.h>

// Before glibc 2.34 these are in a library that HIP links, and that the program need not.
#define CUDA_TO_HIP_DETAIL_WEAK(name) static __typeof__(name) cuda_to_hip_detail_##name __attribute__((weakref(#name)))
CUDA_TO_HIP_DETAIL_WEAK(pthread_attr_setstacksize);
CUDA_TO_HIP_DETAIL_WEAK(pthread_create);
CUDA_TO_HIP_DETAIL_WEAK(pthread_join);
#undef CUDA_TO_HIP_DETAIL_WEAK

typedef struct {
  hipError_t (*action)(void*);
  void* data;
  int device;
  hipError_t result;
} cuda_to_hip_detail_deep_call;

CUDA_TO_HIP_DETAIL_API void* cuda_to_hip_detail_run_deep_call(void* data) {
  cuda_to_hip_detail_deep_call* const call = (cuda_to_hip_detail_deep_call*)data;
  call->result = hipSetDevice(call->device);
  if (call->result == hipSuccess) call->result = call->action(call->data);
  return NULL;
}
#endif

// Runs `action` with room for `depth` levels.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_with_stack_for(size_t depth, hipError_t (*action)(void*),
                                                                    void* data) {
#ifdef __ELF__
  const size_t on_any_stack = 1024, bytes_per_level = 1024, bytes_besides = (size_t)8 << 20;
  if (depth > on_any_stack) {
    cuda_to_hip_detail_deep_call call = {action, data, 0, hipErrorOutOfMemory};
    pthread_attr_t attributes;
    pthread_t thread;
    CUDA_TO_HIP_DETAIL_TRY(hipGetDevice(&call.device));
    if (pthread_attr_init(&attributes) != 0) return hipErrorOutOfMemory;
    if (cuda_to_hip_detail_pthread_attr_setstacksize(&attributes, bytes_besides + depth * bytes_per_level) == 0 &&
        cuda_to_hip_detail_pthread_create(&thread, &attributes, cuda_to_hip_detail_run_deep_call, &call) == 0) {
      (void)cuda_to_hip_detail_pthread_join(thread, NULL);
    }
    (void)pthread_attr_destroy(&attributes);
    return call.result;
  }
#endif
  (void)depth;
  return action(data);
}
