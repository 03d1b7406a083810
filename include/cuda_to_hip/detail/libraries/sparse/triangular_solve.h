// The descriptors of triangular solves.
//
// cuSPARSE keeps an analysis with the solve. hipSPARSE keeps it with the matrix and makes only one, so that a solve
// with the transpose, or with the other triangle, then fails. Here each solve has a matrix descriptor of its own.
#pragma once

#ifndef __HIP_DEVICE_COMPILE__
#include "matrices.h"

// `buffer` is that of the analysis, which hipsparseSpSM_solve wants again.
// NOLINTBEGIN(bugprone-macro-parentheses): the parameter is a part of names
#define CUDA_TO_HIP_DETAIL_SOLVE(Kind)                                                                               \
  struct cusparse##Kind##Descr {                                                                                     \
    hipsparse##Kind##Descr_t hip;                                                                                    \
    hipsparseSpMatDescr_t matrix;                                                                                    \
    void* buffer;                                                                                                    \
  };                                                                                                                 \
  CUDA_TO_HIP_DETAIL_API cusparseStatus_t cuda_to_hip_detail_adopt_cusparse##Kind##Descr_t(                          \
      hipsparse##Kind##Descr_t hip, cusparse##Kind##Descr_t* result) {                                               \
    *result = (cusparse##Kind##Descr_t)calloc(1, sizeof(struct cusparse##Kind##Descr));                              \
    if (!*result) {                                                                                                  \
      (void)hipsparse##Kind##_destroyDescr(hip);                                                                     \
      return CUSPARSE_STATUS_ALLOC_FAILED;                                                                           \
    }                                                                                                                \
    (*result)->hip = hip;                                                                                            \
    return CUSPARSE_STATUS_SUCCESS;                                                                                  \
  }                                                                                                                  \
  CUDA_TO_HIP_DETAIL_API hipsparse##Kind##Descr_t cuda_to_hip_detail_to_cusparse##Kind##Descr_t(                     \
      cusparse##Kind##Descr_t solve) {                                                                               \
    return solve ? solve->hip : NULL;                                                                                \
  }                                                                                                                  \
  CUDA_TO_HIP_DETAIL_API hipsparse##Kind##Descr_t cuda_to_hip_detail_release_##Kind(cusparse##Kind##Descr_t solve) { \
    hipsparse##Kind##Descr_t hip = solve->hip;                                                                       \
    if (solve->matrix) (void)hipsparseDestroySpMat(solve->matrix);                                                   \
    free(solve);                                                                                                     \
    return hip;                                                                                                      \
  }
// NOLINTEND(bugprone-macro-parentheses)

CUDA_TO_HIP_DETAIL_SOLVE(SpSV)
CUDA_TO_HIP_DETAIL_SOLVE(SpSM)
#undef CUDA_TO_HIP_DETAIL_SOLVE

// Replaces a solve's descriptor by one for the matrix as it now is. On failure that is null, which hipSPARSE refuses.
CUDA_TO_HIP_DETAIL_API hipsparseSpMatDescr_t cuda_to_hip_detail_matrix_to_analyse(hipsparseSpMatDescr_t* own,
                                                                                  cusparseConstSpMatDescr_t matrix) {
  if (*own) (void)hipsparseDestroySpMat(*own);
  struct cuda_to_hip_detail_sparse_arrays arrays;
  *own = cuda_to_hip_detail_read_arrays(matrix->hip, &arrays) ? cuda_to_hip_detail_describe_arrays(&arrays) : NULL;
  const hipsparseSpMatAttribute_t attributes[] = {HIPSPARSE_SPMAT_FILL_MODE, HIPSPARSE_SPMAT_DIAG_TYPE};
  for (int i = 0; i < 2; ++i) {
    int value = 0;
    if (hipsparseSpMatGetAttribute(matrix->hip, attributes[i], &value, sizeof value) ||
        hipsparseSpMatSetAttribute(*own, attributes[i], &value, sizeof value)) {
      return NULL;
    }
  }
  return *own;
}

// The program may have given the matrix other values since the analysis.
CUDA_TO_HIP_DETAIL_API hipsparseSpMatDescr_t cuda_to_hip_detail_analysed_matrix(hipsparseSpMatDescr_t own,
                                                                                cusparseConstSpMatDescr_t matrix) {
  const void *now = NULL, *before = NULL;
  if (hipsparseConstSpMatGetValues(matrix->hip, &now) || hipsparseConstSpMatGetValues(own, &before)) return NULL;
  return now == before || !hipsparseSpMatSetValues(own, (void*)now) ? own : NULL;
}

CUDA_TO_HIP_DETAIL_API void* cuda_to_hip_detail_keep_spsm_buffer(cusparseSpSMDescr_t solve, void* buffer) {
  return solve->buffer = buffer;
}

CUDA_TO_HIP_DETAIL_API void* cuda_to_hip_detail_spsm_buffer(cusparseSpSMDescr_t solve) { return solve->buffer; }
#endif
