// Looks up driver functions by name. HIP's own lookup knows only HIP's names, and would bypass our definitions.
#pragma once

#include "../../generated/driver/entry_points.h"

CUDA_TO_HIP_DETAIL_API CUresult
cuGetProcAddress(const char* name, void** function, int version, cuuint64_t flags,
                 CUdriverProcAddressQueryResult* status CUDA_TO_HIP_DETAIL_DEFAULT(NULL)) {
  if (!name || !function) return CUDA_ERROR_INVALID_VALUE;
  // Which default stream the functions use is settled when they are compiled.
#ifdef HIP_API_PER_THREAD_DEFAULT_STREAM
  if (flags == CU_GET_PROC_ADDRESS_LEGACY_STREAM) return CUDA_ERROR_NOT_SUPPORTED;
#else
  if (flags == CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM) return CUDA_ERROR_NOT_SUPPORTED;
#endif
  *function = cuda_to_hip_detail_entry_point(name, version);
  if (status) *status = *function ? CU_GET_PROC_ADDRESS_SUCCESS : CU_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND;
  return CUDA_SUCCESS;
}

// The parentheses keep the macros of a checked build from these definitions.
CUDA_TO_HIP_DETAIL_API cudaError_t(cudaGetDriverEntryPointByVersion)(
    const char* name, void** function, unsigned version, unsigned long long flags,
    enum cudaDriverEntryPointQueryResult* status CUDA_TO_HIP_DETAIL_DEFAULT(NULL)) {
  cuda_to_hip_detail_begin_call();
  return cuda_to_hip_detail_runtime_result((cudaError_t)cuGetProcAddress(name, function, (int)version, flags, status));
}

CUDA_TO_HIP_DETAIL_API cudaError_t(cudaGetDriverEntryPoint)(const char* name, void** function, unsigned long long flags,
                                                            enum cudaDriverEntryPointQueryResult* status
                                                                CUDA_TO_HIP_DETAIL_DEFAULT(NULL)) {
  return cudaGetDriverEntryPointByVersion(name, function, CUDA_TO_HIP_CUDA_VERSION, flags, status);
}
