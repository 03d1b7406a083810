// What the wrappers of cuBLAS, cuFFT, cuRAND, cuSPARSE and cuSOLVER share. It is C as well as C++.
#pragma once

#include <stdio.h>

#include "../device/complex.h"
#include "../runtime/last_error.h"

// Whether `type` names a part of a version.
CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_library_property(hipLibraryPropertyType type, int* value, int major,
                                                               int minor, int patch) {
  if (!value || (unsigned)type > HIP_LIBRARY_PATCH_LEVEL) return 0;
  *value = type == HIP_LIBRARY_MAJOR_VERSION ? major : type == HIP_LIBRARY_MINOR_VERSION ? minor : patch;
  return 1;
}

// Of a real or complex float or double, or a 16-bit float.
CUDA_TO_HIP_DETAIL_API size_t cuda_to_hip_detail_number_bytes(hipDataType type) {
  if (type == HIP_R_16F || type == HIP_R_16BF) return 2;
  return type == HIP_R_32F ? 4 : type == HIP_C_64F ? 16 : 8;
}
