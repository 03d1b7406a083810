// cufftHandle is an int and hipFFT's handle is a pointer, so the process keeps a table of its plans. A plan's number is
// one more than its place, which leaves zero and CUFFT_PLAN_NULL as no plan.
#pragma once

#ifndef __HIP_DEVICE_COMPILE__
#include "../../../generated/libraries/cufft_types.h"

struct cuda_to_hip_detail_fft_table {
  hipfftHandle* plans;
  int size;
  int first_free;  // no place below it is free
  char locked;
};

// NOLINTNEXTLINE(misc-definitions-in-headers)
CUDA_TO_HIP_DETAIL_SHARED(struct cuda_to_hip_detail_fft_table cuda_to_hip_detail_fft_plans = {NULL, 0, 0, 0})

CUDA_TO_HIP_DETAIL_API struct cuda_to_hip_detail_fft_table* cuda_to_hip_detail_lock_fft_plans(void) {
  while (__atomic_test_and_set(&cuda_to_hip_detail_fft_plans.locked, __ATOMIC_ACQUIRE)) continue;
  return &cuda_to_hip_detail_fft_plans;
}

CUDA_TO_HIP_DETAIL_API hipfftHandle cuda_to_hip_detail_find_fft_plan(cufftHandle number, int release) {
  struct cuda_to_hip_detail_fft_table* table = cuda_to_hip_detail_lock_fft_plans();
  hipfftHandle plan = number > 0 && number <= table->size ? table->plans[number - 1] : NULL;
  if (plan && release) {
    table->plans[number - 1] = NULL;
    if (number <= table->first_free) table->first_free = number - 1;
  }
  __atomic_clear(&table->locked, __ATOMIC_RELEASE);
  return plan;
}

CUDA_TO_HIP_DETAIL_API hipfftHandle cuda_to_hip_detail_to_cufftHandle(cufftHandle number) {
  return cuda_to_hip_detail_find_fft_plan(number, 0);
}

// Whether every dimension, of `bytes` bytes each, is positive.
CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_fft_has_sizes(int rank, const void* sizes, size_t bytes) {
  if (!sizes || rank < 1 || rank > 3) return 0;
  for (int i = 0; i < rank; ++i) {
    if ((bytes == sizeof(int) ? ((const int*)sizes)[i] : ((const long long*)sizes)[i]) <= 0) return 0;
  }
  return 1;
}

CUDA_TO_HIP_DETAIL_API cufftResult cuda_to_hip_detail_destroy_fft_plan(cufftHandle number) {
  if (number == CUFFT_PLAN_NULL) return CUFFT_SUCCESS;
  hipfftHandle plan = cuda_to_hip_detail_find_fft_plan(number, 1);
  if (!plan) return CUFFT_INVALID_PLAN;
  cuda_to_hip_detail_begin_call();
  return cuda_to_hip_detail_from_cufftResult(hipfftDestroy(plan));
}

CUDA_TO_HIP_DETAIL_API cufftResult cuda_to_hip_detail_adopt_cufftHandle(hipfftHandle plan, cufftHandle* number) {
  struct cuda_to_hip_detail_fft_table* table = cuda_to_hip_detail_lock_fft_plans();
  int place = table->first_free;
  while (place < table->size && table->plans[place]) ++place;
  if (place == table->size) {
    hipfftHandle* larger = (hipfftHandle*)realloc(table->plans, (place + 1) * sizeof(hipfftHandle));
    if (larger) {
      table->plans = larger;
      ++table->size;
    }
  }
  const int has_room = place < table->size;
  if (has_room) {
    table->plans[place] = plan;
    *number = table->first_free = place + 1;
  }
  __atomic_clear(&table->locked, __ATOMIC_RELEASE);
  if (!has_room) (void)hipfftDestroy(plan);
  return has_room ? CUFFT_SUCCESS : CUFFT_ALLOC_FAILED;
}
#endif
