// The runtime's calls that copy to or from arrays, or make copy nodes, in terms of the general ones.
#pragma once

#include "../graphs.h"
#include "../memory.h"
#include "../symbols.h"
#include "copy_nodes.h"
#include "objects.h"

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_get_channel_desc(struct cudaChannelFormatDesc* desc,
                                                                      cudaArray_const_t array) {
  CUDA_TO_HIP_DETAIL_REQUIRE(desc);
  return cuda_to_hip_detail_array_info(desc, NULL, NULL, array);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_graph_add_memcpy_node(
    cudaGraphNode_t* graph_node, cudaGraph_t graph, const cudaGraphNode_t* dependencies, size_t num_dependencies,
    const struct cudaMemcpy3DParms* copy_params) {
  return cuda_to_hip_detail_box_node(cuda_to_hip_detail_adding(graph_node, graph, dependencies, num_dependencies),
                                     copy_params, 1);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_graph_add_memcpy_node_from_symbol(
    cudaGraphNode_t* graph_node, cudaGraph_t graph, const cudaGraphNode_t* dependencies, size_t num_dependencies,
    void* dst, const void* symbol, size_t count, size_t offset, enum cudaMemcpyKind kind) {
  return hipGraphAddMemcpyNodeFromSymbol(graph_node, graph, dependencies, num_dependencies, dst, symbol, count, offset,
                                         cuda_to_hip_detail_symbol_kind(kind, dst, hipMemcpyDeviceToHost));
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_graph_add_memcpy_node_to_symbol(
    cudaGraphNode_t* graph_node, cudaGraph_t graph, const cudaGraphNode_t* dependencies, size_t num_dependencies,
    const void* symbol, const void* src, size_t count, size_t offset, enum cudaMemcpyKind kind) {
  return hipGraphAddMemcpyNodeToSymbol(graph_node, graph, dependencies, num_dependencies, symbol, src, count, offset,
                                       cuda_to_hip_detail_symbol_kind(kind, src, hipMemcpyHostToDevice));
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_graph_exec_memcpy_node_set_params(
    cudaGraphExec_t graph_exec, cudaGraphNode_t node, const struct cudaMemcpy3DParms* node_params) {
  return cuda_to_hip_detail_box_node(cuda_to_hip_detail_updating(graph_exec, node), node_params, 1);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_graph_exec_memcpy_node_set_params_from_symbol(
    cudaGraphExec_t graph_exec, cudaGraphNode_t node, void* dst, const void* symbol, size_t count, size_t offset,
    enum cudaMemcpyKind kind) {
  return hipGraphExecMemcpyNodeSetParamsFromSymbol(graph_exec, node, dst, symbol, count, offset,
                                                   cuda_to_hip_detail_symbol_kind(kind, dst, hipMemcpyDeviceToHost));
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_graph_exec_memcpy_node_set_params_to_symbol(
    cudaGraphExec_t graph_exec, cudaGraphNode_t node, const void* symbol, const void* src, size_t count, size_t offset,
    enum cudaMemcpyKind kind) {
  return hipGraphExecMemcpyNodeSetParamsToSymbol(graph_exec, node, symbol, src, count, offset,
                                                 cuda_to_hip_detail_symbol_kind(kind, src, hipMemcpyHostToDevice));
}

CUDA_TO_HIP_DETAIL_API hipError_t
cuda_to_hip_detail_graph_memcpy_node_set_params(cudaGraphNode_t node, const struct cudaMemcpy3DParms* node_params) {
  return cuda_to_hip_detail_box_node(cuda_to_hip_detail_setting(node), node_params, 1);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_graph_memcpy_node_set_params_from_symbol(
    cudaGraphNode_t node, void* dst, const void* symbol, size_t count, size_t offset, enum cudaMemcpyKind kind) {
  return hipGraphMemcpyNodeSetParamsFromSymbol(node, dst, symbol, count, offset,
                                               cuda_to_hip_detail_symbol_kind(kind, dst, hipMemcpyDeviceToHost));
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_graph_memcpy_node_set_params_to_symbol(
    cudaGraphNode_t node, const void* symbol, const void* src, size_t count, size_t offset, enum cudaMemcpyKind kind) {
  return hipGraphMemcpyNodeSetParamsToSymbol(node, symbol, src, count, offset,
                                             cuda_to_hip_detail_symbol_kind(kind, src, hipMemcpyHostToDevice));
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_graphics_sub_resource_get_mapped_array(
    cudaArray_t* array, cudaGraphicsResource_t resource, unsigned array_index, unsigned mip_level) {
  if (!cuda_to_hip_detail_has_hip_arrays()) return hipErrorNotSupported;
  return hipGraphicsSubResourceGetMappedArray(array, resource, array_index, mip_level);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_malloc_array(cudaArray_t* array,
                                                                  const struct cudaChannelFormatDesc* desc,
                                                                  size_t width, size_t height, unsigned flags) {
  return cuda_to_hip_detail_new_array(array, desc, make_hipExtent(width, height, 0), 0, flags);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_malloc_mipmapped_array(cudaMipmappedArray_t* mipmapped_array,
                                                                            const struct cudaChannelFormatDesc* desc,
                                                                            struct cudaExtent extent,
                                                                            unsigned num_levels, unsigned flags) {
  return cuda_to_hip_detail_new_array(mipmapped_array, desc, extent, num_levels ? num_levels : 1, flags);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_memcpy_2d_array_to_array(cudaArray_t dst, size_t w_offset_dst,
                                                                              size_t offset_dst, cudaArray_const_t src,
                                                                              size_t w_offset_src, size_t offset_src,
                                                                              size_t width, size_t height,
                                                                              enum cudaMemcpyKind kind) {
  return cuda_to_hip_detail_copy_rows(cuda_to_hip_detail_in_array(dst, w_offset_dst, offset_dst),
                                      cuda_to_hip_detail_in_array(src, w_offset_src, offset_src), width, height, kind,
                                      0, NULL);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_memcpy_2d_async(void* dst, size_t dpitch, const void* src,
                                                                     size_t spitch, size_t width, size_t height,
                                                                     enum cudaMemcpyKind kind, cudaStream_t stream) {
  return cuda_to_hip_detail_finish_if_pageable(hipMemcpy2DAsync(dst, dpitch, src, spitch, width, height, kind, stream),
                                               dst, src, stream);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_memcpy_2d_from_array(void* dst, size_t dpitch,
                                                                          cudaArray_const_t src, size_t w_offset,
                                                                          size_t offset, size_t width, size_t height,
                                                                          enum cudaMemcpyKind kind) {
  return cuda_to_hip_detail_copy_rows(cuda_to_hip_detail_in_memory(dst, dpitch),
                                      cuda_to_hip_detail_in_array(src, w_offset, offset), width, height, kind, 0, NULL);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_memcpy_2d_from_array_async(void* dst, size_t dpitch,
                                                                                cudaArray_const_t src, size_t w_offset,
                                                                                size_t offset, size_t width,
                                                                                size_t height, enum cudaMemcpyKind kind,
                                                                                cudaStream_t stream) {
  return cuda_to_hip_detail_copy_rows(cuda_to_hip_detail_in_memory(dst, dpitch),
                                      cuda_to_hip_detail_in_array(src, w_offset, offset), width, height, kind, 1,
                                      stream);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_memcpy_2d_to_array(cudaArray_t dst, size_t w_offset, size_t offset,
                                                                        const void* src, size_t spitch, size_t width,
                                                                        size_t height, enum cudaMemcpyKind kind) {
  return cuda_to_hip_detail_copy_rows(cuda_to_hip_detail_in_array(dst, w_offset, offset),
                                      cuda_to_hip_detail_in_memory(src, spitch), width, height, kind, 0, NULL);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_memcpy_2d_to_array_async(cudaArray_t dst, size_t w_offset,
                                                                              size_t offset, const void* src,
                                                                              size_t spitch, size_t width,
                                                                              size_t height, enum cudaMemcpyKind kind,
                                                                              cudaStream_t stream) {
  return cuda_to_hip_detail_copy_rows(cuda_to_hip_detail_in_array(dst, w_offset, offset),
                                      cuda_to_hip_detail_in_memory(src, spitch), width, height, kind, 1, stream);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_memcpy_array_to_array(cudaArray_t dst, size_t w_offset_dst,
                                                                           size_t offset_dst, cudaArray_const_t src,
                                                                           size_t w_offset_src, size_t offset_src,
                                                                           size_t count, enum cudaMemcpyKind kind) {
  return cuda_to_hip_detail_copy_run(cuda_to_hip_detail_in_array(dst, w_offset_dst, offset_dst),
                                     cuda_to_hip_detail_in_array(src, w_offset_src, offset_src), count, kind, 0, NULL);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_memcpy_from_array(void* dst, cudaArray_const_t src,
                                                                       size_t w_offset, size_t offset, size_t count,
                                                                       enum cudaMemcpyKind kind) {
  return cuda_to_hip_detail_copy_run(cuda_to_hip_detail_in_memory(dst, 0),
                                     cuda_to_hip_detail_in_array(src, w_offset, offset), count, kind, 0, NULL);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_memcpy_from_array_async(void* dst, cudaArray_const_t src,
                                                                             size_t w_offset, size_t offset,
                                                                             size_t count, enum cudaMemcpyKind kind,
                                                                             cudaStream_t stream) {
  return cuda_to_hip_detail_copy_run(cuda_to_hip_detail_in_memory(dst, 0),
                                     cuda_to_hip_detail_in_array(src, w_offset, offset), count, kind, 1, stream);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_memcpy_to_array(cudaArray_t dst, size_t w_offset, size_t offset,
                                                                     const void* src, size_t count,
                                                                     enum cudaMemcpyKind kind) {
  return cuda_to_hip_detail_copy_run(cuda_to_hip_detail_in_array(dst, w_offset, offset),
                                     cuda_to_hip_detail_in_memory(src, 0), count, kind, 0, NULL);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_memcpy_to_array_async(cudaArray_t dst, size_t w_offset,
                                                                           size_t offset, const void* src, size_t count,
                                                                           enum cudaMemcpyKind kind,
                                                                           cudaStream_t stream) {
  return cuda_to_hip_detail_copy_run(cuda_to_hip_detail_in_array(dst, w_offset, offset),
                                     cuda_to_hip_detail_in_memory(src, 0), count, kind, 1, stream);
}
