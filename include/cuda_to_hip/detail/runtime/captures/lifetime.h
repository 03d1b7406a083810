// Beginning and ending a capture. However it ends, its streams are ordinary ones again.
#pragma once

#include "rules.h"

// A blocking call that has just found no capture is about to enter HIP, which would break a new one. It needs only a
// moment to get past that point, but may then block for long, so the wait has a limit.
CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_announce_capture(void) {
  cuda_to_hip_detail_capture_table* const table = cuda_to_hip_detail_captures();
  (void)__atomic_add_fetch(&table->count, 1, __ATOMIC_SEQ_CST);
  for (int i = 0; i < 2000 && __atomic_load_n(&table->blocking_calls, __ATOMIC_SEQ_CST); ++i)
    cuda_to_hip_detail_yield();
}

// The functions up to cuda_to_hip_detail_begin_capture need the lock.

CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_is_leaf(hipGraphNode_t node) {
  size_t count = 0;
  return hipGraphNodeGetDependentNodes(node, NULL, &count) == hipSuccess && count == 0;
}

// Whether a stream has captured work that the origin does not wait for.
CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_is_unjoined(const cuda_to_hip_detail_member* origin) {
  const cuda_to_hip_detail_capture_view joined = cuda_to_hip_detail_view_capture(origin->stream);
  for (const cuda_to_hip_detail_member* member = cuda_to_hip_detail_captures()->members; member;
       member = member->next) {
    if (member == origin || member->capture != origin->capture || !cuda_to_hip_detail_is_at_hand(member)) continue;
    const cuda_to_hip_detail_capture_view fork = cuda_to_hip_detail_view_capture(member->stream);
    if (fork.status == hipStreamCaptureStatusInvalidated) origin->capture->is_broken = 1;
    for (size_t i = 0; i < fork.node_count; ++i) {
      size_t place = 0;
      while (place < joined.node_count && joined.nodes[place] != fork.nodes[i]) ++place;
      if (place == joined.node_count && cuda_to_hip_detail_is_leaf(fork.nodes[i])) return 1;
    }
  }
  return 0;
}

// HIP frees its streams only from a capture that ends well. So one that HIP has invalidated is replaced by an empty
// one, and in any other the origin first joins every leaf.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_end_in_hip(hipStream_t stream) {
  const cuda_to_hip_detail_capture_view view = cuda_to_hip_detail_view_capture(stream);
  hipGraph_t ended = NULL;
  if (view.status == hipStreamCaptureStatusInvalidated) {
    CUDA_TO_HIP_DETAIL_TRY(hipStreamBeginCapture(stream, hipStreamCaptureModeRelaxed));
    (void)hipStreamUpdateCaptureDependencies(stream, NULL, 0, hipStreamSetCaptureDependencies);
    CUDA_TO_HIP_DETAIL_TRY(hipStreamEndCapture(stream, &ended));
    return hipGraphDestroy(ended);
  }
  size_t count = 0, leaves = 0;
  CUDA_TO_HIP_DETAIL_TRY(hipGraphGetNodes(view.graph, NULL, &count));
  hipGraphNode_t* const nodes = (hipGraphNode_t*)calloc(count + 1, sizeof(hipGraphNode_t));
  if (nodes && count && hipGraphGetNodes(view.graph, nodes, &count) == hipSuccess) {
    for (size_t i = 0; i < count; ++i) {
      if (cuda_to_hip_detail_is_leaf(nodes[i])) nodes[leaves++] = nodes[i];
    }
    (void)hipStreamUpdateCaptureDependencies(stream, nodes, leaves, hipStreamAddCaptureDependencies);
  }
  free((void*)nodes);
  return hipStreamEndCapture(stream, &ended);
}

// Ends the origin's capture with a verdict. Only a success gives a graph.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_close(const cuda_to_hip_detail_member* origin, hipError_t verdict,
                                                           hipGraph_t* graph) {
  const cuda_to_hip_detail_capture capture = *origin->capture;
  const hipError_t ended = cuda_to_hip_detail_end_in_hip(origin->stream);
  cuda_to_hip_detail_forget_capture(origin->capture);
  if (verdict == hipSuccess && ended == hipSuccess && graph) {
    *graph = capture.graph;
  } else if (ended == hipSuccess && capture.owns_graph) {
    (void)hipGraphDestroy(capture.graph);
  }
  return verdict != hipSuccess ? verdict : ended;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_open(hipStream_t stream, hipGraph_t graph,
                                                          const hipGraphNode_t* dependencies, size_t count,
                                                          hipStreamCaptureMode mode) {
  if (!cuda_to_hip_detail_plain_stream(stream)) {
    CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_check_device(cuda_to_hip_detail_work));
    return hipErrorStreamCaptureUnsupported;
  }
  CUDA_TO_HIP_DETAIL_REQUIRE((unsigned)mode <= (unsigned)hipStreamCaptureModeRelaxed);
  if (cuda_to_hip_detail_is_capturing(stream)) return hipErrorIllegalState;
  stream = cuda_to_hip_detail_plain_stream(stream);
  cuda_to_hip_detail_settle_events(stream);
#if CUDA_TO_HIP_ROCM >= 602
  if (graph) {
    CUDA_TO_HIP_DETAIL_TRY(hipStreamBeginCaptureToGraph(stream, graph, count ? dependencies : NULL, NULL, count,
                                                        hipStreamCaptureModeRelaxed));
  }
#endif
  (void)dependencies, (void)count;
  if (!graph) CUDA_TO_HIP_DETAIL_TRY(hipStreamBeginCapture(stream, hipStreamCaptureModeRelaxed));
  cuda_to_hip_detail_capture* const capture = (cuda_to_hip_detail_capture*)calloc(1, sizeof *capture);
  cuda_to_hip_detail_member* const origin = capture ? cuda_to_hip_detail_add_member(capture, stream) : NULL;
  if (!origin) {
    free(capture);
    (void)cuda_to_hip_detail_end_in_hip(stream);
    return hipErrorOutOfMemory;
  }
  origin->is_origin = 1;
  capture->graph = cuda_to_hip_detail_view_capture(stream).graph;
  capture->thread = cuda_to_hip_detail_this_thread();
  capture->mode = mode;
  capture->owns_graph = !graph;
  capture->is_broken = hipEventCreateWithFlags(&capture->fork, hipEventDisableTiming) != hipSuccess ||
                       hipEventRecord(capture->fork, stream) != hipSuccess;
  return hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_finish(hipStream_t stream, hipGraph_t* graph) {
  if (!cuda_to_hip_detail_plain_stream(stream)) {
    CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_check_device(cuda_to_hip_detail_work));
  }
  if (!cuda_to_hip_detail_is_capturing(stream)) return hipErrorIllegalState;
  const cuda_to_hip_detail_member* const member = cuda_to_hip_detail_member_of(stream);
  if (!member) return hipStreamEndCapture(stream, graph);
  cuda_to_hip_detail_capture* const capture = member->capture;
  if (!member->is_origin) return cuda_to_hip_detail_break(capture, hipErrorStreamCaptureUnmatched);
  hipError_t verdict = cuda_to_hip_detail_is_unjoined(member) ? hipErrorStreamCaptureUnjoined : hipSuccess;
  if (capture->mode != hipStreamCaptureModeRelaxed && capture->thread != cuda_to_hip_detail_this_thread()) {
    verdict = hipErrorStreamCaptureWrongThread;
  }
  return cuda_to_hip_detail_close(member, capture->is_broken ? hipErrorStreamCaptureInvalidated : verdict, graph);
}

