// The driver's own calls on streams. HIP would run a wait or a write at once in a stream that is being captured.
#pragma once

#include "../runtime/streams.h"
#include "contexts.h"
#include "memory.h"

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_stream_get_ctx(CUstream stream, CUcontext* pctx) {
  return cuda_to_hip_detail_context_of(pctx, hipGetStreamDeviceId(cuda_to_hip_detail_not_legacy(stream)));
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_stream_wait_value_32(CUstream stream, void* addr,
                                                                                 cuuint32_t value, unsigned flags) {
  if (cuda_to_hip_detail_is_capturing(stream)) return hipErrorStreamCaptureUnsupported;
  return hipStreamWaitValue32(stream, addr, value, flags, UINT32_MAX);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_stream_wait_value_64(CUstream stream, void* addr,
                                                                                 cuuint64_t value, unsigned flags) {
  if (cuda_to_hip_detail_is_capturing(stream)) return hipErrorStreamCaptureUnsupported;
  return hipStreamWaitValue64(stream, addr, value, flags, UINT64_MAX);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_stream_write_value_32(CUstream stream, void* addr,
                                                                                  cuuint32_t value, unsigned flags) {
  if (cuda_to_hip_detail_is_capturing(stream)) return hipErrorStreamCaptureUnsupported;
  return hipStreamWriteValue32(stream, addr, value, flags);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_stream_write_value_64(CUstream stream, void* addr,
                                                                                  cuuint64_t value, unsigned flags) {
  if (cuda_to_hip_detail_is_capturing(stream)) return hipErrorStreamCaptureUnsupported;
  return hipStreamWriteValue64(stream, addr, value, flags);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_stream_batch_mem_op(CUstream stream, unsigned count,
                                                                                CUstreamBatchMemOpParams* param_array) {
  if (cuda_to_hip_detail_is_capturing(stream)) return hipErrorStreamCaptureUnsupported;
  return cuda_to_hip_detail_value_operations(stream, count, param_array);
}
