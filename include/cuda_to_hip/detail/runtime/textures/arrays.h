// Arrays and mipmapped arrays, as plain device memory. A level's handle is its mipmap's, plus 8 times (level + 1).
#pragma once

#include "formats.h"
#include "registry.h"
#include "sizes.h"

// An extent is zero along the axes that it lacks.
CUDA_TO_HIP_DETAIL_API size_t cuda_to_hip_detail_at_least_one(size_t size) { return size ? size : 1; }

// Turns a mipmap level into the next, which follows it in memory.
CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_next_level(cuda_to_hip_detail_array* array, size_t* bytes) {
  cudaExtent* extent = &array->extent;
  *bytes += extent->width * cuda_to_hip_detail_at_least_one(extent->height) *
            cuda_to_hip_detail_at_least_one(extent->depth) * (size_t)cuda_to_hip_detail_texel_bytes(&array->format);
  extent->width -= extent->width > 1 ? (extent->width + 1) / 2 : 0;
  extent->height -= extent->height > 1 ? (extent->height + 1) / 2 : 0;
  if (extent->depth > 1 && !(array->flags & (cudaArrayLayered | cudaArrayCubemap))) extent->depth /= 2;
}

CUDA_TO_HIP_DETAIL_API cuda_to_hip_detail_array cuda_to_hip_detail_level_of(cuda_to_hip_detail_array array,
                                                                            unsigned level) {
  size_t offset = 0;
  for (unsigned i = 0; i < level; ++i) cuda_to_hip_detail_next_level(&array, &offset);
  array.data += offset;
  return array;
}

CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_is_array_shape(cudaExtent extent, unsigned flags, int is_mipmapped) {
  const size_t width = extent.width, height = extent.height, depth = extent.depth;
  const size_t side = width > height ? width : height;
  const unsigned shape = flags & ~(unsigned)cudaArraySurfaceLoadStore;
  if (!width || ((shape || is_mipmapped || (flags && !height)) && side > cuda_to_hip_detail_special_side)) return 0;
  if (shape == cudaArrayTextureGather) return height && !depth;
  if (shape == cudaArrayCubemap) return width == height && depth == 6;
  if (shape == (cudaArrayCubemap | cudaArrayLayered) && (width != height || depth % 6)) return 0;
  if (shape)
    return (shape & ~(unsigned)cudaArrayCubemap) == cudaArrayLayered && depth &&
           depth <= cuda_to_hip_detail_most_layers;
  if (!depth) return width <= cuda_to_hip_detail_widest && height <= cuda_to_hip_detail_tallest;
  const size_t deepest = cuda_to_hip_detail_deepest;
  return height && side <= deepest && depth <= (side <= deepest / 2 && !flags ? 2 * deepest : deepest);
}

// `levels` is zero for a plain array. The handle is stored in a cudaArray_t or a cudaMipmappedArray_t.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_new_array(void* handle, const cudaChannelFormatDesc* format,
                                                               cudaExtent extent, unsigned levels, unsigned flags) {
  CUDA_TO_HIP_DETAIL_TRY(handle ? cuda_to_hip_detail_check_format(format) : hipErrorInvalidValue);
  if (!cuda_to_hip_detail_is_array_shape(extent, flags, levels != 0)) return hipErrorInvalidValue;
  CUDA_TO_HIP_DETAIL_ON_HARDWARE(
      const hipChannelFormatDesc* hip = (const hipChannelFormatDesc*)format;
      return levels ? hipMallocMipmappedArray((hipMipmappedArray_t*)handle, hip, extent, levels, flags)
                    : hipMalloc3DArray((hipArray_t*)handle, hip, extent, flags))
  cuda_to_hip_detail_image image;
  memset(&image, 0, sizeof image);
  const cuda_to_hip_detail_array first = {NULL, *format, extent, flags, 1};
  cuda_to_hip_detail_array next = image.array = first;
  size_t bytes = 0;
  size_t span = extent.width | extent.height | (flags & (cudaArrayLayered | cudaArrayCubemap) ? 0 : extent.depth);
  cuda_to_hip_detail_next_level(&next, &bytes);
  for (; image.array.levels < levels && (span /= 2); ++image.array.levels) cuda_to_hip_detail_next_level(&next, &bytes);
  CUDA_TO_HIP_DETAIL_TRY(hipMalloc(&image.memory, bytes));
  image.array.data = (char*)image.memory;
  image.kind = levels ? cuda_to_hip_detail_mipmap_kind : cuda_to_hip_detail_array_kind;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_add_image(&image));
  memcpy(handle, &image.handle, sizeof(void*));
  return hipSuccess;
}

