// Graph calls whose structs or arguments differ from HIP's.
#pragma once

#include "captures/lifetime.h"
#include "graphs/memset_nodes.h"
#include "launch_limits.h"
#include "structs.h"

// HIP takes any node for the kind that a call names.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_require_node(hipGraphNode_t node, hipGraphNodeType wanted) {
  hipGraphNodeType type;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_node_type(node, &type));
  return type == wanted ? hipSuccess : hipErrorInvalidValue;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_kernel_node(cuda_to_hip_detail_node_use use,
                                                                 const cudaKernelNodeParams* cuda, int is_function) {
  CUDA_TO_HIP_DETAIL_REQUIRE(cuda);
  CUDA_TO_HIP_DETAIL_TRY(
      cuda_to_hip_detail_check_launch(cuda->func, is_function, cuda->gridDim, cuda->blockDim, cuda->sharedMemBytes));
  const hipKernelNodeParams hip = {cuda->blockDim, cuda->extra,        cuda->func,
                                   cuda->gridDim,  cuda->kernelParams, cuda->sharedMemBytes};
  return CUDA_TO_HIP_DETAIL_USE_NODE(Kernel, use, &hip);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_get_kernel_node(hipGraphNode_t node, cudaKernelNodeParams* cuda) {
  CUDA_TO_HIP_DETAIL_REQUIRE(cuda);
  hipKernelNodeParams hip;
  CUDA_TO_HIP_DETAIL_TRY(hipGraphKernelNodeGetParams(node, &hip));
  const cudaKernelNodeParams found = {hip.func,           hip.gridDim,      hip.blockDim,
                                      hip.sharedMemBytes, hip.kernelParams, hip.extra};
  *cuda = found;
  return hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_memset_node(cuda_to_hip_detail_node_use use,
                                                                 const cudaMemsetParams* cuda) {
  CUDA_TO_HIP_DETAIL_REQUIRE(cuda);
  const hipMemsetParams hip = {cuda->dst, cuda->elementSize, cuda->height, cuda->pitch, cuda->value, cuda->width};
  return cuda_to_hip_detail_use_memset(use, hip);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_get_memset_node(hipGraphNode_t node, cudaMemsetParams* cuda) {
  CUDA_TO_HIP_DETAIL_REQUIRE(cuda);
  hipMemsetParams hip;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_read_memset(node, &hip));
  const cudaMemsetParams found = {hip.dst, hip.pitch, hip.value, hip.elementSize, hip.width, hip.height};
  *cuda = found;
  return hipSuccess;
}

// Only the cooperative attribute changes what a node does. The others are hints, and read back as zero.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_node_attribute(hipGraphNode_t node, int attribute,
                                                                    cudaLaunchAttributeValue* value) {
  CUDA_TO_HIP_DETAIL_REQUIRE(value);
  memset(value, 0, sizeof *value);
  hipKernelNodeParams parameters;
  CUDA_TO_HIP_DETAIL_TRY(hipGraphKernelNodeGetParams(node, &parameters));
  if (attribute != cudaLaunchAttributeCooperative) return hipSuccess;
  hipKernelNodeAttrValue hip;
  CUDA_TO_HIP_DETAIL_TRY(hipGraphKernelNodeGetAttribute(node, hipKernelNodeAttributeCooperative, &hip));
  value->cooperative = hip.cooperative;
  return hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_set_node_attribute(hipGraphNode_t node, int attribute,
                                                                        const cudaLaunchAttributeValue* value) {
  CUDA_TO_HIP_DETAIL_REQUIRE(value);
  cudaLaunchAttributeValue unchanged;
  if (attribute != cudaLaunchAttributeCooperative)
    return cuda_to_hip_detail_node_attribute(node, attribute, &unchanged);
  hipKernelNodeAttrValue hip;
  memset(&hip, 0, sizeof hip);
  hip.cooperative = value->cooperative;
  return hipGraphKernelNodeSetAttribute(node, hipKernelNodeAttributeCooperative, &hip);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_copy_node_attributes(hipGraphNode_t destination,
                                                                          hipGraphNode_t source) {
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_require_node(destination, hipGraphNodeTypeKernel));
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_require_node(source, hipGraphNodeTypeKernel));
  cudaLaunchAttributeValue value;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_node_attribute(source, cudaLaunchAttributeCooperative, &value));
  return cuda_to_hip_detail_set_node_attribute(destination, cudaLaunchAttributeCooperative, &value);
}

// Ends a query of edges. Every edge is a full dependency, which is what zeroed edge data says.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_plain_edges(hipError_t result, cudaGraphEdgeData* edges,
                                                                 const size_t* count) {
  if (result == hipSuccess && edges) memset(edges, 0, *count * sizeof *edges);
  return result;
}

// The edge data that is lent to the caller has to outlive the call, and a capture rarely ends in many nodes.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_capture_info(hipStream_t stream, hipStreamCaptureStatus* status,
                                                                  unsigned long long* id, hipGraph_t* graph,
                                                                  const hipGraphNode_t** nodes,
                                                                  const cudaGraphEdgeData** edges, size_t* count) {
  static const cudaGraphEdgeData plain[1024] = {{0, 0, 0, {0}}};
  CUDA_TO_HIP_DETAIL_REQUIRE(nodes || !edges);
  const hipGraphNode_t* found = NULL;
  size_t found_count = 0;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_capture_status(stream, status));
  if (*status == hipStreamCaptureStatusActive) {
    CUDA_TO_HIP_DETAIL_TRY(hipStreamGetCaptureInfo_v2(stream, status, id, graph, &found, &found_count));
  }
  if (edges && found_count > sizeof plain / sizeof *plain) return hipErrorNotSupported;
  if (nodes) *nodes = found;
  if (edges) *edges = plain;
  if (count) *count = found_count;
  return hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_update_graph(hipGraphExec_t executable, hipGraph_t graph,
                                                                  cudaGraphExecUpdateResultInfo* info) {
  CUDA_TO_HIP_DETAIL_REQUIRE(info);
  info->errorNode = info->errorFromNode = NULL;
  return cuda_to_hip_detail_update_in_order(executable, graph, &info->errorNode, &info->result);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_instantiate(hipGraphExec_t* executable, hipGraph_t graph,
                                                                 cudaGraphInstantiateParams* parameters) {
  CUDA_TO_HIP_DETAIL_REQUIRE(parameters);
  const unsigned long long upload = parameters->flags & cudaGraphInstantiateFlagUpload;
  hipError_t result = cuda_to_hip_detail_instantiate_in_order(executable, graph, parameters->flags & ~upload);
  if (result == hipSuccess && upload) result = hipGraphUpload(*executable, parameters->uploadStream);
  parameters->errNode_out = NULL;
  parameters->result_out = result == hipSuccess ? cudaGraphInstantiateSuccess : cudaGraphInstantiateError;
  return result;
}
