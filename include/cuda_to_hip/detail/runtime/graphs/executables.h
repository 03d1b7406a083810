// Making, updating and destroying executable graphs.
#pragma once

#include "copies.h"
#include "deep_stack.h"

// The executable graphs that were made from copies.
typedef struct {
  int lock;
  cuda_to_hip_detail_graph_copy* copies;
} cuda_to_hip_detail_executable_table;

CUDA_TO_HIP_DETAIL_API cuda_to_hip_detail_executable_table* cuda_to_hip_detail_executables(void) {
  return (cuda_to_hip_detail_executable_table*)cuda_to_hip_detail_process_state(
      cuda_to_hip_detail_executables_subject, sizeof(cuda_to_hip_detail_executable_table));
}

// Null if there is none. One that is `taken` leaves the table.
CUDA_TO_HIP_DETAIL_API cuda_to_hip_detail_graph_copy* cuda_to_hip_detail_copy_of(hipGraphExec_t executable, int taken) {
  cuda_to_hip_detail_executable_table* const table = cuda_to_hip_detail_executables();
  cuda_to_hip_detail_lock(&table->lock);
  cuda_to_hip_detail_graph_copy** link = &table->copies;
  while (*link && (*link)->executable != executable) link = &(*link)->next;
  cuda_to_hip_detail_graph_copy* const copy = *link;
  if (copy && taken) *link = copy->next;
  cuda_to_hip_detail_unlock(&table->lock);
  return copy;
}

// The handle by which HIP's executable graph knows one of the program's nodes.
CUDA_TO_HIP_DETAIL_API hipGraphNode_t cuda_to_hip_detail_node_in(hipGraphExec_t executable, hipGraphNode_t node) {
  const cuda_to_hip_detail_graph_copy* const copy = cuda_to_hip_detail_copy_of(executable, 0);
  const size_t place = copy ? cuda_to_hip_detail_place_of(node, copy->originals, copy->count) : 0;
  return copy && place < copy->count ? copy->nodes[place] : node;
}

typedef struct {
  hipGraphExec_t* executable;
  hipGraph_t graph;
  unsigned long long flags;
} cuda_to_hip_detail_instantiation;

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_instantiate_in_hip(void* data) {
  const cuda_to_hip_detail_instantiation* const given = (const cuda_to_hip_detail_instantiation*)data;
  return hipGraphInstantiateWithFlags(given->executable, given->graph, given->flags);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_instantiate_in_order(hipGraphExec_t* executable, hipGraph_t graph,
                                                                          unsigned long long flags) {
  cuda_to_hip_detail_graph_copy* copy = NULL;
  cuda_to_hip_detail_chain* chains = NULL;
  size_t depth = 0;
  hipError_t result = cuda_to_hip_detail_copy_if_needed(&copy, graph);
  cuda_to_hip_detail_instantiation instantiation = {executable, copy ? copy->graph : graph, flags};
  if (result == hipSuccess) result = cuda_to_hip_detail_make_chains(instantiation.graph, &chains);
  for (const cuda_to_hip_detail_chain* chain = chains; chain; chain = chain->earlier) depth += chain->node_count;
  if (result == hipSuccess) {
    result = cuda_to_hip_detail_with_stack_for(depth, cuda_to_hip_detail_instantiate_in_hip, &instantiation);
  }
  result = cuda_to_hip_detail_undo_chains(chains, result);
  // A direct call of HIP may have destroyed an earlier one that had this address.
  cuda_to_hip_detail_free_copy(result == hipSuccess ? cuda_to_hip_detail_copy_of(*executable, 1) : copy);
  if (result != hipSuccess || !copy) return result;
  cuda_to_hip_detail_executable_table* const table = cuda_to_hip_detail_executables();
  copy->executable = *executable;
  cuda_to_hip_detail_lock(&table->lock);
  copy->next = table->copies;
  table->copies = copy;
  cuda_to_hip_detail_unlock(&table->lock);
  return hipSuccess;
}

// HIP names no node, and writes no log.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_instantiate_with_log(hipGraphExec_t* executable, hipGraph_t graph,
                                                                          hipGraphNode_t* failed, char* log,
                                                                          size_t size) {
  if (failed) *failed = NULL;
  if (log && size) *log = '\0';
  return cuda_to_hip_detail_instantiate_in_order(executable, graph, 0);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_destroy_executable(hipGraphExec_t executable) {
  cuda_to_hip_detail_graph_copy* const copy = cuda_to_hip_detail_copy_of(executable, 1);
  const hipError_t result = hipGraphExecDestroy(executable);
  cuda_to_hip_detail_free_copy(copy);
  return result;
}

// Aims a 2-D memset at pitched memory that is large enough for it, and that nothing else uses.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_aim_at_decoy(hipGraphNode_t node, hipMemsetParams fill,
                                                                  const hipPitchedPtr* decoy) {
  fill.dst = decoy->ptr;
  fill.pitch = decoy->pitch;
  return hipGraphMemsetNodeSetParams(node, &fill);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_grow_decoy(hipPitchedPtr* decoy, const hipMemsetParams* fills,
                                                                size_t count) {
  hipExtent extent = make_hipExtent(decoy->xsize, decoy->ysize, 1);
  for (size_t i = 0; i < count; ++i) {
    const size_t width = fills[i].width * fills[i].elementSize;
    if (extent.width < width) extent.width = width;
    if (extent.height < fills[i].height) extent.height = fills[i].height;
  }
  if (extent.width == decoy->xsize && extent.height == decoy->ysize) return hipSuccess;
  if (decoy->ptr) (void)hipFree(decoy->ptr);
  memset(decoy, 0, sizeof *decoy);
  return (hipMalloc3D)(decoy, extent);
}

// HIP's update of a whole graph takes a 2-D memset only if its memory was allocated with a pitch, while its update of
// one node takes any. So the first is given a decoy, and the second then sets the real target.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_update_by_decoy(cuda_to_hip_detail_graph_copy* old,
                                                                     const cuda_to_hip_detail_graph_copy* fresh,
                                                                     hipGraphNode_t* failed,
                                                                     hipGraphExecUpdateResult* verdict) {
  hipMemsetParams* const fills = (hipMemsetParams*)calloc(fresh->count, sizeof *fills);
  if (!fills) return hipErrorOutOfMemory;
  for (size_t i = 0; i < fresh->count; ++i) {
    hipMemsetParams before, after;
    if (cuda_to_hip_detail_is_2d_memset(old->nodes[i], &before) &&
        cuda_to_hip_detail_is_2d_memset(fresh->nodes[i], &after)) {
      fills[i] = after;
    }
  }
  hipError_t result = cuda_to_hip_detail_grow_decoy(&old->decoy, fills, fresh->count);
  for (size_t i = 0; i < fresh->count && result == hipSuccess; ++i) {
    if (fills[i].height) result = cuda_to_hip_detail_aim_at_decoy(fresh->nodes[i], fills[i], &old->decoy);
  }
  if (result == hipSuccess) result = hipGraphExecUpdate(old->executable, fresh->graph, failed, verdict);
  for (size_t i = 0; i < fresh->count; ++i) {
    if (!fills[i].height) continue;
    const hipError_t aimed = hipGraphExecMemsetNodeSetParams(old->executable, old->nodes[i], &fills[i]);
    if (result == hipSuccess) result = aimed;
  }
  free(fills);
  return result;
}

