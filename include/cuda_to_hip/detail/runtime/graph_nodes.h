// The runtime's calls that add, change and list a graph's nodes, in terms of the general ones.
#pragma once

#include "graphs.h"

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_graph_add_kernel_node(
    cudaGraphNode_t* graph_node, cudaGraph_t graph, const cudaGraphNode_t* dependencies, size_t num_dependencies,
    const struct cudaKernelNodeParams* node_params) {
  return cuda_to_hip_detail_kernel_node(cuda_to_hip_detail_adding(graph_node, graph, dependencies, num_dependencies),
                                        node_params, 0);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_graph_add_memset_node(
    cudaGraphNode_t* graph_node, cudaGraph_t graph, const cudaGraphNode_t* dependencies, size_t num_dependencies,
    const struct cudaMemsetParams* memset_params) {
  return cuda_to_hip_detail_memset_node(cuda_to_hip_detail_adding(graph_node, graph, dependencies, num_dependencies),
                                        memset_params);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_graph_exec_kernel_node_set_params(
    cudaGraphExec_t graph_exec, cudaGraphNode_t node, const struct cudaKernelNodeParams* node_params) {
  return cuda_to_hip_detail_kernel_node(cuda_to_hip_detail_updating(graph_exec, node), node_params, 0);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_graph_exec_memset_node_set_params(
    cudaGraphExec_t graph_exec, cudaGraphNode_t node, const struct cudaMemsetParams* node_params) {
  return cuda_to_hip_detail_memset_node(cuda_to_hip_detail_updating(graph_exec, node), node_params);
}

#if CUDA_TO_HIP_ROCM >= 602
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_check_node(const struct cudaGraphNodeParams* node_params) {
  CUDA_TO_HIP_DETAIL_REQUIRE(node_params);
  if (node_params->type != hipGraphNodeTypeKernel) return hipSuccess;
  const hipKernelNodeParams* const kernel = &node_params->kernel;
  return cuda_to_hip_detail_check_launch(kernel->func, 0, kernel->gridDim, kernel->blockDim, kernel->sharedMemBytes);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_graph_add_node(cudaGraphNode_t* graph_node, cudaGraph_t graph,
                                                                    const cudaGraphNode_t* dependencies,
                                                                    size_t num_dependencies,
                                                                    struct cudaGraphNodeParams* node_params) {
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_check_node(node_params));
  if (node_params->type != hipGraphNodeTypeMemset)
    return hipGraphAddNode(graph_node, graph, dependencies, num_dependencies, node_params);
  return cuda_to_hip_detail_use_memset(cuda_to_hip_detail_adding(graph_node, graph, dependencies, num_dependencies),
                                       node_params->memset);
}
#endif

#if CUDA_TO_HIP_ROCM >= 603
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_graph_node_set_params(cudaGraphNode_t node,
                                                                           struct cudaGraphNodeParams* node_params) {
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_check_node(node_params));
  if (node_params->type != hipGraphNodeTypeMemset) return hipGraphNodeSetParams(node, node_params);
  return cuda_to_hip_detail_use_memset(cuda_to_hip_detail_setting(node), node_params->memset);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_graph_exec_node_set_params(
    cudaGraphExec_t graph_exec, cudaGraphNode_t node, struct cudaGraphNodeParams* node_params) {
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_check_node(node_params));
  if (node_params->type == hipGraphNodeTypeMemset)
    return cuda_to_hip_detail_use_memset(cuda_to_hip_detail_updating(graph_exec, node), node_params->memset);
  if (node_params->type == hipGraphNodeTypeGraph)
    return cuda_to_hip_detail_update_child(graph_exec, node, node_params->graph.graph);
  return hipGraphExecNodeSetParams(graph_exec, node, node_params);
}
#endif

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_graph_get_edges(cudaGraph_t graph, cudaGraphNode_t* from,
                                                                     cudaGraphNode_t* to, cudaGraphEdgeData* edge_data,
                                                                     size_t* num_edges) {
  return cuda_to_hip_detail_plain_edges(hipGraphGetEdges(graph, from, to, num_edges), edge_data, num_edges);
}

CUDA_TO_HIP_DETAIL_API hipError_t
cuda_to_hip_detail_graph_kernel_node_set_params(cudaGraphNode_t node, const struct cudaKernelNodeParams* node_params) {
  return cuda_to_hip_detail_kernel_node(cuda_to_hip_detail_setting(node), node_params, 0);
}

CUDA_TO_HIP_DETAIL_API hipError_t
cuda_to_hip_detail_graph_memset_node_set_params(cudaGraphNode_t node, const struct cudaMemsetParams* node_params) {
  return cuda_to_hip_detail_memset_node(cuda_to_hip_detail_setting(node), node_params);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_graph_node_get_dependencies(cudaGraphNode_t node,
                                                                                 cudaGraphNode_t* dependencies,
                                                                                 cudaGraphEdgeData* edge_data,
                                                                                 size_t* num_dependencies) {
  return cuda_to_hip_detail_plain_edges(hipGraphNodeGetDependencies(node, dependencies, num_dependencies), edge_data,
                                        num_dependencies);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_graph_node_get_dependent_nodes(cudaGraphNode_t node,
                                                                                    cudaGraphNode_t* dependent_nodes,
                                                                                    cudaGraphEdgeData* edge_data,
                                                                                    size_t* num_dependent_nodes) {
  return cuda_to_hip_detail_plain_edges(hipGraphNodeGetDependentNodes(node, dependent_nodes, num_dependent_nodes),
                                        edge_data, num_dependent_nodes);
}

// ROCm 7 runs neighbouring nodes as a batch, and leaves out the first of a batch instead of the one that is named.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_enable_node(hipGraphExec_t executable, hipGraphNode_t node,
                                                                 unsigned is_enabled) {
  if (is_enabled || CUDA_TO_HIP_ROCM < 700) return hipGraphNodeSetEnabled(executable, node, is_enabled);
  (void)fputs("CudaToHip: ROCm 7 would switch off the wrong node of a graph. Instantiate one without the node.\n",
              stderr);
  return hipErrorNotSupported;
}
