// What cublas.h keeps out of sight: one handle for the process, and the status of each thread's last call.
#pragma once

#ifndef __HIP_DEVICE_COMPILE__
#include "../../../generated/libraries/cublas_functions.h"

// NOLINTBEGIN(misc-definitions-in-headers)
CUDA_TO_HIP_DETAIL_SHARED(cublasHandle_t cuda_to_hip_detail_legacy_context = NULL)
CUDA_TO_HIP_DETAIL_SHARED(CUDA_TO_HIP_DETAIL_PER_THREAD int cuda_to_hip_detail_legacy_status = 0)
// NOLINTEND(misc-definitions-in-headers)

CUDA_TO_HIP_DETAIL_API cublasStatus_t cuda_to_hip_detail_legacy_init(void) {
  if (__atomic_load_n(&cuda_to_hip_detail_legacy_context, __ATOMIC_ACQUIRE)) return CUBLAS_STATUS_SUCCESS;
  cublasHandle_t made = NULL, none = NULL;
  const cublasStatus_t status = cublasCreate_v2(&made);
  if (status != CUBLAS_STATUS_SUCCESS) return status;
  const int first = __atomic_compare_exchange_n(&cuda_to_hip_detail_legacy_context, &none, made, 0, __ATOMIC_ACQ_REL,
                                                __ATOMIC_ACQUIRE);
  return first ? CUBLAS_STATUS_SUCCESS : cublasDestroy_v2(made);
}

CUDA_TO_HIP_DETAIL_API cublasStatus_t cuda_to_hip_detail_legacy_shutdown(void) {
  cublasHandle_t handle = __atomic_exchange_n(&cuda_to_hip_detail_legacy_context, NULL, __ATOMIC_ACQ_REL);
  return handle ? cublasDestroy_v2(handle) : CUBLAS_STATUS_SUCCESS;
}

// Programs may leave out cublasInit.
CUDA_TO_HIP_DETAIL_API cublasHandle_t cuda_to_hip_detail_legacy_handle(void) {
  (void)cuda_to_hip_detail_legacy_init();
  return __atomic_load_n(&cuda_to_hip_detail_legacy_context, __ATOMIC_ACQUIRE);
}

CUDA_TO_HIP_DETAIL_API cublasStatus_t cuda_to_hip_detail_legacy_set_stream(cudaStream_t stream) {
  return cublasSetStream_v2(cuda_to_hip_detail_legacy_handle(), stream);
}

CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_legacy_record(cublasStatus_t status) {
  if (status != CUBLAS_STATUS_SUCCESS) cuda_to_hip_detail_legacy_status = (int)status;
}

CUDA_TO_HIP_DETAIL_API cublasStatus_t cuda_to_hip_detail_legacy_error(void) {
  const cublasStatus_t status = (cublasStatus_t)cuda_to_hip_detail_legacy_status;
  cuda_to_hip_detail_legacy_status = CUBLAS_STATUS_SUCCESS;
  return status;
}

// The enumerator that a letter of either case stands for: its place in `letters`, or else one that is refused.
CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_legacy_choice(char letter, const char* letters) {
  for (int place = 0; letters[place]; ++place) {
    if (letters[place] == letter || letters[place] - 'A' + 'a' == letter) return place;
  }
  return 3;
}

CUDA_TO_HIP_DETAIL_API cublasStatus_t cuda_to_hip_detail_legacy_allocate(int count, int bytes, void** memory) {
  if (count <= 0 || bytes <= 0 || !memory) return CUBLAS_STATUS_INVALID_VALUE;
  return cudaMalloc(memory, (size_t)count * bytes) == cudaSuccess ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_ALLOC_FAILED;
}

CUDA_TO_HIP_DETAIL_API cublasStatus_t cuda_to_hip_detail_legacy_free(void* memory) {
  return cudaFree(memory) == cudaSuccess ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_INTERNAL_ERROR;
}
#endif
