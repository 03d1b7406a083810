// Marks the thread while it runs a program's host callback, so that a call of CUDA from there is caught.
#pragma once

#include "../captures/table.h"
#include "report.h"

typedef struct cuda_to_hip_detail_callback {
  hipHostFn_t function;
  hipStreamCallback_t stream_function;  // instead of `function`
  void* data;
  int runs_once;
  struct cuda_to_hip_detail_callback* next;
} cuda_to_hip_detail_callback;

// A graph and its copies may run a callback at any later time, so theirs are kept for good, each distinct one once.
// NOLINTNEXTLINE(misc-definitions-in-headers)
CUDA_TO_HIP_DETAIL_SHARED(cuda_to_hip_detail_callback* cuda_to_hip_detail_graph_callbacks = NULL)

CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_run_in_stream(hipStream_t stream, hipError_t status, void* wrapped) {
  const cuda_to_hip_detail_callback callback = *(cuda_to_hip_detail_callback*)wrapped;
  if (callback.runs_once) free(wrapped);
  cuda_to_hip_detail_in_callback = 1;
  if (callback.function) callback.function(callback.data);
  if (callback.stream_function) callback.stream_function(stream, status, callback.data);
  cuda_to_hip_detail_in_callback = 0;
}

CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_run(void* wrapped) {
  cuda_to_hip_detail_run_in_stream(NULL, hipSuccess, wrapped);
}

CUDA_TO_HIP_DETAIL_API cuda_to_hip_detail_callback* cuda_to_hip_detail_wrap(hipHostFn_t function,
                                                                            hipStreamCallback_t stream_function,
                                                                            void* data) {
  const cuda_to_hip_detail_callback callback = {function, stream_function, data, 1, NULL};
  cuda_to_hip_detail_callback* const wrapped = (cuda_to_hip_detail_callback*)malloc(sizeof callback);
  if (!wrapped) cuda_to_hip_detail_stop("there is no memory left to watch this callback");
  *wrapped = callback;
  return wrapped;
}

// The result lasts until the thread next calls this. Parameters that HIP will refuse are left as they are.
CUDA_TO_HIP_DETAIL_API const hipHostNodeParams* cuda_to_hip_detail_watch_node(const hipHostNodeParams* node) {
  static CUDA_TO_HIP_DETAIL_PER_THREAD hipHostNodeParams watched;
  if (!node || !node->fn) return node;
  cuda_to_hip_detail_lock(&cuda_to_hip_detail_checks_lock);
  cuda_to_hip_detail_callback* kept = cuda_to_hip_detail_graph_callbacks;
  while (kept && (kept->function != node->fn || kept->data != node->userData)) kept = kept->next;
  if (!kept) {
    kept = cuda_to_hip_detail_wrap(node->fn, NULL, node->userData);
    kept->runs_once = 0;
    kept->next = cuda_to_hip_detail_graph_callbacks;
    cuda_to_hip_detail_graph_callbacks = kept;
  }
  cuda_to_hip_detail_unlock(&cuda_to_hip_detail_checks_lock);
  watched.fn = cuda_to_hip_detail_run;
  watched.userData = kept;
  return &watched;
}

// The program reads back the callback that it gave.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_get_watched_node(hipGraphNode_t node, hipHostNodeParams* found) {
  CUDA_TO_HIP_DETAIL_TRY(hipGraphHostNodeGetParams(node, found));
  cuda_to_hip_detail_lock(&cuda_to_hip_detail_checks_lock);
  const cuda_to_hip_detail_callback* kept = cuda_to_hip_detail_graph_callbacks;
  while (kept && kept != found->userData) kept = kept->next;
  cuda_to_hip_detail_unlock(&cuda_to_hip_detail_checks_lock);
  if (kept) found->fn = kept->function;
  if (kept) found->userData = kept->data;
  return hipSuccess;
}

// `wrapped` is freed when it runs, which it never does if it was refused.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_free_if_refused(hipError_t result, void* wrapped) {
  if (result != hipSuccess) free(wrapped);
  return result;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_launch_watched(hipStream_t stream, hipHostFn_t function,
                                                                    void* data) {
  CUDA_TO_HIP_DETAIL_REQUIRE(function);
  if (cuda_to_hip_detail_is_capturing(stream)) {
    const hipHostNodeParams node = {function, data};
    return hipLaunchHostFunc(stream, cuda_to_hip_detail_run, cuda_to_hip_detail_watch_node(&node)->userData);
  }
  void* const wrapped = cuda_to_hip_detail_wrap(function, NULL, data);
  return cuda_to_hip_detail_free_if_refused(hipLaunchHostFunc(stream, cuda_to_hip_detail_run, wrapped), wrapped);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_add_watched(hipStream_t stream, hipStreamCallback_t function,
                                                                 void* data, unsigned flags) {
  CUDA_TO_HIP_DETAIL_REQUIRE(function);
  void* const wrapped = cuda_to_hip_detail_wrap(NULL, function, data);
  return cuda_to_hip_detail_free_if_refused(
      hipStreamAddCallback(stream, cuda_to_hip_detail_run_in_stream, wrapped, flags), wrapped);
}
