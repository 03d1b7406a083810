// What the process is capturing.
//
// HIP's own rules for a capture differ from CUDA's, and it does not recover once one is broken. So HIP only collects
// the nodes, always in its relaxed mode, and CUDA's rules are kept here. A capture that was begun by a direct call of
// HIP is left to HIP.
#pragma once

#include "../process.h"

#ifndef _WIN32
#include <pthread.h>
#endif

typedef struct {
  hipGraph_t graph;
  hipEvent_t fork;  // recorded at the start, for other streams to join by
  uintptr_t thread;
  hipStreamCaptureMode mode;
  int owns_graph, is_broken;
} cuda_to_hip_detail_capture;

// A stream that takes part in a capture. `thread` tells the per-thread default streams apart, and is zero for others.
typedef struct cuda_to_hip_detail_member {
  struct cuda_to_hip_detail_member* next;
  cuda_to_hip_detail_capture* capture;
  hipStream_t stream;
  uintptr_t thread;
  int device, is_origin, is_blocking, is_destroyed;
} cuda_to_hip_detail_member;

// An event that has been recorded. If that was in a capture it stands for `nodes`, and `capture` is null once it ends.
typedef struct cuda_to_hip_detail_event {
  struct cuda_to_hip_detail_event* next;
  hipEvent_t event;
  cuda_to_hip_detail_capture* capture;
  hipGraphNode_t* nodes;
  size_t node_count;
  hipStream_t stream;
  int device, is_captured, is_done;
} cuda_to_hip_detail_event;

enum { cuda_to_hip_detail_event_chains = 1021 };

// The lock is held only across calls of HIP that do not wait for the device.
typedef struct {
  int lock, count, blocking_calls, had_cooperative;
  cuda_to_hip_detail_member* members;
  cuda_to_hip_detail_event* destroyed_events;
  cuda_to_hip_detail_event* events[cuda_to_hip_detail_event_chains];
} cuda_to_hip_detail_capture_table;

CUDA_TO_HIP_DETAIL_API cuda_to_hip_detail_capture_table* cuda_to_hip_detail_captures(void) {
  return (cuda_to_hip_detail_capture_table*)cuda_to_hip_detail_process_state(cuda_to_hip_detail_captures_subject,
                                                                             sizeof(cuda_to_hip_detail_capture_table));
}

CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_any_capture(void) {
  return __atomic_load_n(&cuda_to_hip_detail_captures()->count, __ATOMIC_SEQ_CST) != 0;
}

CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_lock_captures(void) {
  cuda_to_hip_detail_lock(&cuda_to_hip_detail_captures()->lock);
}

// Passes on the result of what was done under the lock.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_unlock_captures(hipError_t result) {
  cuda_to_hip_detail_unlock(&cuda_to_hip_detail_captures()->lock);
  return result;
}

CUDA_TO_HIP_DETAIL_API uintptr_t cuda_to_hip_detail_this_thread(void) {
#ifdef _WIN32
  static CUDA_TO_HIP_DETAIL_PER_THREAD char place;
  return (uintptr_t)&place;
#else
  return (uintptr_t)pthread_self();
#endif
}

// The handle that means the same in every file, whichever default stream the file has. Null is the legacy stream.
CUDA_TO_HIP_DETAIL_API hipStream_t cuda_to_hip_detail_plain_stream(hipStream_t stream) {
#ifdef HIP_API_PER_THREAD_DEFAULT_STREAM
  if (!stream) return hipStreamPerThread;
#endif
  return (uintptr_t)stream == 1 ? NULL : stream;
}

// What HIP holds of a stream's capture. `graph` is null unless that is active.
typedef struct {
  hipStreamCaptureStatus status;
  hipGraph_t graph;
  const hipGraphNode_t* nodes;
  size_t node_count;
} cuda_to_hip_detail_capture_view;

CUDA_TO_HIP_DETAIL_API cuda_to_hip_detail_capture_view cuda_to_hip_detail_view_capture(hipStream_t stream) {
  cuda_to_hip_detail_capture_view view = {hipStreamCaptureStatusNone, NULL, NULL, 0};
  unsigned long long id = 0;
  if (cuda_to_hip_detail_plain_stream(stream)) {
    (void)hipStreamGetCaptureInfo_v2(stream, &view.status, &id, &view.graph, &view.nodes, &view.node_count);
  }
  return view;
}

// Whether work that is given to a stream would go to a capture, whoever began it.
CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_is_capturing(hipStream_t stream) {
  return cuda_to_hip_detail_view_capture(stream).status != hipStreamCaptureStatusNone;
}

// The functions from here on need the lock.

