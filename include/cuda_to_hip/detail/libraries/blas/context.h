// cuBLAS's handle, which keeps the settings that hipBLAS refuses, and the calls that have no twin.
#pragma once

#ifndef __HIP_DEVICE_COMPILE__
#include "../../../generated/libraries/cublas_types.h"
#include "../../../generated/runtime/functions.h"

// A program that never uses cuBLASLt does not link hipBLASLt, so whoever makes `hip` says how to destroy it.
struct cublasLtContext {
  void* hip;
  hipblasStatus_t (*destroy)(void*);
};

struct cublasContext {
  struct cublasLtContext lt;  // first, since a cublasHandle_t may be cast to a cublasLtHandle_t
  hipblasHandle_t hip;
  cublasMath_t math_mode;
  int processors;
};

CUDA_TO_HIP_DETAIL_API hipblasHandle_t cuda_to_hip_detail_to_cublasHandle_t(cublasHandle_t handle) {
  return handle ? handle->hip : NULL;
}

CUDA_TO_HIP_DETAIL_API cublasStatus_t cuda_to_hip_detail_blas_create(cublasHandle_t* handle) {
  if (!handle) return CUBLAS_STATUS_INVALID_VALUE;
  cublasHandle_t made = (cublasHandle_t)calloc(1, sizeof(struct cublasContext));
  if (!made) return CUBLAS_STATUS_ALLOC_FAILED;
  cuda_to_hip_detail_begin_call();
  const cublasStatus_t status = cuda_to_hip_detail_from_cublasStatus_t(hipblasCreate(&made->hip));
  if (status != CUBLAS_STATUS_SUCCESS) {
    free(made);
    return status;
  }
  *handle = made;
  // Before ROCm 7 they are allowed at first, which makes results vary between runs.
  return cuda_to_hip_detail_from_cublasStatus_t(hipblasSetAtomicsMode(made->hip, HIPBLAS_ATOMICS_NOT_ALLOWED));
}

CUDA_TO_HIP_DETAIL_API cublasStatus_t cuda_to_hip_detail_blas_destroy(cublasHandle_t handle) {
  if (!handle) return CUBLAS_STATUS_NOT_INITIALIZED;
  cuda_to_hip_detail_begin_call();
  if (handle->lt.hip) (void)handle->lt.destroy(handle->lt.hip);
  const hipblasStatus_t status = hipblasDestroy(handle->hip);
  free(handle);
  return cuda_to_hip_detail_from_cublasStatus_t(status);
}

// Every mode gives permission to lose precision, or takes it away, and full precision satisfies them all.
CUDA_TO_HIP_DETAIL_API cublasStatus_t cuda_to_hip_detail_blas_set_math_mode(cublasHandle_t handle, cublasMath_t mode) {
  if (!handle) return CUBLAS_STATUS_NOT_INITIALIZED;
  const unsigned without_flag = (unsigned)mode & ~(unsigned)CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION;
  if (without_flag > CUBLAS_TF32_TENSOR_OP_MATH) return CUBLAS_STATUS_INVALID_VALUE;
  handle->math_mode = mode;
  return CUBLAS_STATUS_SUCCESS;
}

CUDA_TO_HIP_DETAIL_API cublasStatus_t cuda_to_hip_detail_blas_get_math_mode(cublasHandle_t handle, cublasMath_t* mode) {
  if (!handle) return CUBLAS_STATUS_NOT_INITIALIZED;
  if (!mode) return CUBLAS_STATUS_INVALID_VALUE;
  *mode = handle->math_mode;
  return CUBLAS_STATUS_SUCCESS;
}

CUDA_TO_HIP_DETAIL_API cublasStatus_t cuda_to_hip_detail_blas_set_processors(cublasHandle_t handle, int count) {
  if (!handle) return CUBLAS_STATUS_NOT_INITIALIZED;
  if (count < 0) return CUBLAS_STATUS_INVALID_VALUE;
  handle->processors = count;
  return CUBLAS_STATUS_SUCCESS;
}

CUDA_TO_HIP_DETAIL_API cublasStatus_t cuda_to_hip_detail_blas_get_processors(cublasHandle_t handle, int* count) {
  if (!handle) return CUBLAS_STATUS_NOT_INITIALIZED;
  if (!count) return CUBLAS_STATUS_INVALID_VALUE;
  *count = handle->processors;
  return CUBLAS_STATUS_SUCCESS;
}

// Programs from before CUDA 11 give a data type as the compute type. Any other becomes a value that is refused.
CUDA_TO_HIP_DETAIL_API cublasComputeType_t cuda_to_hip_detail_blas_compute_type(cudaDataType type) {
  if (type == CUDA_R_16F) return CUBLAS_COMPUTE_16F;
  if (type == CUDA_R_32I) return CUBLAS_COMPUTE_32I;
  if (type == CUDA_R_32F || type == CUDA_C_32F) return CUBLAS_COMPUTE_32F;
  if (type == CUDA_R_64F || type == CUDA_C_64F) return CUBLAS_COMPUTE_64F;
  return (cublasComputeType_t)0;
}

// Copies a column-major matrix between any two kinds of memory. A strided vector is a matrix of one row.
CUDA_TO_HIP_DETAIL_API cublasStatus_t cuda_to_hip_detail_blas_copy(int64_t rows, int64_t columns, int64_t bytes,
                                                                   const void* from, int64_t from_step, void* to,
                                                                   int64_t to_step, hipStream_t stream, int async) {
  if (rows < 0 || columns < 0 || bytes <= 0 || from_step <= 0 || to_step <= 0) return CUBLAS_STATUS_INVALID_VALUE;
  if (rows == 0 || columns == 0) return CUBLAS_STATUS_SUCCESS;
  if (from_step == rows && to_step == rows) {
    from_step = to_step = rows *= columns;
    columns = 1;
  }
  const size_t width = rows * bytes, from_pitch = from_step * bytes, to_pitch = to_step * bytes;
  const hipError_t error =
      async ? cudaMemcpy2DAsync(to, to_pitch, from, from_pitch, width, columns, cudaMemcpyDefault, stream)
            : cudaMemcpy2D(to, to_pitch, from, from_pitch, width, columns, cudaMemcpyDefault);
  return error == hipSuccess ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_MAPPING_ERROR;
}
#endif
