// Streams' properties, and events on them.
#pragma once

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

// Waiting for an event that HIP has recorded in cudaStreamLegacy crashes too. With a per-thread default stream HIP has
// a macro of this name, for which the null stream is not the legacy one.
#pragma push_macro("hipEventRecord")
#undef hipEventRecord
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_record_in_legacy_stream(hipEvent_t event) {
  return hipEventRecord(event, NULL);
}
#pragma pop_macro("hipEventRecord")

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_record(hipEvent_t event, hipStream_t stream) {
  return cuda_to_hip_detail_not_legacy(stream) == stream ? hipEventRecord(event, stream)
                                                         : cuda_to_hip_detail_record_in_legacy_stream(event);
}

// For the calls that HIP carries out at once during a capture, and leaves out of the graph.
CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_is_capturing(hipStream_t stream) {
  hipStreamCaptureStatus capture = hipStreamCaptureStatusNone;
  return hipStreamIsCapturing(stream, &capture) == hipSuccess && capture != hipStreamCaptureStatusNone;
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

#if CUDA_TO_HIP_ROCM >= 604
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_event_record_with_flags(cudaEvent_t event, cudaStream_t stream,
                                                                             unsigned flags) {
  if (flags == 0) return cuda_to_hip_detail_record(event, stream);
  return hipEventRecordWithFlags(event, stream, flags);
}
#endif

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_stream_get_device(cudaStream_t stream, int* device) {
  return hipStreamGetDevice(cuda_to_hip_detail_not_legacy(stream), device);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_stream_get_priority(cudaStream_t stream, int* priority) {
  return hipStreamGetPriority(cuda_to_hip_detail_not_legacy(stream), priority);
}