// The program's node that one of a copy's stands for.
CUDA_TO_HIP_DETAIL_API hipGraphNode_t cuda_to_hip_detail_original_of(const cuda_to_hip_detail_graph_copy* copy,
                                                                     hipGraphNode_t node) {
  for (size_t i = 0; copy && node && i < copy->count; ++i) {
    if (copy->nodes[copy->originals[i].place] == node) return copy->originals[i].node;
  }
  return node;
}

// HIP's updates report success for the children of the graph that they are given, which go on with their old arguments.
// So these two refuse a graph that makes more than one chain.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_update_in_order(hipGraphExec_t executable, hipGraph_t graph,
                                                                     hipGraphNode_t* failed,
                                                                     hipGraphExecUpdateResult* verdict) {
  CUDA_TO_HIP_DETAIL_REQUIRE(failed && verdict);
  *failed = NULL;
  *verdict = hipGraphExecUpdateError;
  cuda_to_hip_detail_graph_copy *fresh = NULL, *const old = cuda_to_hip_detail_copy_of(executable, 0);
  cuda_to_hip_detail_chain* chains = NULL;
  hipError_t result = cuda_to_hip_detail_copy_if_needed(&fresh, graph);
  if (fresh) graph = fresh->graph;
  if (result == hipSuccess) result = cuda_to_hip_detail_make_chains(graph, &chains);
  if (result == hipSuccess && chains && chains->earlier) {
    *verdict = hipGraphExecUpdateErrorNotSupported;
    result = hipErrorGraphExecUpdateFailure;
  }
  if (result == hipSuccess) result = hipGraphExecUpdate(executable, graph, failed, verdict);
  hipMemsetParams fill;
  if (*verdict == hipGraphExecUpdateErrorParametersChanged && old && fresh && old->count == fresh->count &&
      cuda_to_hip_detail_is_2d_memset(*failed, &fill)) {
    *failed = NULL;
    result = cuda_to_hip_detail_update_by_decoy(old, fresh, failed, verdict);
  }
  result = cuda_to_hip_detail_undo_chains(chains, result);
  *failed = cuda_to_hip_detail_original_of(fresh, *failed);
  cuda_to_hip_detail_free_copy(fresh);
  return result;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_update_child(hipGraphExec_t executable, hipGraphNode_t node,
                                                                  hipGraph_t child) {
  cuda_to_hip_detail_chain* chains = NULL;
  hipError_t result = cuda_to_hip_detail_make_chains(child, &chains);
  if (result == hipSuccess && chains && chains->earlier) result = hipErrorNotSupported;
  if (result == hipSuccess) result = hipGraphExecChildGraphNodeSetParams(executable, node, child);
  return cuda_to_hip_detail_undo_chains(chains, result);
}

// Frees the decoys before a reset does.
CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_reset_executables(void) {
  cuda_to_hip_detail_executable_table* const table = cuda_to_hip_detail_executables();
  cuda_to_hip_detail_lock(&table->lock);
  for (cuda_to_hip_detail_graph_copy* copy = table->copies; copy; copy = copy->next) {
    if (copy->decoy.ptr) (void)hipFree(copy->decoy.ptr);
    memset(&copy->decoy, 0, sizeof copy->decoy);
  }
  cuda_to_hip_detail_unlock(&table->lock);
}