// CUDA's answer for an array that has been freed, or else for one that never was.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_missing_array(uintptr_t handle) {
  cuda_to_hip_detail_lock_images();
  const int was_made = handle >= 256 && handle / 256 * 256 <= cuda_to_hip_detail_images()->last_array;
  cuda_to_hip_detail_unlock_images();
  return was_made ? hipErrorContextIsDestroyed : hipErrorInvalidHandle;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_find_array(cuda_to_hip_detail_array* array, const void* handle,
                                                                int kind) {
  if (!handle) return hipErrorInvalidHandle;
  CUDA_TO_HIP_DETAIL_ON_HARDWARE(
      hipArray_t hip = (hipArray_t)handle; array->data = NULL; array->levels = 1;
      if (kind == cuda_to_hip_detail_mipmap_kind)
          CUDA_TO_HIP_DETAIL_TRY(hipGetMipmappedArrayLevel(&hip, (hipMipmappedArray_const_t)handle, 0));
      return hipArrayGetInfo((hipChannelFormatDesc*)&array->format, &array->extent, &array->flags, hip))
  const uintptr_t number = (uintptr_t)handle;
  const unsigned level = kind == cuda_to_hip_detail_array_kind ? (unsigned)(number % 256 / 8) : 0;
  cuda_to_hip_detail_image image;
  if (!cuda_to_hip_detail_find_image(&image, level ? cuda_to_hip_detail_mipmap_kind : kind, number - 8ULL * level, 0) ||
      level > image.array.levels) {
    return cuda_to_hip_detail_missing_array(number);
  }
  *array = cuda_to_hip_detail_level_of(image.array, level ? level - 1 : 0);
  if (level) array->levels = 1;
  return hipSuccess;
}

// Freeing a level does nothing, since it belongs to its mipmap.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_free_array(void* handle, int kind) {
  if (!handle) return hipSuccess;
  CUDA_TO_HIP_DETAIL_ON_HARDWARE(return kind == cuda_to_hip_detail_mipmap_kind
                                            ? hipFreeMipmappedArray((hipMipmappedArray_t)handle)
                                            : hipFreeArray((hipArray_t)handle))
  cuda_to_hip_detail_image image;
  if (cuda_to_hip_detail_find_image(&image, kind, (uintptr_t)handle, 1)) return hipFree(image.memory);
  return cuda_to_hip_detail_find_array(&image.array, handle, kind);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_mipmap_level(cudaArray_t* array, cudaMipmappedArray_const_t mipmap,
                                                                  unsigned level) {
  CUDA_TO_HIP_DETAIL_ON_HARDWARE(return hipGetMipmappedArrayLevel(array, mipmap, level))
  cuda_to_hip_detail_array whole;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_find_array(&whole, mipmap, cuda_to_hip_detail_mipmap_kind));
  if (!array || level >= whole.levels) return hipErrorInvalidValue;
  *array = (cudaArray_t)((uintptr_t)mipmap + 8ULL * (level + 1));
  return hipSuccess;
}

// Any result may be left out.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_array_info(cudaChannelFormatDesc* format, cudaExtent* extent,
                                                                unsigned* flags, cudaArray_const_t handle) {
  cuda_to_hip_detail_array array;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_find_array(&array, handle, cuda_to_hip_detail_array_kind));
  if (format) *format = array.format;
  if (extent) *extent = array.extent;
  if (flags) *flags = array.flags;
  return hipSuccess;
}

// A graphics API's images and HIP's texture references go with HIP's arrays only.
CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_has_hip_arrays(void) {
  CUDA_TO_HIP_DETAIL_ON_HARDWARE(return 1)
  return 0;
}
