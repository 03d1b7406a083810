// Private copies of graphs, for the executable graphs that cannot be made from the original.
//
// Rewiring a node with thousands of edges takes HIP time in proportion to their square, so such a graph is built again
// as a chain. And updating a 2-D memset needs nodes that outlive the original.
#pragma once

#include "../captures/table.h"
#include "order.h"

// `graph` is what HIP is given, and `clone` keeps the original's user objects. `nodes` are `graph`'s in the order that
// they run, and `originals` finds a place in that order by the original's handle. Both follow in the same allocation.
typedef struct cuda_to_hip_detail_graph_copy {
  struct cuda_to_hip_detail_graph_copy* next;
  hipGraphExec_t executable;
  hipGraph_t graph, clone;
  hipPitchedPtr decoy;
  size_t count;
  hipGraphNode_t* nodes;
  cuda_to_hip_detail_placed_node* originals;
} cuda_to_hip_detail_graph_copy;

CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_free_copy(cuda_to_hip_detail_graph_copy* copy) {
  if (!copy) return;
  if (copy->graph && copy->graph != copy->clone) (void)hipGraphDestroy(copy->graph);
  if (copy->clone) (void)hipGraphDestroy(copy->clone);
  if (copy->decoy.ptr) (void)hipFree(copy->decoy.ptr);
  free(copy);
}

CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_is_of_type(hipGraphNode_t node, hipGraphNodeType wanted) {
  hipGraphNodeType type;
  return hipGraphNodeGetType(node, &type) == hipSuccess && type == wanted;
}

CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_is_memset(hipGraphNode_t node, hipMemsetParams* found) {
  return cuda_to_hip_detail_is_of_type(node, hipGraphNodeTypeMemset) &&
         hipGraphMemsetNodeGetParams(node, found) == hipSuccess;
}

CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_is_2d_memset(hipGraphNode_t node, hipMemsetParams* found) {
  return cuda_to_hip_detail_is_memset(node, found) && found->height > 1;
}

// Adds a node's twin behind `last`, if HIP's queries tell all there is to know of it. They do not for a copy, for a
// module's kernel, or for a cooperative launch that was captured.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_add_twin(hipGraphNode_t* twin, hipGraph_t graph,
                                                              const hipGraphNode_t* last, hipGraphNode_t node) {
  const size_t count = last ? 1 : 0;
  hipGraphNodeType type;
  CUDA_TO_HIP_DETAIL_TRY(hipGraphNodeGetType(node, &type));
  if (type == hipGraphNodeTypeEmpty) return hipGraphAddEmptyNode(twin, graph, last, count);
  if (type == hipGraphNodeTypeHost) {
    hipHostNodeParams host;
    CUDA_TO_HIP_DETAIL_TRY(hipGraphHostNodeGetParams(node, &host));
    return hipGraphAddHostNode(twin, graph, last, count, &host);
  }
  if (type == hipGraphNodeTypeMemset) {
    hipMemsetParams fill;
    CUDA_TO_HIP_DETAIL_TRY(hipGraphMemsetNodeGetParams(node, &fill));
    return hipGraphAddMemsetNode(twin, graph, last, count, &fill);
  }
  CUDA_TO_HIP_DETAIL_REQUIRE(type == hipGraphNodeTypeKernel &&
                             !__atomic_load_n(&cuda_to_hip_detail_captures()->had_cooperative, __ATOMIC_RELAXED));
  hipKernelNodeParams kernel;
  hipFuncAttributes attributes;
  CUDA_TO_HIP_DETAIL_TRY(hipGraphKernelNodeGetParams(node, &kernel));
  CUDA_TO_HIP_DETAIL_TRY(hipFuncGetAttributes(&attributes, kernel.func));
  CUDA_TO_HIP_DETAIL_TRY(hipGraphAddKernelNode(twin, graph, last, count, &kernel));
  hipKernelNodeAttrValue value;
  memset(&value, 0, sizeof value);
  CUDA_TO_HIP_DETAIL_TRY(hipGraphKernelNodeGetAttribute(node, hipKernelNodeAttributeCooperative, &value));
  return value.cooperative ? hipGraphKernelNodeSetAttribute(*twin, hipKernelNodeAttributeCooperative, &value)
                           : hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_rebuild(cuda_to_hip_detail_graph_copy* copy,
                                                             const cuda_to_hip_detail_chain* original) {
  CUDA_TO_HIP_DETAIL_TRY(hipGraphCreate(&copy->graph, 0));
  hipError_t result = hipSuccess;
  for (size_t i = 0; i < copy->count && result == hipSuccess; ++i) {
    result =
        cuda_to_hip_detail_add_twin(&copy->nodes[i], copy->graph, i ? &copy->nodes[i - 1] : NULL, original->nodes[i]);
  }
  if (result != hipSuccess) (void)hipGraphDestroy(copy->graph);
  return result;
}

// A clone has the original's shape, so its nodes come in the same order.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_fill_copy(cuda_to_hip_detail_graph_copy* copy,
                                                               const cuda_to_hip_detail_chain* original, int has_hub) {
  CUDA_TO_HIP_DETAIL_TRY(hipGraphClone(&copy->clone, original->graph));
  cuda_to_hip_detail_index_nodes(copy->originals, original->nodes, copy->count);
  if (has_hub && cuda_to_hip_detail_rebuild(copy, original) == hipSuccess) return hipSuccess;
  copy->graph = copy->clone;
  cuda_to_hip_detail_chain* chain = NULL;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_read_chain(&chain, copy->clone));
  if (chain) memcpy((void*)copy->nodes, (const void*)chain->nodes, copy->count * sizeof(hipGraphNode_t));
  free(chain);
  return hipSuccess;
}

// `*made` stays null for a graph that needs no copy, and for one that allocates memory, which cannot be cloned.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_copy_if_needed(cuda_to_hip_detail_graph_copy** made,
                                                                    hipGraph_t graph) {
  cuda_to_hip_detail_chain* chain = NULL;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_read_chain(&chain, graph));
  const size_t count = chain ? chain->node_count : 0, many_edges = 1024;
  int has_hub = 0, has_2d_memset = 0, allocates = 0;
  for (size_t i = 0; i < count; ++i) {
    size_t before = 0, after = 0;
    hipGraphNodeType type = hipGraphNodeTypeEmpty;
    hipMemsetParams fill;
    (void)hipGraphNodeGetType(chain->nodes[i], &type);
    (void)hipGraphNodeGetDependencies(chain->nodes[i], NULL, &before);
    (void)hipGraphNodeGetDependentNodes(chain->nodes[i], NULL, &after);
    has_hub |= before + after > many_edges;
    has_2d_memset |= type == hipGraphNodeTypeMemset && cuda_to_hip_detail_is_2d_memset(chain->nodes[i], &fill);
    allocates |= type == hipGraphNodeTypeMemAlloc || type == hipGraphNodeTypeMemFree;
  }
  hipError_t result = hipSuccess;
  if ((has_hub || has_2d_memset) && !allocates) {
    cuda_to_hip_detail_graph_copy* const copy = *made = (cuda_to_hip_detail_graph_copy*)calloc(
        1, sizeof *copy + count * (sizeof(hipGraphNode_t) + sizeof(cuda_to_hip_detail_placed_node)));
    if (copy) {
      copy->count = count;
      copy->nodes = (hipGraphNode_t*)(copy + 1);
      copy->originals = (cuda_to_hip_detail_placed_node*)(copy->nodes + count);
    }
    result = copy ? cuda_to_hip_detail_fill_copy(copy, chain, has_hub) : hipErrorOutOfMemory;
  }
  free(chain);
  return result;
}
