// Errors' names and descriptions.
#pragma once

#include "../../generated/hip/runtime_types.h"

#define CUDA_TO_HIP_DETAIL_UNKNOWN_ERROR "unrecognized error code"
#define CUDA_TO_HIP_DETAIL_NAME_CASE(name) \
  case name:                               \
    return #name;

// Null for a number that is no error of CUDA's.
CUDA_TO_HIP_DETAIL_API const char* cuda_to_hip_detail_error_name(int error) {
  switch (error) {
    CUDA_TO_HIP_DETAIL_EACH_cudaError(CUDA_TO_HIP_DETAIL_NAME_CASE)
    default:
      return NULL;
  }
}

CUDA_TO_HIP_DETAIL_API const char* cuda_to_hip_detail_error_text(int error, const char* name) {
  if (error == cudaErrorInvalidPtx)
    return "PTX cannot run on an AMD GPU: build the module with hipcc --genco, or NVRTC";
  const char* text = hipGetErrorString((hipError_t)error);
  // HIP describes a code that only CUDA has as it does hipErrorUnknown.
  return error != hipErrorUnknown && strcmp(text, hipGetErrorString(hipErrorUnknown)) == 0 ? name : text;
}

CUDA_TO_HIP_DETAIL_API const char* cudaGetErrorName(cudaError_t error) {
  const char* name = cuda_to_hip_detail_error_name((int)error);
  return name ? name : CUDA_TO_HIP_DETAIL_UNKNOWN_ERROR;
}

CUDA_TO_HIP_DETAIL_API const char* cudaGetErrorString(cudaError_t error) {
  const char* name = cuda_to_hip_detail_error_name((int)error);
  return name ? cuda_to_hip_detail_error_text((int)error, name) : CUDA_TO_HIP_DETAIL_UNKNOWN_ERROR;
}
