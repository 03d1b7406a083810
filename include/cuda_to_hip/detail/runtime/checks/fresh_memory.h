// Fills fresh allocations: with zeros for CUDA_TO_HIP_ZERO_ALLOCATIONS, and otherwise with poison, which reads as NaN
// in every floating-point type and as -1 in every integer.
#pragma once

#include "../captures/table.h"

#ifdef CUDA_TO_HIP_ZERO_ALLOCATIONS
#define CUDA_TO_HIP_DETAIL_FRESH_BYTE 0
#else
#define CUDA_TO_HIP_DETAIL_FRESH_BYTE 0xff
#endif

// A stream of its own keeps the fill from waiting for the program's work, or from breaking a capture.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_fill_device(void* memory, size_t bytes) {
  if (bytes == 0) return hipSuccess;
  hipStream_t stream = NULL;
  hipStreamCaptureMode mode = hipStreamCaptureModeRelaxed;
  (void)hipThreadExchangeStreamCaptureMode(&mode);
  hipError_t result = hipStreamCreateWithFlags(&stream, hipStreamNonBlocking);
  if (result == hipSuccess) result = hipMemsetAsync(memory, CUDA_TO_HIP_DETAIL_FRESH_BYTE, bytes, stream);
  if (result == hipSuccess) result = hipStreamSynchronize(stream);
  if (stream) (void)hipStreamDestroy(stream);
  (void)hipThreadExchangeStreamCaptureMode(&mode);
  if (result != hipSuccess) (void)hipFree(memory);
  return result;
}

// Each of these ends an allocation whose result it is given.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_fresh_on_device(hipError_t result, void* const* memory,
                                                                     size_t bytes) {
  return result == hipSuccess ? cuda_to_hip_detail_fill_device(*memory, bytes) : result;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_fresh_rows(hipError_t result, void* const* memory,
                                                                const size_t* pitch, size_t rows) {
  return result == hipSuccess ? cuda_to_hip_detail_fill_device(*memory, *pitch * rows) : result;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_fresh_box(hipError_t result, const hipPitchedPtr* box,
                                                               hipExtent extent) {
  CUDA_TO_HIP_DETAIL_TRY(result);
  return cuda_to_hip_detail_fill_device(box->ptr, box->pitch * extent.height * extent.depth);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_fresh_on_host(hipError_t result, void* const* memory,
                                                                   size_t bytes) {
  if (result == hipSuccess && bytes != 0) memset(*memory, CUDA_TO_HIP_DETAIL_FRESH_BYTE, bytes);
  return result;
}

// Under capture the fill is one more node. A program that needs zeros gets it, but poison never changes a graph.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_fresh_in_stream(hipError_t result, void* const* memory,
                                                                     size_t bytes, hipStream_t stream) {
  if (result != hipSuccess || bytes == 0) return result;
#ifndef CUDA_TO_HIP_ZERO_ALLOCATIONS
  if (cuda_to_hip_detail_is_capturing(stream)) return hipSuccess;
#endif
  return hipMemsetAsync(*memory, CUDA_TO_HIP_DETAIL_FRESH_BYTE, bytes, stream);
}
