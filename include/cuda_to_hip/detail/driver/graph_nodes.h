// The driver's calls that add and change a graph's nodes, in terms of the general ones.
#pragma once

#include "../runtime/graph_nodes.h"
#include "functions.h"
#include "graphs.h"

CUDA_TO_HIP_DETAIL_API hipError_t
cuda_to_hip_detail_driver_graph_add_kernel_node(CUgraphNode* graph_node, CUgraph graph, const CUgraphNode* dependencies,
                                                size_t num_dependencies, const CUDA_KERNEL_NODE_PARAMS* node_params) {
  return cuda_to_hip_detail_function_node(cuda_to_hip_detail_adding(graph_node, graph, dependencies, num_dependencies),
                                          node_params);
}

CUDA_TO_HIP_DETAIL_API hipError_t
cuda_to_hip_detail_driver_graph_add_memset_node(CUgraphNode* graph_node, CUgraph graph, const CUgraphNode* dependencies,
                                                size_t num_dependencies, const CUDA_MEMSET_NODE_PARAMS* memset_params) {
  return cuda_to_hip_detail_fill_node(cuda_to_hip_detail_adding(graph_node, graph, dependencies, num_dependencies),
                                      memset_params);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_graph_exec_kernel_node_set_params(
    CUgraphExec graph_exec, CUgraphNode node, const CUDA_KERNEL_NODE_PARAMS* node_params) {
  return cuda_to_hip_detail_function_node(cuda_to_hip_detail_updating(graph_exec, node), node_params);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_graph_exec_memset_node_set_params(
    CUgraphExec graph_exec, CUgraphNode node, const CUDA_MEMSET_NODE_PARAMS* memset_params) {
  return cuda_to_hip_detail_fill_node(cuda_to_hip_detail_updating(graph_exec, node), memset_params);
}

CUDA_TO_HIP_DETAIL_API hipError_t
cuda_to_hip_detail_driver_graph_kernel_node_set_params(CUgraphNode node, const CUDA_KERNEL_NODE_PARAMS* node_params) {
  return cuda_to_hip_detail_function_node(cuda_to_hip_detail_setting(node), node_params);
}

CUDA_TO_HIP_DETAIL_API hipError_t
cuda_to_hip_detail_driver_graph_memset_node_set_params(CUgraphNode node, const CUDA_MEMSET_NODE_PARAMS* node_params) {
  return cuda_to_hip_detail_fill_node(cuda_to_hip_detail_setting(node), node_params);
}