CUDA_TO_HIP_DETAIL_API cuda_to_hip_detail_member* cuda_to_hip_detail_add_member(cuda_to_hip_detail_capture* capture,
                                                                                hipStream_t stream) {
  cuda_to_hip_detail_member* const member = (cuda_to_hip_detail_member*)calloc(1, sizeof *member);
  if (!member) return NULL;
  unsigned flags = 0;
  member->capture = capture;
  member->stream = cuda_to_hip_detail_plain_stream(stream);
  if (member->stream == hipStreamPerThread) {
    member->thread = cuda_to_hip_detail_this_thread();
  } else {
    (void)hipStreamGetFlags(stream, &flags);
  }
  member->is_blocking = !(flags & hipStreamNonBlocking);
  member->device = hipGetStreamDeviceId(member->stream);
  member->next = cuda_to_hip_detail_captures()->members;
  cuda_to_hip_detail_captures()->members = member;
  return member;
}

// Whether the member's handle means its stream in this thread.
CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_is_at_hand(const cuda_to_hip_detail_member* member) {
  return !member->thread || member->thread == cuda_to_hip_detail_this_thread();
}

// Null for a stream that is in none of our captures. This also notices what direct calls of HIP have done to it.
CUDA_TO_HIP_DETAIL_API cuda_to_hip_detail_member* cuda_to_hip_detail_member_of(hipStream_t stream) {
  cuda_to_hip_detail_member* const first = cuda_to_hip_detail_captures()->members;
  if (!first) return NULL;
  const cuda_to_hip_detail_capture_view view = cuda_to_hip_detail_view_capture(stream);
  if (view.status == hipStreamCaptureStatusNone) return NULL;
  cuda_to_hip_detail_capture* joined = NULL;
  for (cuda_to_hip_detail_member* member = first; member; member = member->next) {
    if (member->capture->graph == view.graph) joined = member->capture;
    if (member->stream != cuda_to_hip_detail_plain_stream(stream) || !cuda_to_hip_detail_is_at_hand(member)) continue;
    if (view.status == hipStreamCaptureStatusInvalidated) member->capture->is_broken = 1;
    return member;
  }
  return joined ? cuda_to_hip_detail_add_member(joined, stream) : NULL;
}

// The link that leads to an event's entry, or to null.
CUDA_TO_HIP_DETAIL_API cuda_to_hip_detail_event** cuda_to_hip_detail_event_link(hipEvent_t event) {
  cuda_to_hip_detail_event** link =
      &cuda_to_hip_detail_captures()->events[(uintptr_t)event % cuda_to_hip_detail_event_chains];
  while (*link && (*link)->event != event) link = &(*link)->next;
  return link;
}

CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_drop_event(cuda_to_hip_detail_event** link) {
  cuda_to_hip_detail_event* const entry = *link;
  if (!entry) return;
  *link = entry->next;
  free((void*)entry->nodes);
  free(entry);
}

// Before ROCm 7, HIP takes every event that a stream has recorded for a captured one while that stream is capturing. So
// a stream finishes its events before it enters a capture, and HIP need not be asked about them.
CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_settle_events(hipStream_t stream) {
  for (int i = 0; CUDA_TO_HIP_ROCM < 700 && i < cuda_to_hip_detail_event_chains; ++i) {
    for (cuda_to_hip_detail_event* entry = cuda_to_hip_detail_captures()->events[i]; entry; entry = entry->next) {
      if (entry->stream != stream || entry->is_captured || entry->is_done) continue;
      entry->is_done = hipEventSynchronize(entry->event) == hipSuccess;
    }
  }
}

// Also carries out the destructions that were put off while HIP's capture pointed to their streams and events.
CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_forget_capture(cuda_to_hip_detail_capture* capture) {
  cuda_to_hip_detail_capture_table* const table = cuda_to_hip_detail_captures();
  for (cuda_to_hip_detail_member **link = &table->members, *member; (member = *link);) {
    if (member->capture != capture) {
      link = &member->next;
      continue;
    }
    *link = member->next;
    if (member->is_destroyed) (void)hipStreamDestroy(member->stream);
    free(member);
  }
  for (int i = 0; i < cuda_to_hip_detail_event_chains; ++i) {
    for (cuda_to_hip_detail_event* entry = table->events[i]; entry; entry = entry->next) {
      if (entry->capture == capture) entry->capture = NULL;
      if (!table->members) entry->is_done = 0;
    }
  }
  while (!table->members && table->destroyed_events) {
    (void)hipEventDestroy(table->destroyed_events->event);
    cuda_to_hip_detail_drop_event(&table->destroyed_events);
  }
  if (capture->fork) (void)hipEventDestroy(capture->fork);
  free(capture);
  (void)__atomic_sub_fetch(&table->count, 1, __ATOMIC_SEQ_CST);
}

// Forgets the captures that a direct call of HIP has ended.
CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_forget_ended(void) {
  for (const cuda_to_hip_detail_member* member = cuda_to_hip_detail_captures()->members; member;) {
    if (member->is_origin && cuda_to_hip_detail_is_at_hand(member) &&
        !cuda_to_hip_detail_is_capturing(member->stream)) {
      cuda_to_hip_detail_forget_capture(member->capture);
      member = cuda_to_hip_detail_captures()->members;
    } else {
      member = member->next;
    }
  }
}
