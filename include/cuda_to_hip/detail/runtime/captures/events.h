// Events, which fork and join the streams of a capture.
#pragma once

#include "../../../generated/hip/runtime_types.h"
#include "rules.h"

// Waiting for an event that HIP has recorded in cudaStreamLegacy crashes. With a per-thread default stream HIP has
// macros of these names, for which the null stream is not the legacy one.
#pragma push_macro("hipEventRecord")
#undef hipEventRecord
#pragma push_macro("hipStreamWaitEvent")
#undef hipStreamWaitEvent

// For an event that is new, or that a graph will record.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_forget_event(hipEvent_t event) {
  cuda_to_hip_detail_lock_captures();
  cuda_to_hip_detail_drop_event(cuda_to_hip_detail_event_link(event));
  return cuda_to_hip_detail_unlock_captures(hipSuccess);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_create_event(hipEvent_t* event, unsigned flags) {
  CUDA_TO_HIP_DETAIL_TRY(hipEventCreateWithFlags(event, flags));
  return cuda_to_hip_detail_forget_event(*event);
}

// Needs the lock.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_note_record(hipEvent_t event, hipStream_t stream) {
  const cuda_to_hip_detail_member* const member = cuda_to_hip_detail_member_of(stream);
  cuda_to_hip_detail_event** const link = cuda_to_hip_detail_event_link(event);
  if (!*link) {
    *link = (cuda_to_hip_detail_event*)calloc(1, sizeof **link);
    if (!*link) return hipErrorOutOfMemory;
    (*link)->event = event;
    (*link)->device = hipGetStreamDeviceId(cuda_to_hip_detail_plain_stream(stream));
  }
  cuda_to_hip_detail_event* const entry = *link;
  entry->stream = cuda_to_hip_detail_plain_stream(stream);
  entry->is_done = 0;
  entry->is_captured = member != NULL;
  entry->capture = member ? member->capture : NULL;
  if (!member) return hipSuccess;
  const cuda_to_hip_detail_capture_view view = cuda_to_hip_detail_view_capture(stream);
  free((void*)entry->nodes);
  entry->nodes = (hipGraphNode_t*)calloc(view.node_count + 1, sizeof(hipGraphNode_t));
  if (!entry->nodes) return cuda_to_hip_detail_break(member->capture, hipErrorOutOfMemory);
  for (size_t i = 0; i < view.node_count; ++i) entry->nodes[i] = view.nodes[i];
  entry->node_count = view.node_count;
  return hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_record(hipEvent_t event, hipStream_t stream) {
  CUDA_TO_HIP_DETAIL_TRY(hipEventRecord(event, cuda_to_hip_detail_plain_stream(stream)));
  cuda_to_hip_detail_lock_captures();
  return cuda_to_hip_detail_unlock_captures(cuda_to_hip_detail_note_record(event, stream));
}

#if CUDA_TO_HIP_ROCM >= 604
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_event_record_with_flags(hipEvent_t event, hipStream_t stream,
                                                                             unsigned flags) {
  if (flags == 0) return cuda_to_hip_detail_record(event, stream);
  if (flags == hipEventRecordExternal && !cuda_to_hip_detail_is_capturing(stream)) return hipErrorIllegalState;
  CUDA_TO_HIP_DETAIL_TRY(hipEventRecordWithFlags(event, cuda_to_hip_detail_plain_stream(stream), flags));
  return cuda_to_hip_detail_forget_event(event);
}
#endif