// Without a graph, the capture makes its own.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_begin_capture(hipStream_t stream, hipGraph_t graph,
                                                                   const hipGraphNode_t* dependencies, size_t count,
                                                                   hipStreamCaptureMode mode) {
  cuda_to_hip_detail_announce_capture();
  cuda_to_hip_detail_lock_captures();
  cuda_to_hip_detail_forget_ended();
  const hipError_t result = cuda_to_hip_detail_open(stream, graph, dependencies, count, mode);
  if (result != hipSuccess) (void)__atomic_sub_fetch(&cuda_to_hip_detail_captures()->count, 1, __ATOMIC_SEQ_CST);
  return cuda_to_hip_detail_unlock_captures(result);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_begin_capture_to_graph(hipStream_t stream, hipGraph_t graph,
                                                                            const hipGraphNode_t* dependencies,
                                                                            size_t count, hipStreamCaptureMode mode) {
  CUDA_TO_HIP_DETAIL_REQUIRE(graph && (dependencies || count == 0));
  return cuda_to_hip_detail_begin_capture(stream, graph, dependencies, count, mode);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_end_capture(hipStream_t stream, hipGraph_t* graph) {
  if (graph) *graph = NULL;
  cuda_to_hip_detail_lock_captures();
  return cuda_to_hip_detail_unlock_captures(cuda_to_hip_detail_finish(stream, graph));
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_capture_status(hipStream_t stream,
                                                                    hipStreamCaptureStatus* status) {
  CUDA_TO_HIP_DETAIL_REQUIRE(status);
  cuda_to_hip_detail_lock_captures();
  const cuda_to_hip_detail_member* const member = cuda_to_hip_detail_member_of(stream);
  if (!member) {
    (void)cuda_to_hip_detail_unlock_captures(hipSuccess);
    return hipStreamIsCapturing(stream, status);
  }
  *status = member->capture->is_broken ? hipStreamCaptureStatusInvalidated : hipStreamCaptureStatusActive;
  return cuda_to_hip_detail_unlock_captures(hipSuccess);
}

// Destroying the origin discards its capture. Any other member stays until the capture ends.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_destroy_stream(hipStream_t stream) {
  if (!cuda_to_hip_detail_any_capture() || (uintptr_t)stream <= (uintptr_t)hipStreamPerThread) {
    return hipStreamDestroy(stream);
  }
  cuda_to_hip_detail_lock_captures();
  cuda_to_hip_detail_member* const member = cuda_to_hip_detail_member_of(stream);
  if (member && !member->is_origin) {
    member->is_destroyed = 1;
    return cuda_to_hip_detail_unlock_captures(hipSuccess);
  }
  CUDA_TO_HIP_DETAIL_TRY(
      cuda_to_hip_detail_unlock_captures(member ? cuda_to_hip_detail_close(member, hipSuccess, NULL) : hipSuccess));
  return hipStreamDestroy(stream);
}

// A reset ends the current device's captures, and frees its events.
CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_reset_captures(void) {
  int device = -1;
  (void)hipGetDevice(&device);
  cuda_to_hip_detail_capture_table* const table = cuda_to_hip_detail_captures();
  cuda_to_hip_detail_lock_captures();
  for (const cuda_to_hip_detail_member* member = table->members; member;) {
    if (member->is_origin && member->device == device) {
      (void)cuda_to_hip_detail_close(member, hipSuccess, NULL);
      member = table->members;
    } else {
      member = member->next;
    }
  }
  for (int i = 0; i < cuda_to_hip_detail_event_chains; ++i) {
    for (cuda_to_hip_detail_event** link = &table->events[i]; *link;) {
      if ((*link)->device == device) {
        cuda_to_hip_detail_drop_event(link);
      } else {
        link = &(*link)->next;
      }
    }
  }
  (void)cuda_to_hip_detail_unlock_captures(hipSuccess);
}
