// Streams' properties.
#pragma once

#include "captures/events.h"
#include "captures/lifetime.h"
#include "structs.h"

// HIP's queries take cudaStreamLegacy for a pointer, and crash. The null stream has the same properties, whichever
// default it stands for.
CUDA_TO_HIP_DETAIL_API hipStream_t cuda_to_hip_detail_not_legacy(hipStream_t stream) {
  return (uintptr_t)stream == 1 ? NULL : stream;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_stream_flags(hipStream_t stream, unsigned* flags) {
  CUDA_TO_HIP_DETAIL_REQUIRE(flags);
  if (cuda_to_hip_detail_not_legacy(stream)) return hipStreamGetFlags(stream, flags);
  *flags = hipStreamDefault;
  return hipSuccess;
}

// Hints are not kept, and read back as zero.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_stream_attribute(hipStream_t stream, int attribute,
                                                                      cudaLaunchAttributeValue* value) {
  CUDA_TO_HIP_DETAIL_REQUIRE(value && attribute != cudaLaunchAttributeCooperative);
  int priority = 0;
  CUDA_TO_HIP_DETAIL_TRY(hipStreamGetPriority(cuda_to_hip_detail_not_legacy(stream), &priority));
  memset(value, 0, sizeof *value);
  if (attribute == cudaLaunchAttributePriority) value->priority = priority;
  return hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_set_stream_attribute(hipStream_t stream, int attribute,
                                                                          const cudaLaunchAttributeValue* value) {
  CUDA_TO_HIP_DETAIL_REQUIRE(value);
  cudaLaunchAttributeValue unchanged;
  return cuda_to_hip_detail_stream_attribute(stream, attribute, &unchanged);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_stream_get_device(cudaStream_t stream, int* device) {
  return hipStreamGetDevice(cuda_to_hip_detail_not_legacy(stream), device);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_stream_get_priority(cudaStream_t stream, int* priority) {
  return hipStreamGetPriority(cuda_to_hip_detail_not_legacy(stream), priority);
}
