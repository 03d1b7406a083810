// Catches a stream or an event that is destroyed twice.
//
// Once HIP has freed an object, a new one may get its address, and ROCm 7 does not look whether a stream exists at all.
// So the latest ones are only put aside, where the second call finds them, and really destroyed when others follow.
#pragma once

#include "../captures/table.h"
#include "report.h"

#define CUDA_TO_HIP_DETAIL_RETIRED 64

typedef struct {
  void* handles[CUDA_TO_HIP_DETAIL_RETIRED];
  unsigned count;
} cuda_to_hip_detail_retired;

// NOLINTBEGIN(misc-definitions-in-headers)
CUDA_TO_HIP_DETAIL_SHARED(cuda_to_hip_detail_retired cuda_to_hip_detail_retired_streams = {{NULL}, 0})
CUDA_TO_HIP_DETAIL_SHARED(cuda_to_hip_detail_retired cuda_to_hip_detail_retired_events = {{NULL}, 0})
// NOLINTEND(misc-definitions-in-headers)

// Returns the handle that had to make room, if any.
CUDA_TO_HIP_DETAIL_API void* cuda_to_hip_detail_retire(cuda_to_hip_detail_retired* retired, void* handle,
                                                       const char* cause) {
  cuda_to_hip_detail_lock(&cuda_to_hip_detail_checks_lock);
  for (int i = 0; i < CUDA_TO_HIP_DETAIL_RETIRED; ++i) {
    if (retired->handles[i] == handle) cuda_to_hip_detail_stop(cause);
  }
  void** const place = &retired->handles[retired->count++ % CUDA_TO_HIP_DETAIL_RETIRED];
  void* const oldest = *place;
  *place = handle;
  cuda_to_hip_detail_unlock(&cuda_to_hip_detail_checks_lock);
  return oldest;
}

// HIP refuses the three default streams, and ends the capture of a stream that it destroys.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_destroy_stream_once(hipStream_t stream) {
  if ((uintptr_t)stream <= (uintptr_t)hipStreamPerThread || cuda_to_hip_detail_is_capturing(stream)) {
    return hipStreamDestroy(stream);
  }
  void* const oldest =
      cuda_to_hip_detail_retire(&cuda_to_hip_detail_retired_streams, stream, "this stream was already destroyed");
  return oldest ? hipStreamDestroy((hipStream_t)oldest) : hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_destroy_event_once(hipEvent_t event) {
  if (!event) return hipEventDestroy(event);
  void* const oldest =
      cuda_to_hip_detail_retire(&cuda_to_hip_detail_retired_events, event, "this event was already destroyed");
  return oldest ? hipEventDestroy((hipEvent_t)oldest) : hipSuccess;
}

// A reset frees the objects that were put aside, and new ones may then have their addresses.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_checked_reset(void) {
  cuda_to_hip_detail_lock(&cuda_to_hip_detail_checks_lock);
  memset(&cuda_to_hip_detail_retired_streams, 0, sizeof cuda_to_hip_detail_retired_streams);
  memset(&cuda_to_hip_detail_retired_events, 0, sizeof cuda_to_hip_detail_retired_events);
  cuda_to_hip_detail_unlock(&cuda_to_hip_detail_checks_lock);
  return hipDeviceReset();
}
