// The product of a sparse matrix and a vector.
//
// In ROCm 7, hipSPARSE keeps in the matrix's descriptor the operation that a buffer was last sized for, fails once it
// is sized again, and refuses a buffer that it did not ask for. So each operation gets a descriptor of its own for the
// same arrays, sized once. Its default algorithm for CSR cannot transpose, and relies on an analysis that goes stale if
// the indices change, so the other is used.
#pragma once

#ifndef __HIP_DEVICE_COMPILE__
#include "matrices.h"

// The matrix's entry for this use, without a descriptor if it is new or the program has since replaced the indices.
// Null if there is no memory.
CUDA_TO_HIP_DETAIL_API cusparseSpMatDescr_t cuda_to_hip_detail_spmv_entry(
    cusparseConstSpMatDescr_t matrix, int use, const struct cuda_to_hip_detail_sparse_arrays* now) {
  cusparseSpMatDescr_t* link = &((cusparseSpMatDescr_t)matrix)->next;
  while (*link && (*link)->use != use) link = &(*link)->next;
  if (!*link) *link = (cusparseSpMatDescr_t)calloc(1, sizeof(struct cusparseSpMatDescr));
  cusparseSpMatDescr_t entry = *link;
  if (!entry) return NULL;
  entry->use = use;
  struct cuda_to_hip_detail_sparse_arrays before;
  if (!cuda_to_hip_detail_read_arrays(entry->hip, &before)) return entry;
  const int same_indices = now->outer == before.outer && now->inner == before.inner && now->count == before.count;
  if (!same_indices || (now->values != before.values && hipsparseSpMatSetValues(entry->hip, (void*)now->values))) {
    (void)hipsparseDestroySpMat(entry->hip);
    entry->hip = NULL;
  }
  return entry;
}

// Reports the size of the buffer if `bytes` is not null, and multiplies if `compute` is not zero.
CUDA_TO_HIP_DETAIL_API cusparseStatus_t cuda_to_hip_detail_spmv(cusparseHandle_t handle, cusparseOperation_t operation,
                                                                const void* alpha, cusparseConstSpMatDescr_t matrix,
                                                                cusparseConstDnVecDescr_t x, const void* beta,
                                                                cusparseDnVecDescr_t y, cudaDataType type,
                                                                cusparseSpMVAlg_t asked, void* buffer, size_t* bytes,
                                                                int compute) {
  if (!matrix || !cuda_to_hip_detail_is_cusparseOperation_t(operation) ||
      !cuda_to_hip_detail_is_cusparseSpMVAlg_t(asked)) {
    return CUSPARSE_STATUS_INVALID_VALUE;
  }
  cuda_to_hip_detail_begin_call();
  struct cuda_to_hip_detail_sparse_arrays arrays;
  if (!cuda_to_hip_detail_read_arrays(matrix->hip, &arrays)) return CUSPARSE_STATUS_NOT_SUPPORTED;
  cusparseSpMatDescr_t entry =
      cuda_to_hip_detail_spmv_entry(matrix, (int)operation + 3 * ((int)asked + 8 * (int)type), &arrays);
  if (!entry) return CUSPARSE_STATUS_ALLOC_FAILED;

  const hipsparseOperation_t op = cuda_to_hip_detail_to_cusparseOperation_t(operation);
  const hipsparseSpMVAlg_t algorithm =
      arrays.format == HIPSPARSE_FORMAT_COO ? cuda_to_hip_detail_to_cusparseSpMVAlg_t(asked) : HIPSPARSE_SPMV_CSR_ALG2;
  if (!entry->hip) {
    hipsparseSpMatDescr_t made = cuda_to_hip_detail_describe_arrays(&arrays);
    const hipsparseStatus_t status =
        hipsparseSpMV_bufferSize(handle, op, alpha, made, x, beta, y, type, algorithm, &entry->bytes);
    if (status != HIPSPARSE_STATUS_SUCCESS) {
      if (made) (void)hipsparseDestroySpMat(made);
      return cuda_to_hip_detail_from_cusparseStatus_t(status);
    }
    entry->hip = made;
  }
  if (bytes) *bytes = entry->bytes;
  if (!compute) return CUSPARSE_STATUS_SUCCESS;
  return cuda_to_hip_detail_from_cusparseStatus_t(
      hipsparseSpMV(handle, op, alpha, entry->hip, x, beta, y, type, algorithm, entry->bytes ? buffer : NULL));
}

CUDA_TO_HIP_DETAIL_API cusparseStatus_t
cuda_to_hip_detail_spmv_buffer_size(cusparseHandle_t handle, cusparseOperation_t operation, const void* alpha,
                                    cusparseConstSpMatDescr_t matrix, cusparseConstDnVecDescr_t x, const void* beta,
                                    cusparseDnVecDescr_t y, cudaDataType type, cusparseSpMVAlg_t asked, size_t* bytes) {
  if (!bytes) return CUSPARSE_STATUS_INVALID_VALUE;
  return cuda_to_hip_detail_spmv(handle, operation, alpha, matrix, x, beta, y, type, asked, NULL, bytes, 0);
}
#endif
