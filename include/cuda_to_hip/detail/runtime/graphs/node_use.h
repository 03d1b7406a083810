// The three things that are done with a node's parameters, as one.
#pragma once

#include "../../hip/api.h"

// What is done with a node's parameters: added to `graph`, set in `executable`, or else set in the node itself.
typedef struct {
  hipGraphNode_t* added;
  hipGraph_t graph;
  const hipGraphNode_t* dependencies;
  size_t dependency_count;
  hipGraphExec_t executable;
  hipGraphNode_t node;
} cuda_to_hip_detail_node_use;

CUDA_TO_HIP_DETAIL_API cuda_to_hip_detail_node_use cuda_to_hip_detail_adding(hipGraphNode_t* added, hipGraph_t graph,
                                                                             const hipGraphNode_t* dependencies,
                                                                             size_t count) {
  const cuda_to_hip_detail_node_use use = {added, graph, dependencies, count, NULL, NULL};
  return use;
}

CUDA_TO_HIP_DETAIL_API cuda_to_hip_detail_node_use cuda_to_hip_detail_setting(hipGraphNode_t node) {
  const cuda_to_hip_detail_node_use use = {NULL, NULL, NULL, 0, NULL, node};
  return use;
}

// Without an executable graph the use names nothing, which HIP refuses.
CUDA_TO_HIP_DETAIL_API cuda_to_hip_detail_node_use cuda_to_hip_detail_updating(hipGraphExec_t executable,
                                                                               hipGraphNode_t node) {
  const cuda_to_hip_detail_node_use use = {NULL, NULL, NULL, 0, executable, executable ? node : NULL};
  return use;
}

#define CUDA_TO_HIP_DETAIL_USE_NODE(Kind, use, parameters)                                                         \
  ((use).graph                                                                                                     \
       ? hipGraphAdd##Kind##Node((use).added, (use).graph, (use).dependencies, (use).dependency_count, parameters) \
   : (use).executable ? hipGraphExec##Kind##NodeSetParams((use).executable, (use).node, parameters)                \
                      : hipGraph##Kind##NodeSetParams((use).node, parameters))
