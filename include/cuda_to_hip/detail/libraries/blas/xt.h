// cuBLASXt's gemm, whose matrices may be in any memory. They are copied whole to one device, so they must fit there.
#pragma once

#ifndef __HIP_DEVICE_COMPILE__
#include "../../../generated/libraries/cublas_functions.h"
#include "../../../generated/libraries/cublasxt_types.h"

struct cublasXtContext {
  cublasHandle_t blas;  // null until devices are selected
  int device;
  int block;
};

CUDA_TO_HIP_DETAIL_API cublasStatus_t cuda_to_hip_detail_xt_create(cublasXtHandle_t* handle) {
  if (!handle) return CUBLAS_STATUS_INVALID_VALUE;
  *handle = (cublasXtHandle_t)calloc(1, sizeof(struct cublasXtContext));
  if (!*handle) return CUBLAS_STATUS_ALLOC_FAILED;
  (*handle)->block = 1024;
  return CUBLAS_STATUS_SUCCESS;
}

CUDA_TO_HIP_DETAIL_API cublasStatus_t cuda_to_hip_detail_xt_destroy(cublasXtHandle_t handle) {
  if (!handle) return CUBLAS_STATUS_NOT_INITIALIZED;
  const cublasStatus_t status = handle->blas ? cublasDestroy_v2(handle->blas) : CUBLAS_STATUS_SUCCESS;
  free(handle);
  return status;
}

CUDA_TO_HIP_DETAIL_API cublasStatus_t cuda_to_hip_detail_xt_select(cublasXtHandle_t handle, int count,
                                                                   const int* devices) {
  if (!handle) return CUBLAS_STATUS_NOT_INITIALIZED;
  int current = 0;
  if (count <= 0 || !devices || handle->blas) return CUBLAS_STATUS_INVALID_VALUE;
  if (cudaGetDevice(&current) != cudaSuccess || cudaSetDevice(devices[0]) != cudaSuccess) {
    return CUBLAS_STATUS_INVALID_VALUE;
  }
  handle->device = devices[0];
  const cublasStatus_t status = cublasCreate_v2(&handle->blas);
  (void)cudaSetDevice(current);
  return status;
}

CUDA_TO_HIP_DETAIL_API cublasStatus_t cuda_to_hip_detail_xt_set_block(cublasXtHandle_t handle, int block) {
  if (!handle) return CUBLAS_STATUS_NOT_INITIALIZED;
  if (block <= 0) return CUBLAS_STATUS_INVALID_VALUE;
  handle->block = block;
  return CUBLAS_STATUS_SUCCESS;
}

CUDA_TO_HIP_DETAIL_API cublasStatus_t cuda_to_hip_detail_xt_get_block(cublasXtHandle_t handle, int* block) {
  if (!handle) return CUBLAS_STATUS_NOT_INITIALIZED;
  if (!block) return CUBLAS_STATUS_INVALID_VALUE;
  *block = handle->block;
  return CUBLAS_STATUS_SUCCESS;
}

// Makes a copy on the current device with no gaps between its columns, which the caller frees.
CUDA_TO_HIP_DETAIL_API cublasStatus_t cuda_to_hip_detail_xt_stage(void** copy, const void* matrix, int64_t rows,
                                                                  int64_t columns, int64_t step, int64_t bytes) {
  if (step < rows) return CUBLAS_STATUS_INVALID_VALUE;
  if (rows == 0 || columns == 0) return CUBLAS_STATUS_SUCCESS;
  if (cudaMalloc(copy, rows * columns * bytes) != cudaSuccess) return CUBLAS_STATUS_ALLOC_FAILED;
  return cublasSetMatrix_64(rows, columns, bytes, matrix, step, *copy, rows);
}

CUDA_TO_HIP_DETAIL_API cublasStatus_t cuda_to_hip_detail_xt_gemm(cudaDataType type, cublasXtHandle_t handle,
                                                                 cublasOperation_t op_a, cublasOperation_t op_b,
                                                                 int64_t m, int64_t n, int64_t k, const void* alpha,
                                                                 const void* a, int64_t lda, const void* b, int64_t ldb,
                                                                 const void* beta, void* c, int64_t ldc) {
  if (!handle || !handle->blas) return CUBLAS_STATUS_NOT_INITIALIZED;
  if (m == 0 || n == 0) return CUBLAS_STATUS_SUCCESS;
  int current = 0;
  if (cudaGetDevice(&current) != cudaSuccess || cudaSetDevice(handle->device) != cudaSuccess) {
    return CUBLAS_STATUS_EXECUTION_FAILED;
  }
  const int64_t bytes = cuda_to_hip_detail_number_bytes(type);
  const int64_t a_rows = op_a == CUBLAS_OP_N ? m : k, b_rows = op_b == CUBLAS_OP_N ? k : n;
  void* copies[3] = {NULL, NULL, NULL};
  cublasStatus_t status = cuda_to_hip_detail_xt_stage(&copies[0], a, a_rows, m + k - a_rows, lda, bytes);
  if (!status) status = cuda_to_hip_detail_xt_stage(&copies[1], b, b_rows, k + n - b_rows, ldb, bytes);
  if (!status) status = cuda_to_hip_detail_xt_stage(&copies[2], c, m, n, ldc, bytes);
  if (!status) {
    status = cublasGemmEx_64(handle->blas, op_a, op_b, m, n, k, alpha, copies[0], type, a_rows ? a_rows : 1, copies[1],
                             type, b_rows ? b_rows : 1, beta, copies[2], type, m,
                             cuda_to_hip_detail_blas_compute_type(type), CUBLAS_GEMM_DEFAULT);
  }
  if (!status) status = cublasGetMatrix_64(m, n, bytes, copies[2], m, c, ldc);
  for (int i = 0; i < 3; ++i) (void)cudaFree(copies[i]);
  (void)cudaSetDevice(current);
  return status;
}
#endif
