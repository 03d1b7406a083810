// The driver's calls that copy to or from arrays, or make copy nodes, in terms of the general ones.
#pragma once

#include "graphs.h"
#include "memory.h"
#include "textures.h"

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_array_destroy(CUarray array) {
  if (!array) return hipErrorInvalidHandle;
  return cuda_to_hip_detail_free_array(array, cuda_to_hip_detail_array_kind);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_graph_add_memcpy_node(CUgraphNode* graph_node,
                                                                                  CUgraph graph,
                                                                                  const CUgraphNode* dependencies,
                                                                                  size_t num_dependencies,
                                                                                  const CUDA_MEMCPY3D* copy_params) {
  return cuda_to_hip_detail_copy_node(cuda_to_hip_detail_adding(graph_node, graph, dependencies, num_dependencies),
                                      copy_params);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_graph_exec_memcpy_node_set_params(
    CUgraphExec graph_exec, CUgraphNode node, const CUDA_MEMCPY3D* copy_params) {
  return cuda_to_hip_detail_copy_node(cuda_to_hip_detail_updating(graph_exec, node), copy_params);
}

CUDA_TO_HIP_DETAIL_API hipError_t
cuda_to_hip_detail_driver_graph_memcpy_node_set_params(CUgraphNode node, const CUDA_MEMCPY3D* node_params) {
  return cuda_to_hip_detail_copy_node(cuda_to_hip_detail_setting(node), node_params);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_memcpy_ato_a(CUarray dst_array, size_t dst_offset,
                                                                         CUarray src_array, size_t src_offset,
                                                                         size_t byte_count) {
  return cuda_to_hip_detail_copy_row(cuda_to_hip_detail_in_array(dst_array, dst_offset, 0),
                                     cuda_to_hip_detail_in_array(src_array, src_offset, 0), byte_count, 0, NULL);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_memcpy_ato_d(void* dst_device, CUarray src_array,
                                                                         size_t src_offset, size_t byte_count) {
  return cuda_to_hip_detail_copy_row(cuda_to_hip_detail_in_memory(dst_device, 0),
                                     cuda_to_hip_detail_in_array(src_array, src_offset, 0), byte_count, 0, NULL);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_memcpy_ato_h_async(void* dst_host, CUarray src_array,
                                                                               size_t src_offset, size_t byte_count,
                                                                               CUstream stream) {
  return cuda_to_hip_detail_copy_row(cuda_to_hip_detail_in_memory(dst_host, 0),
                                     cuda_to_hip_detail_in_array(src_array, src_offset, 0), byte_count, 1, stream);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_memcpy_dto_a(CUarray dst_array, size_t dst_offset,
                                                                         void* src_device, size_t byte_count) {
  return cuda_to_hip_detail_copy_row(cuda_to_hip_detail_in_array(dst_array, dst_offset, 0),
                                     cuda_to_hip_detail_in_memory(src_device, 0), byte_count, 0, NULL);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_memcpy_hto_a(CUarray dst_array, size_t dst_offset,
                                                                         const void* src_host, size_t byte_count) {
  return cuda_to_hip_detail_copy_row(cuda_to_hip_detail_in_array(dst_array, dst_offset, 0),
                                     cuda_to_hip_detail_in_memory(src_host, 0), byte_count, 0, NULL);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_memcpy_hto_a_async(CUarray dst_array, size_t dst_offset,
                                                                               const void* src_host, size_t byte_count,
                                                                               CUstream stream) {
  return cuda_to_hip_detail_copy_row(cuda_to_hip_detail_in_array(dst_array, dst_offset, 0),
                                     cuda_to_hip_detail_in_memory(src_host, 0), byte_count, 1, stream);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_mipmapped_array_create(
    CUmipmappedArray* handle, const CUDA_ARRAY3D_DESCRIPTOR* mipmapped_array_desc, unsigned num_mipmap_levels) {
  return cuda_to_hip_detail_new_driver_array(handle, mipmapped_array_desc, num_mipmap_levels ? num_mipmap_levels : 1);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_mipmapped_array_destroy(CUmipmappedArray mipmapped_array) {
  if (!mipmapped_array) return hipErrorInvalidHandle;
  return cuda_to_hip_detail_free_array(mipmapped_array, cuda_to_hip_detail_mipmap_kind);
}

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#endif

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_tex_ref_set_array(CUtexref tex_ref, CUarray array,
                                                                              unsigned flags) {
  if (!cuda_to_hip_detail_has_hip_arrays()) return hipErrorNotSupported;
  return hipTexRefSetArray(tex_ref, array, flags);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_tex_ref_set_mipmapped_array(
    CUtexref tex_ref, CUmipmappedArray mipmapped_array, unsigned flags) {
  if (!cuda_to_hip_detail_has_hip_arrays()) return hipErrorNotSupported;
  return hipTexRefSetMipmappedArray(tex_ref, mipmapped_array, flags);
}

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif
