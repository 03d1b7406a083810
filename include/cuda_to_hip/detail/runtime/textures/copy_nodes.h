// Graph nodes that copy to and from arrays.
#pragma once

#include "../graphs.h"
#include "copies.h"

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_box_node(cuda_to_hip_detail_node_use use,
                                                              const hipMemcpy3DParms* given, int in_elements) {
  if (!given) return hipErrorInvalidValue;
  hipMemcpy3DParms box = *given;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_place_arrays(&box, in_elements));
  return CUDA_TO_HIP_DETAIL_USE_NODE(Memcpy, use, &box);
}

// HIP's node holds a software array as pitched memory. This puts the array back.
CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_restore_array(hipArray_t* handle, hipPitchedPtr* memory) {
  cuda_to_hip_detail_lock_images();
  for (int i = 0; i < cuda_to_hip_detail_image_chains; ++i) {
    for (const cuda_to_hip_detail_image* image = cuda_to_hip_detail_images()->chains[i]; image; image = image->next) {
      for (unsigned level = 0; level < image->array.levels; ++level) {
        if (cuda_to_hip_detail_level_of(image->array, level).data != memory->ptr) continue;
        *handle = (hipArray_t)(uintptr_t)(image->handle +
                                          (image->kind == cuda_to_hip_detail_mipmap_kind ? 8 * (level + 1) : 0));
      }
    }
  }
  cuda_to_hip_detail_unlock_images();
  if (*handle) memset(memory, 0, sizeof *memory);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_get_box_node(hipGraphNode_t node, hipMemcpy3DParms* box,
                                                                  int in_elements) {
  CUDA_TO_HIP_DETAIL_TRY(hipGraphMemcpyNodeGetParams(node, box));
  const int from_hardware = box->srcArray != NULL, to_hardware = box->dstArray != NULL;
  cuda_to_hip_detail_restore_array(&box->srcArray, &box->srcPtr);
  cuda_to_hip_detail_restore_array(&box->dstArray, &box->dstPtr);
  const size_t element = cuda_to_hip_detail_element_bytes(box->srcArray ? box->srcArray : box->dstArray);
  // HIP counts in elements only what belongs to its own arrays.
  size_t* const columns[] = {&box->srcPos.x, &box->dstPos.x, &box->extent.width};
  const int is_hips[] = {from_hardware, to_hardware, from_hardware || to_hardware};
  for (int i = 0; i < 3; ++i) *columns[i] = *columns[i] * (is_hips[i] ? element : 1) / (in_elements ? element : 1);
  return hipSuccess;
}
