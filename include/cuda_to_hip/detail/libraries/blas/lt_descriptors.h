// cuBLASLt's descriptors: plain records with a word for each attribute, at the attribute's number. Programs may keep
// them on the stack and never destroy them, so hipBLASLt's are made from them afresh for each call.
#pragma once

#ifndef __HIP_DEVICE_COMPILE__
#include "../../../generated/libraries/cublaslt_types.h"

// Where an attribute is kept, and its size in the API. Both are zero if there is no such attribute.
struct cuda_to_hip_detail_lt_field {
  uint64_t* word;
  size_t bytes;
};

namespace cuda_to_hip::detail::lt {

// Each digit is the size of the attribute with that number.
template <class Descriptor>
cuda_to_hip_detail_lt_field field(Descriptor* descriptor, unsigned attribute, const char* sizes) {
  if (!descriptor || attribute >= strlen(sizes) || sizes[attribute] == '-') return {};
  return {&descriptor->data[attribute], static_cast<size_t>(sizes[attribute] - '0')};
}

template <class Descriptor>
cublasStatus_t create(Descriptor** result, const Descriptor& value) {
  if (!result) return CUBLAS_STATUS_INVALID_VALUE;
  *result = static_cast<Descriptor*>(malloc(sizeof value));
  if (!*result) return CUBLAS_STATUS_ALLOC_FAILED;
  **result = value;
  return CUBLAS_STATUS_SUCCESS;
}

template <class Descriptor>
cublasStatus_t assign(Descriptor* result, const Descriptor& value) {
  if (!result) return CUBLAS_STATUS_INVALID_VALUE;
  *result = value;
  return CUBLAS_STATUS_SUCCESS;
}

inline constexpr int aux_data_type = 22, a_scale_mode = 31, b_scale_mode = 32;  // whose names older releases refuse
inline constexpr uint64_t no_type = 0xffffffff;

inline cublasLtMatrixLayoutOpaque_t layout(cudaDataType type, uint64_t rows, uint64_t columns, int64_t step) {
  return {{static_cast<uint64_t>(type), CUBLASLT_ORDER_COL, rows, columns, static_cast<uint64_t>(step), 1}};
}

inline cublasLtMatmulDescOpaque_t product(cublasComputeType_t compute, cudaDataType scale) {
  cublasLtMatmulDescOpaque_t made{{static_cast<uint64_t>(compute), static_cast<uint64_t>(scale)}};
  made.data[CUBLASLT_MATMUL_DESC_EPILOGUE] = CUBLASLT_EPILOGUE_DEFAULT;
  made.data[CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE] = made.data[aux_data_type] = no_type;
  return made;
}

}  // namespace cuda_to_hip::detail::lt

inline auto cuda_to_hip_detail_lt_layout_field(cublasLtMatrixLayout_t layout, unsigned attribute) {
  return cuda_to_hip::detail::lt::field(layout, attribute, "4488848");
}
inline auto cuda_to_hip_detail_lt_product_field(cublasLtMatmulDesc_t product, unsigned attribute) {
  return cuda_to_hip::detail::lt::field(product, attribute, "444444-48--888-4-8888848-14----44");
}
inline auto cuda_to_hip_detail_lt_transform_field(cublasLtMatrixTransformDesc_t transform, unsigned attribute) {
  return cuda_to_hip::detail::lt::field(transform, attribute, "4444");
}
inline auto cuda_to_hip_detail_lt_preference_field(cublasLtMatmulPreference_t preference, unsigned attribute) {
  return cuda_to_hip::detail::lt::field(preference, attribute, "48-4-44444--8");
}

inline cublasStatus_t cuda_to_hip_detail_lt_set(cuda_to_hip_detail_lt_field field, const void* value, size_t bytes) {
  if (!field.word || !value || bytes != field.bytes) return CUBLAS_STATUS_INVALID_VALUE;
  memcpy(field.word, value, bytes);
  return CUBLAS_STATUS_SUCCESS;
}

// A size of zero asks for the size.
inline cublasStatus_t cuda_to_hip_detail_lt_get(cuda_to_hip_detail_lt_field field, void* value, size_t bytes,
                                                size_t* written) {
  const bool fits = bytes == 0 ? written != nullptr : value != nullptr && bytes == field.bytes;
  if (!field.word || !fits) return CUBLAS_STATUS_INVALID_VALUE;
  if (bytes != 0) memcpy(value, field.word, bytes);
  if (written) *written = field.bytes;
  return CUBLAS_STATUS_SUCCESS;
}

inline cublasStatus_t cuda_to_hip_detail_lt_free(void* descriptor) {
  free(descriptor);
  return CUBLAS_STATUS_SUCCESS;
}
#endif
