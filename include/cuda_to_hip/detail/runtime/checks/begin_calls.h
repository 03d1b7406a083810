// From here to end_calls.h, our own calls of HIP go through the checks and the filling of fresh memory. The host API is
// written once, and pays nothing when both are off. No include guard.
#if defined(CUDA_TO_HIP_CHECKED) || defined(CUDA_TO_HIP_ZERO_ALLOCATIONS)
#include "fresh_memory.h"
#endif

#ifdef CUDA_TO_HIP_CHECKED
#include "callbacks.h"
#include "handles.h"

#define hipDeviceReset cuda_to_hip_detail_checked_reset
#define hipStreamDestroy cuda_to_hip_detail_destroy_stream_once
#define hipEventDestroy cuda_to_hip_detail_destroy_event_once
#define hipGraphAddHostNode(node, graph, after, count, given) \
  hipGraphAddHostNode(node, graph, after, count, cuda_to_hip_detail_watch_node(given))
#define hipGraphHostNodeSetParams(node, given) hipGraphHostNodeSetParams(node, cuda_to_hip_detail_watch_node(given))
#define hipGraphExecHostNodeSetParams(graph, node, given) \
  hipGraphExecHostNodeSetParams(graph, node, cuda_to_hip_detail_watch_node(given))
#define hipGraphHostNodeGetParams cuda_to_hip_detail_get_watched_node

// With a per-thread default stream, HIP has macros of these names.
#pragma push_macro("hipLaunchHostFunc")
#undef hipLaunchHostFunc
#define hipLaunchHostFunc cuda_to_hip_detail_launch_watched
#pragma push_macro("hipStreamAddCallback")
#undef hipStreamAddCallback
#define hipStreamAddCallback cuda_to_hip_detail_add_watched
#endif

#ifdef CUDA_TO_HIP_DETAIL_FRESH_BYTE
#define hipMalloc(memory, bytes) cuda_to_hip_detail_fresh_on_device(hipMalloc(memory, bytes), memory, bytes)
#define hipMallocPitch(memory, pitch, width, rows) \
  cuda_to_hip_detail_fresh_rows(hipMallocPitch(memory, pitch, width, rows), memory, pitch, rows)
#define hipMemAllocPitch(memory, pitch, width, rows, element) \
  cuda_to_hip_detail_fresh_rows(hipMemAllocPitch(memory, pitch, width, rows, element), memory, pitch, rows)
#define hipMalloc3D(box, extent) cuda_to_hip_detail_fresh_box(hipMalloc3D(box, extent), box, extent)
#define hipMallocManaged(memory, bytes, flags) \
  cuda_to_hip_detail_fresh_on_host(hipMallocManaged(memory, bytes, flags), memory, bytes)
#define hipHostMalloc(memory, bytes, flags) \
  cuda_to_hip_detail_fresh_on_host(hipHostMalloc(memory, bytes, flags), memory, bytes)
#define hipMallocAsync(memory, bytes, stream) \
  cuda_to_hip_detail_fresh_in_stream(hipMallocAsync(memory, bytes, stream), memory, bytes, stream)
#define hipMallocFromPoolAsync(memory, bytes, pool, stream) \
  cuda_to_hip_detail_fresh_in_stream(hipMallocFromPoolAsync(memory, bytes, pool, stream), memory, bytes, stream)
#endif
