// Making cuBLASLt's descriptors, and setting and reading their attributes.
#pragma once

#ifndef __HIP_DEVICE_COMPILE__
#include "lt_descriptors.h"

CUDA_TO_HIP_DETAIL_API cublasStatus_t cuda_to_hip_detail_lt_matrix_layout_init(cublasLtMatrixLayout_t mat_layout,
                                                                               cudaDataType type, uint64_t rows,
                                                                               uint64_t cols, int64_t ld) {
  return cuda_to_hip::detail::lt::assign(mat_layout, cuda_to_hip::detail::lt::layout(type, rows, cols, ld));
}

CUDA_TO_HIP_DETAIL_API cublasStatus_t cuda_to_hip_detail_lt_matrix_layout_create(cublasLtMatrixLayout_t* mat_layout,
                                                                                 cudaDataType type, uint64_t rows,
                                                                                 uint64_t cols, int64_t ld) {
  return cuda_to_hip::detail::lt::create(mat_layout, cuda_to_hip::detail::lt::layout(type, rows, cols, ld));
}

CUDA_TO_HIP_DETAIL_API cublasStatus_t cuda_to_hip_detail_lt_matrix_layout_set_attribute(
    cublasLtMatrixLayout_t mat_layout, cublasLtMatrixLayoutAttribute_t attr, const void* buf, size_t size_in_bytes) {
  return cuda_to_hip_detail_lt_set(cuda_to_hip_detail_lt_layout_field(mat_layout, attr), buf, size_in_bytes);
}

CUDA_TO_HIP_DETAIL_API cublasStatus_t cuda_to_hip_detail_lt_matrix_layout_get_attribute(
    cublasLtMatrixLayout_t mat_layout, cublasLtMatrixLayoutAttribute_t attr, void* buf, size_t size_in_bytes,
    size_t* size_written) {
  return cuda_to_hip_detail_lt_get(cuda_to_hip_detail_lt_layout_field(mat_layout, attr), buf, size_in_bytes,
                                   size_written);
}

CUDA_TO_HIP_DETAIL_API cublasStatus_t cuda_to_hip_detail_lt_matmul_desc_init(cublasLtMatmulDesc_t matmul_desc,
                                                                             cublasComputeType_t compute_type,
                                                                             cudaDataType_t scale_type) {
  return cuda_to_hip::detail::lt::assign(matmul_desc, cuda_to_hip::detail::lt::product(compute_type, scale_type));
}

CUDA_TO_HIP_DETAIL_API cublasStatus_t cuda_to_hip_detail_lt_matmul_desc_create(cublasLtMatmulDesc_t* matmul_desc,
                                                                               cublasComputeType_t compute_type,
                                                                               cudaDataType_t scale_type) {
  return cuda_to_hip::detail::lt::create(matmul_desc, cuda_to_hip::detail::lt::product(compute_type, scale_type));
}

CUDA_TO_HIP_DETAIL_API cublasStatus_t cuda_to_hip_detail_lt_matmul_desc_set_attribute(
    cublasLtMatmulDesc_t matmul_desc, cublasLtMatmulDescAttributes_t attr, const void* buf, size_t size_in_bytes) {
  return cuda_to_hip_detail_lt_set(cuda_to_hip_detail_lt_product_field(matmul_desc, attr), buf, size_in_bytes);
}

CUDA_TO_HIP_DETAIL_API cublasStatus_t
cuda_to_hip_detail_lt_matmul_desc_get_attribute(cublasLtMatmulDesc_t matmul_desc, cublasLtMatmulDescAttributes_t attr,
                                                void* buf, size_t size_in_bytes, size_t* size_written) {
  return cuda_to_hip_detail_lt_get(cuda_to_hip_detail_lt_product_field(matmul_desc, attr), buf, size_in_bytes,
                                   size_written);
}

CUDA_TO_HIP_DETAIL_API cublasStatus_t cuda_to_hip_detail_lt_matrix_transform_desc_set_attribute(
    cublasLtMatrixTransformDesc_t transform_desc, cublasLtMatrixTransformDescAttributes_t attr, const void* buf,
    size_t size_in_bytes) {
  return cuda_to_hip_detail_lt_set(cuda_to_hip_detail_lt_transform_field(transform_desc, attr), buf, size_in_bytes);
}

CUDA_TO_HIP_DETAIL_API cublasStatus_t cuda_to_hip_detail_lt_matrix_transform_desc_get_attribute(
    cublasLtMatrixTransformDesc_t transform_desc, cublasLtMatrixTransformDescAttributes_t attr, void* buf,
    size_t size_in_bytes, size_t* size_written) {
  return cuda_to_hip_detail_lt_get(cuda_to_hip_detail_lt_transform_field(transform_desc, attr), buf, size_in_bytes,
                                   size_written);
}

CUDA_TO_HIP_DETAIL_API cublasStatus_t cuda_to_hip_detail_lt_matmul_preference_set_attribute(
    cublasLtMatmulPreference_t pref, cublasLtMatmulPreferenceAttributes_t attr, const void* buf, size_t size_in_bytes) {
  return cuda_to_hip_detail_lt_set(cuda_to_hip_detail_lt_preference_field(pref, attr), buf, size_in_bytes);
}

CUDA_TO_HIP_DETAIL_API cublasStatus_t cuda_to_hip_detail_lt_matmul_preference_get_attribute(
    cublasLtMatmulPreference_t pref, cublasLtMatmulPreferenceAttributes_t attr, void* buf, size_t size_in_bytes,
    size_t* size_written) {
  return cuda_to_hip_detail_lt_get(cuda_to_hip_detail_lt_preference_field(pref, attr), buf, size_in_bytes,
                                   size_written);
}
#endif
