// The product of two dense matrices, sampled at the entries of a sparse one. Given a batch, hipSPARSE computes the
// first product alone and reports success, so it is given the products one by one.
#pragma once

#ifndef __HIP_DEVICE_COMPILE__
#include "matrices.h"

CUDA_TO_HIP_DETAIL_API const void* cuda_to_hip_detail_after_indices(const void* indices, hipsparseIndexType_t type,
                                                                    int64_t count) {
  return (const char*)indices + count * (type == HIPSPARSE_INDEX_64I ? 8 : type == HIPSPARSE_INDEX_32I ? 4 : 2);
}

CUDA_TO_HIP_DETAIL_API const void* cuda_to_hip_detail_after_numbers(const void* numbers, hipDataType type,
                                                                    int64_t count) {
  return (const char*)numbers + count * (int64_t)cuda_to_hip_detail_number_bytes(type);
}

// One of a batch of `count` dense matrices, or the only one. Null for a batch of another size.
CUDA_TO_HIP_DETAIL_API hipsparseConstDnMatDescr_t cuda_to_hip_detail_dense_member(hipsparseConstDnMatDescr_t batch,
                                                                                  int index, int count) {
  int members = 0;
  int64_t stride = 0, rows = 0, columns = 0, step = 0;
  const void* values = NULL;
  hipDataType type;
  hipsparseOrder_t order;
  hipsparseConstDnMatDescr_t member = NULL;
  if (hipsparseDnMatGetStridedBatch(batch, &members, &stride) || (members > 1 && members != count) ||
      hipsparseConstDnMatGet(batch, &rows, &columns, &step, &values, &type, &order)) {
    return NULL;
  }
  values = cuda_to_hip_detail_after_numbers(values, type, members > 1 ? index * stride : 0);
  return hipsparseCreateConstDnMat(&member, rows, columns, step, values, type, order) ? NULL : member;
}

CUDA_TO_HIP_DETAIL_API hipsparseSpMatDescr_t cuda_to_hip_detail_sparse_member(cusparseConstSpMatDescr_t batch,
                                                                              int index) {
  struct cuda_to_hip_detail_sparse_arrays a;
  if (!cuda_to_hip_detail_read_arrays(batch->hip, &a)) return NULL;
  const hipsparseIndexType_t inner_type = a.format == HIPSPARSE_FORMAT_COO ? a.outer_type : a.inner_type;
  a.outer = cuda_to_hip_detail_after_indices(a.outer, a.outer_type, index * batch->outer_stride);
  a.inner = cuda_to_hip_detail_after_indices(a.inner, inner_type, index * batch->inner_stride);
  a.values = cuda_to_hip_detail_after_numbers(a.values, a.type, index * batch->inner_stride);
  return cuda_to_hip_detail_describe_arrays(&a);
}

CUDA_TO_HIP_DETAIL_API cusparseStatus_t
cuda_to_hip_detail_sddmm(cusparseHandle_t handle, cusparseOperation_t operation_a, cusparseOperation_t operation_b,
                         const void* alpha, cusparseConstDnMatDescr_t a, cusparseConstDnMatDescr_t b, const void* beta,
                         cusparseSpMatDescr_t c, cudaDataType type, cusparseSDDMMAlg_t asked, void* buffer) {
  if (!c || !cuda_to_hip_detail_is_cusparseOperation_t(operation_a) ||
      !cuda_to_hip_detail_is_cusparseOperation_t(operation_b) || !cuda_to_hip_detail_is_cusparseSDDMMAlg_t(asked)) {
    return CUSPARSE_STATUS_INVALID_VALUE;
  }
  cuda_to_hip_detail_begin_call();
  int count = 0;
  hipsparseStatus_t status = hipsparseSpMatGetStridedBatch(c->hip, &count);
  for (int i = 0; i < count && !status; ++i) {
    hipsparseConstDnMatDescr_t left = cuda_to_hip_detail_dense_member(a, i, count);
    hipsparseConstDnMatDescr_t right = cuda_to_hip_detail_dense_member(b, i, count);
    hipsparseSpMatDescr_t result = cuda_to_hip_detail_sparse_member(c, i);
    status = left && right && result
                 ? hipsparseSDDMM(handle, cuda_to_hip_detail_to_cusparseOperation_t(operation_a),
                                  cuda_to_hip_detail_to_cusparseOperation_t(operation_b), alpha, left, right, beta,
                                  result, type, cuda_to_hip_detail_to_cusparseSDDMMAlg_t(asked), buffer)
                 : HIPSPARSE_STATUS_INVALID_VALUE;
    if (left) (void)hipsparseDestroyDnMat(left);
    if (right) (void)hipsparseDestroyDnMat(right);
    if (result) (void)hipsparseDestroySpMat(result);
  }
  return cuda_to_hip_detail_from_cusparseStatus_t(status);
}
#endif
