// A lock that needs no library and no constructor: an int that starts as zero.
#pragma once

#include "../hip/api.h"

#ifndef _WIN32
#include <sched.h>
#endif

CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_yield(void) {
#ifndef _WIN32
  (void)sched_yield();
#endif
}

// NOLINTBEGIN(readability-non-const-parameter)
CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_lock(int* lock) {
  while (__atomic_exchange_n(lock, 1, __ATOMIC_ACQUIRE)) cuda_to_hip_detail_yield();
}

CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_unlock(int* lock) { __atomic_store_n(lock, 0, __ATOMIC_RELEASE); }
// NOLINTEND(readability-non-const-parameter)
