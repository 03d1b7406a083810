// cuSPARSE's matrix descriptor: hipSPARSE's, followed by the further ones that spmv.h makes.
#pragma once

#ifndef __HIP_DEVICE_COMPILE__
#include "../../../generated/libraries/cusparse_types.h"

struct cusparseSpMatDescr {
  hipsparseSpMatDescr_t hip;
  int64_t outer_stride, inner_stride;  // of a batch, which hipSPARSE does not give back
  int use;                             // in a further one, names the operation and type that it serves
  size_t bytes;                        // and the buffer that it wants
  struct cusparseSpMatDescr* next;
};

// Null if there is no memory, and `hip` is then destroyed.
CUDA_TO_HIP_DETAIL_API cusparseSpMatDescr_t cuda_to_hip_detail_wrap_matrix(hipsparseConstSpMatDescr_t hip) {
  cusparseSpMatDescr_t matrix = (cusparseSpMatDescr_t)calloc(1, sizeof(struct cusparseSpMatDescr));
  if (matrix) {
    matrix->hip = (hipsparseSpMatDescr_t)hip;
  } else {
    (void)hipsparseDestroySpMat(hip);
  }
  return matrix;
}

CUDA_TO_HIP_DETAIL_API cusparseStatus_t cuda_to_hip_detail_adopt_cusparseSpMatDescr_t(hipsparseSpMatDescr_t hip,
                                                                                      cusparseSpMatDescr_t* result) {
  *result = cuda_to_hip_detail_wrap_matrix(hip);
  return *result ? CUSPARSE_STATUS_SUCCESS : CUSPARSE_STATUS_ALLOC_FAILED;
}

CUDA_TO_HIP_DETAIL_API cusparseStatus_t
cuda_to_hip_detail_adopt_cusparseConstSpMatDescr_t(hipsparseConstSpMatDescr_t hip, cusparseConstSpMatDescr_t* result) {
  *result = cuda_to_hip_detail_wrap_matrix(hip);
  return *result ? CUSPARSE_STATUS_SUCCESS : CUSPARSE_STATUS_ALLOC_FAILED;
}

CUDA_TO_HIP_DETAIL_API hipsparseSpMatDescr_t
cuda_to_hip_detail_to_cusparseSpMatDescr_t(cusparseConstSpMatDescr_t matrix) {
  return matrix ? matrix->hip : NULL;
}
#define cuda_to_hip_detail_to_cusparseConstSpMatDescr_t cuda_to_hip_detail_to_cusparseSpMatDescr_t

CUDA_TO_HIP_DETAIL_API hipsparseSpMatDescr_t cuda_to_hip_detail_keep_strides(cusparseSpMatDescr_t matrix, int64_t outer,
                                                                             int64_t inner) {
  matrix->outer_stride = outer;
  matrix->inner_stride = inner;
  return matrix->hip;
}

// Destroys all but the first of hipSPARSE's descriptors, which it returns.
CUDA_TO_HIP_DETAIL_API hipsparseSpMatDescr_t cuda_to_hip_detail_release_matrix(cusparseConstSpMatDescr_t matrix) {
  hipsparseSpMatDescr_t first = matrix->hip;
  while (matrix) {
    cusparseConstSpMatDescr_t next = matrix->next;
    if (matrix->hip && matrix->hip != first) (void)hipsparseDestroySpMat(matrix->hip);
    free((void*)matrix);
    matrix = next;
  }
  return first;
}

struct cuda_to_hip_detail_sparse_arrays {
  hipsparseFormat_t format;
  int64_t rows, columns, count;
  const void *outer, *inner, *values;
  hipsparseIndexType_t outer_type, inner_type;
  hipsparseIndexBase_t base;
  hipDataType type;
};

// False for a format other than COO, CSR and CSC.
CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_read_arrays(hipsparseConstSpMatDescr_t hip,
                                                          struct cuda_to_hip_detail_sparse_arrays* a) {
  memset(a, 0, sizeof *a);
  if (!hip || hipsparseSpMatGetFormat(hip, &a->format) != HIPSPARSE_STATUS_SUCCESS) return 0;
  if (a->format == HIPSPARSE_FORMAT_COO) {
    return !hipsparseConstCooGet(hip, &a->rows, &a->columns, &a->count, &a->outer, &a->inner, &a->values,
                                 &a->outer_type, &a->base, &a->type);
  }
  if (a->format != HIPSPARSE_FORMAT_CSR && a->format != HIPSPARSE_FORMAT_CSC) return 0;
  return !(a->format == HIPSPARSE_FORMAT_CSR ? hipsparseConstCsrGet : hipsparseConstCscGet)(
      hip, &a->rows, &a->columns, &a->count, &a->outer, &a->inner, &a->values, &a->outer_type, &a->inner_type, &a->base,
      &a->type);
}

CUDA_TO_HIP_DETAIL_API hipsparseSpMatDescr_t
cuda_to_hip_detail_describe_arrays(const struct cuda_to_hip_detail_sparse_arrays* a) {
  hipsparseSpMatDescr_t hip = NULL;
  void *outer = (void*)a->outer, *inner = (void*)a->inner, *values = (void*)a->values;
  const hipsparseStatus_t status = a->format == HIPSPARSE_FORMAT_COO
                                       ? hipsparseCreateCoo(&hip, a->rows, a->columns, a->count, outer, inner, values,
                                                            a->outer_type, a->base, a->type)
                                       : (a->format == HIPSPARSE_FORMAT_CSR ? hipsparseCreateCsr : hipsparseCreateCsc)(
                                             &hip, a->rows, a->columns, a->count, outer, inner, values, a->outer_type,
                                             a->inner_type, a->base, a->type);
  return status == HIPSPARSE_STATUS_SUCCESS ? hip : NULL;
}
#endif
