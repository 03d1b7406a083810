// What the wrappers of cuBLAS, cuFFT, cuRAND, cuSPARSE and cuSOLVER share. It is C as well as C++.
#pragma once

#include <stdio.h>

#include "../device/complex.h"
#include "../runtime/last_error.h"

// These give a library's status: `refusal` for a bad argument, or else zero, which is success in all of them.
CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_library_version(int* value, int version, int refusal) {
  return cuda_to_hip_detail_report(value, version) == hipSuccess ? 0 : refusal;
}

CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_library_property(hipLibraryPropertyType type, int* value, int major,
                                                               int minor, int patch, int refusal) {
  if ((unsigned)type > HIP_LIBRARY_PATCH_LEVEL) return refusal;
  return cuda_to_hip_detail_library_version(value,
                                            type == HIP_LIBRARY_MAJOR_VERSION   ? major
                                            : type == HIP_LIBRARY_MINOR_VERSION ? minor
                                                                                : patch,
                                            refusal);
}

// Of a real or complex float or double, or a 16-bit float.
CUDA_TO_HIP_DETAIL_API size_t cuda_to_hip_detail_number_bytes(hipDataType type) {
  if (type == HIP_R_16F || type == HIP_R_16BF) return 2;
  return type == HIP_R_32F ? 4 : type == HIP_C_64F ? 16 : 8;
}