// Makes a stream wait for a captured event. HIP is told of each stream only once, since it loops for ever on streams
// that wait for each other. Needs the lock.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_wait_in_capture(hipStream_t stream,
                                                                     const cuda_to_hip_detail_member* member,
                                                                     const cuda_to_hip_detail_event* entry) {
  cuda_to_hip_detail_capture* const capture = entry->capture;
  if (!capture || capture->is_broken) {
    return member ? cuda_to_hip_detail_break(member->capture, hipErrorInvalidValue) : hipErrorInvalidValue;
  }
  stream = cuda_to_hip_detail_plain_stream(stream);
  if (!stream) return cuda_to_hip_detail_break(capture, hipErrorStreamCaptureImplicit);
  if (member ? member->capture != capture : cuda_to_hip_detail_is_capturing(stream)) {
    if (member) member->capture->is_broken = 1;
    return cuda_to_hip_detail_break(capture, hipErrorStreamCaptureMerge);
  }
  if (!member) {
    cuda_to_hip_detail_settle_events(stream);
    CUDA_TO_HIP_DETAIL_TRY(hipStreamWaitEvent(stream, capture->fork, 0));
    if (!cuda_to_hip_detail_add_member(capture, stream)) return cuda_to_hip_detail_break(capture, hipErrorOutOfMemory);
  }
  return hipStreamUpdateCaptureDependencies(stream, entry->nodes, entry->node_count,
                                            member ? hipStreamAddCaptureDependencies : hipStreamSetCaptureDependencies);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_wait_for_event(hipStream_t stream, hipEvent_t event,
                                                                    unsigned flags) {
  if (flags == cudaEventWaitExternal && !cuda_to_hip_detail_is_capturing(stream)) return hipErrorIllegalState;
  if (flags != 0) return hipStreamWaitEvent(cuda_to_hip_detail_plain_stream(stream), event, flags);
  cuda_to_hip_detail_lock_captures();
  const cuda_to_hip_detail_event* const entry = *cuda_to_hip_detail_event_link(event);
  const cuda_to_hip_detail_member* const member = cuda_to_hip_detail_member_of(stream);
  if (entry && entry->is_captured) {
    return cuda_to_hip_detail_unlock_captures(cuda_to_hip_detail_wait_in_capture(stream, member, entry));
  }
  const int is_recorded = entry != NULL, is_done = entry && entry->is_done;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_unlock_captures(
      entry && member ? cuda_to_hip_detail_break(member->capture, hipErrorStreamCaptureIsolation) : hipSuccess));
  if (is_done) return hipSuccess;
  const hipError_t result = hipStreamWaitEvent(cuda_to_hip_detail_plain_stream(stream), event, 0);
  // HIP refuses an event whose stream has begun a capture since it was recorded. Then the host waits instead.
  const int is_refused = result == hipErrorStreamCaptureIsolation && is_recorded;
  return is_refused && !cuda_to_hip_detail_is_capturing(stream) ? hipEventSynchronize(event) : result;
}

// Has the host wait for an event, or ask about it.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_ask_event(hipEvent_t event, hipError_t (*ask)(hipEvent_t)) {
  cuda_to_hip_detail_lock_captures();
  const cuda_to_hip_detail_event* const entry = *cuda_to_hip_detail_event_link(event);
  const int is_done = entry && entry->is_done;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_unlock_captures(
      !entry || !entry->is_captured ? cuda_to_hip_detail_check_call(cuda_to_hip_detail_unsafe, NULL)
      : !entry->capture || entry->capture->is_broken
          ? hipErrorInvalidValue
          : cuda_to_hip_detail_break(entry->capture, hipErrorCapturedEvent)));
  return is_done ? hipSuccess : ask(event);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_elapsed_time(float* milliseconds, hipEvent_t start,
                                                                  hipEvent_t end) {
  cuda_to_hip_detail_lock_captures();
  const cuda_to_hip_detail_event *const first = *cuda_to_hip_detail_event_link(start),
                                        *const second = *cuda_to_hip_detail_event_link(end);
  const int is_captured = (first && first->capture) || (second && second->capture);
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_unlock_captures(is_captured ? hipErrorCapturedEvent : hipSuccess));
  return hipEventElapsedTime(milliseconds, start, end);
}

// HIP's captures point to the events that were ever recorded in them, so those outlive every capture.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_destroy_event(hipEvent_t event) {
  cuda_to_hip_detail_capture_table* const table = cuda_to_hip_detail_captures();
  cuda_to_hip_detail_lock_captures();
  cuda_to_hip_detail_event** const link = cuda_to_hip_detail_event_link(event);
  cuda_to_hip_detail_event* const entry = *link;
  if (entry && entry->nodes && table->members) {
    *link = entry->next;
    entry->next = table->destroyed_events;
    table->destroyed_events = entry;
    return cuda_to_hip_detail_unlock_captures(hipSuccess);
  }
  cuda_to_hip_detail_drop_event(link);
  (void)cuda_to_hip_detail_unlock_captures(hipSuccess);
  return hipEventDestroy(event);
}

#pragma pop_macro("hipEventRecord")
#pragma pop_macro("hipStreamWaitEvent")
