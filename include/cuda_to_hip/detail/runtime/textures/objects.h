// Texture and surface objects. A handle is the device address of a descriptor, except that of a hardware texture.
#pragma once

#include "../devices.h"
#include "descriptors.h"

#ifdef CUDA_TO_HIP_HARDWARE_TEXTURES
#include "hardware.h"
#endif

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_new_texture(cudaTextureObject_t* handle,
                                                                 const cudaResourceDesc* resource,
                                                                 const cudaTextureDesc* texture,
                                                                 const struct cudaResourceViewDesc* view,
                                                                 int from_driver) {
  if (!handle || !resource) return hipErrorInvalidValue;
  if (!texture) return hipErrorInvalidHandle;
  cuda_to_hip_detail_image image;
  memset(&image, 0, sizeof image);
  image.kind = cuda_to_hip_detail_texture_kind;
  image.resource = *resource;
  image.texture = *texture;
  if (view) image.view = *view;
  CUDA_TO_HIP_DETAIL_ON_HARDWARE(
      CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_new_hardware_texture(handle, resource, texture, view, from_driver));
      image.handle = *handle; return cuda_to_hip_detail_add_image(&image))
  cuda_to_hip_detail_descriptor descriptor;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_describe_texture(&descriptor, resource, texture, view, from_driver));
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_upload(&image, &descriptor));
  *handle = image.handle;
  return cuda_to_hip_detail_add_image(&image);
}

// A hardware surface has a descriptor too, for its boundary modes. There `data` is HIP's handle.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_new_surface(cudaSurfaceObject_t* handle,
                                                                 const cudaResourceDesc* resource) {
  if (!handle || !resource || resource->resType != cudaResourceTypeArray) return hipErrorInvalidValue;
  cuda_to_hip_detail_array array;
  CUDA_TO_HIP_DETAIL_TRY(
      cuda_to_hip_detail_find_array(&array, resource->res.array.array, cuda_to_hip_detail_array_kind));
  cuda_to_hip_detail_descriptor descriptor;
  cuda_to_hip_detail_describe_texels(&descriptor, &array, NULL);
  cuda_to_hip_detail_image image;
  memset(&image, 0, sizeof image);
  image.kind = cuda_to_hip_detail_surface_kind;
  image.resource = *resource;
  CUDA_TO_HIP_DETAIL_ON_HARDWARE(hipSurfaceObject_t hip;
                                 CUDA_TO_HIP_DETAIL_TRY(hipCreateSurfaceObject(&hip, (const hipResourceDesc*)resource));
                                 image.array.data = (char*)hip; descriptor.data = (uintptr_t)hip)
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_upload(&image, &descriptor));
  *handle = image.handle;
  return cuda_to_hip_detail_add_image(&image);
}

// CUDA succeeds for any handle that names nothing.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_destroy_object(unsigned long long handle, int kind) {
  cuda_to_hip_detail_image image;
  if (!cuda_to_hip_detail_find_image(&image, kind, handle, 1)) {
    CUDA_TO_HIP_DETAIL_IF_CHECKED(if (cuda_to_hip_detail_find_image(&image, cuda_to_hip_detail_retired_kind, handle, 0))
                                      cuda_to_hip_detail_stop(kind == cuda_to_hip_detail_texture_kind
                                                                  ? "this texture object was already destroyed"
                                                                  : "this surface object was already destroyed"));
    return hipSuccess;
  }
  CUDA_TO_HIP_DETAIL_ON_HARDWARE(
      CUDA_TO_HIP_DETAIL_TRY(image.memory ? hipDestroySurfaceObject((hipSurfaceObject_t)image.array.data)
                                          : hipDestroyTextureObject((hipTextureObject_t)(uintptr_t)handle)))
#ifdef CUDA_TO_HIP_CHECKED
  // The descriptor is kept, so that no handle is used twice.
  image.kind = cuda_to_hip_detail_retired_kind;
  return cuda_to_hip_detail_add_image(&image);
#else
  cuda_to_hip_detail_lock_images();
  if (image.memory) cuda_to_hip_detail_retire_place(image.device, image.memory);
  cuda_to_hip_detail_unlock_images();
  return hipSuccess;
#endif
}

// Gives back whichever one description is asked for.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_object_info(cudaResourceDesc* resource, cudaTextureDesc* texture,
                                                                 struct cudaResourceViewDesc* view,
                                                                 unsigned long long handle, int kind) {
  cuda_to_hip_detail_image image;
  if (!(resource || texture || view) || !cuda_to_hip_detail_find_image(&image, kind, handle, 0))
    return hipErrorInvalidValue;
  if (resource) *resource = image.resource;
  if (texture) *texture = image.texture;
  if (view) *view = image.view;
  return hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_longest_texture(size_t* elements,
                                                                     const cudaChannelFormatDesc* format, int device) {
  CUDA_TO_HIP_DETAIL_TRY(elements ? cuda_to_hip_detail_check_format(format) : hipErrorInvalidValue);
  cudaDeviceProp properties;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_device_properties(&properties, device));
  *elements = (size_t)properties.maxTexture1DLinear;
  return hipSuccess;
}
