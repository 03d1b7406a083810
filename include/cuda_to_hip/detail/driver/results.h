// CUresult, which is a type of its own so that programs can overload on it.
#pragma once

#include "../../generated/hip/driver_types.h"
#include "../runtime/error_text.h"
#include "../runtime/last_error.h"

CUDA_TO_HIP_DETAIL_API const char* cuda_to_hip_detail_result_name(int result) {
  switch (result) {
    CUDA_TO_HIP_DETAIL_EACH_CUresult(CUDA_TO_HIP_DETAIL_NAME_CASE)
    default:
      return NULL;
  }
}

// Ends a driver call, leaving the runtime's last error as it was. The two APIs share their numbers, but some errors
// are the runtime's alone.
CUDA_TO_HIP_DETAIL_API CUresult cuda_to_hip_detail_driver_result(hipError_t result) {
  CUDA_TO_HIP_DETAIL_IF_CHECKED(cuda_to_hip_detail_check_no_trap(result));
  (void)hipGetLastError();
  const int number = (int)result;
  if (number == hipErrorInvalidSymbol) return CUDA_ERROR_NOT_FOUND;
  if (number == hipErrorInvalidDeviceFunction) return CUDA_ERROR_INVALID_HANDLE;
  if (cuda_to_hip_detail_result_name(number)) return (CUresult)number;
  return number < hipErrorNoDevice ? CUDA_ERROR_INVALID_VALUE : CUDA_ERROR_UNKNOWN;
}

#ifdef CUDA_TO_HIP_CHECKED
CUDA_TO_HIP_DETAIL_API CUresult cuda_to_hip_detail_leave_driver(CUresult result) {
  (void)cuda_to_hip_detail_leave_runtime(hipSuccess);
  return result;
}
#endif

CUDA_TO_HIP_DETAIL_API CUresult cuGetErrorName(CUresult error, const char** name) {
  if (name) *name = cuda_to_hip_detail_result_name((int)error);
  return name && *name ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

CUDA_TO_HIP_DETAIL_API CUresult cuGetErrorString(CUresult error, const char** text) {
  const CUresult result = cuGetErrorName(error, text);
  if (result == CUDA_SUCCESS) *text = cuda_to_hip_detail_error_text((int)error, *text);
  return result;
}
