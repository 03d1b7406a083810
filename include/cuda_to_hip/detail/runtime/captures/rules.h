// What CUDA refuses during a capture. A refusal also breaks the captures that caused it.
//
// The generated functions ask an `admit` function first. Without a capture that costs two loads.
#pragma once

#include "table.h"

// The functions up to cuda_to_hip_detail_admit need the lock.

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_break(cuda_to_hip_detail_capture* capture, hipError_t error) {
  capture->is_broken = 1;
  return error;
}

enum cuda_to_hip_detail_call_kind {
  cuda_to_hip_detail_question,       // asks about a stream
  cuda_to_hip_detail_work,           // puts work in a stream
  cuda_to_hip_detail_stream_memory,  // allocates or frees in a stream, which is unsafe outside a capture
  cuda_to_hip_detail_uncapturable,   // does something to a stream that no graph can hold
  cuda_to_hip_detail_stream_wait,    // waits for a stream, or asks whether it is done
  cuda_to_hip_detail_device_wait,    // waits for the device
  cuda_to_hip_detail_unsafe          // may wait for the device, which the capture's and the thread's modes can allow
};

// The legacy stream waits for the blocking streams of its device, and a device for all. Neither can wait for a capture.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_check_device(enum cuda_to_hip_detail_call_kind kind) {
  const int is_whole = kind == cuda_to_hip_detail_device_wait;
  hipError_t result = hipSuccess;
  int device = 0;
  (void)hipGetDevice(&device);
  for (cuda_to_hip_detail_member* member = cuda_to_hip_detail_captures()->members; member; member = member->next) {
    if (member->device != device || member->is_destroyed || !(is_whole || member->is_blocking)) continue;
    result = is_whole ? hipErrorStreamCaptureUnsupported : hipErrorStreamCaptureImplicit;
    if (kind != cuda_to_hip_detail_question) member->capture->is_broken = 1;
  }
  return result;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_check_modes(void) {
  hipStreamCaptureMode own = hipStreamCaptureModeRelaxed;
  (void)hipThreadExchangeStreamCaptureMode(&own);
  if (own == hipStreamCaptureModeRelaxed) return hipSuccess;
  hipStreamCaptureMode restored = own;
  (void)hipThreadExchangeStreamCaptureMode(&restored);
  hipError_t result = hipSuccess;
  for (cuda_to_hip_detail_member* member = cuda_to_hip_detail_captures()->members; member; member = member->next) {
    cuda_to_hip_detail_capture* const capture = member->capture;
    if (capture->thread == cuda_to_hip_detail_this_thread()
            ? capture->mode != hipStreamCaptureModeRelaxed
            : capture->mode == hipStreamCaptureModeGlobal && own == hipStreamCaptureModeGlobal) {
      result = cuda_to_hip_detail_break(capture, hipErrorStreamCaptureUnsupported);
    }
  }
  return result;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_check_call(enum cuda_to_hip_detail_call_kind kind,
                                                                hipStream_t stream) {
  cuda_to_hip_detail_forget_ended();
  if (!cuda_to_hip_detail_captures()->members) return hipSuccess;
  if (kind == cuda_to_hip_detail_unsafe) return cuda_to_hip_detail_check_modes();
  if (kind == cuda_to_hip_detail_device_wait) return cuda_to_hip_detail_check_device(kind);
  if (!cuda_to_hip_detail_plain_stream(stream)) CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_check_device(kind));
  const cuda_to_hip_detail_member* const member = cuda_to_hip_detail_member_of(stream);
  const int is_unsafe = kind == cuda_to_hip_detail_stream_wait || kind == cuda_to_hip_detail_stream_memory;
  if (!member) return is_unsafe ? cuda_to_hip_detail_check_modes() : hipSuccess;
  if (kind == cuda_to_hip_detail_question) return hipSuccess;
  if (kind == cuda_to_hip_detail_work || kind == cuda_to_hip_detail_stream_memory)
    return member->capture->is_broken ? hipErrorStreamCaptureInvalidated : hipSuccess;
  return cuda_to_hip_detail_break(member->capture, hipErrorStreamCaptureUnsupported);
}

CUDA_TO_HIP_DETAIL_API __attribute__((cold)) hipError_t
cuda_to_hip_detail_admit_beside_capture(enum cuda_to_hip_detail_call_kind kind, hipStream_t stream) {
  cuda_to_hip_detail_lock_captures();
  return cuda_to_hip_detail_unlock_captures(cuda_to_hip_detail_check_call(kind, stream));
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_admit(enum cuda_to_hip_detail_call_kind kind, hipStream_t stream) {
  return cuda_to_hip_detail_any_capture() ? cuda_to_hip_detail_admit_beside_capture(kind, stream) : hipSuccess;
}

// A launch that fails breaks its stream's capture, so that no graph silently lacks it.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_break_if_failed(hipError_t result, hipStream_t stream) {
  if (result == hipSuccess) return result;
  cuda_to_hip_detail_lock_captures();
  const cuda_to_hip_detail_member* const member = cuda_to_hip_detail_member_of(stream);
  return cuda_to_hip_detail_unlock_captures(member ? cuda_to_hip_detail_break(member->capture, result) : result);
}
