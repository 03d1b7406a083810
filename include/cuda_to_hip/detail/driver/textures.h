// The driver's arrays, textures and surfaces, in terms of the runtime's.
#pragma once

#include "../runtime/textures.h"
#include "structs.h"

// A format that the driver does not have gets no bits, which every check refuses.
CUDA_TO_HIP_DETAIL_API cudaChannelFormatDesc cuda_to_hip_detail_runtime_format(CUarray_format format,
                                                                               unsigned channels) {
  const int number = (int)format, count = channels <= 4 ? (int)channels : 0;
  if (count && number >= 1 && number <= 3)
    return cuda_to_hip_detail_format(4 << number, count, cudaChannelFormatKindUnsigned);
  if (count && number >= 8 && number <= 10)
    return cuda_to_hip_detail_format(8 << (number - 8), count, cudaChannelFormatKindSigned);
  return cuda_to_hip_detail_format(count && (number == 16 || number == 32) ? number : 0, count,
                                   cudaChannelFormatKindFloat);
}

CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_driver_format(CUarray_format* format, unsigned* channels,
                                                             const cudaChannelFormatDesc* runtime) {
  const int bits = runtime->x;
  *format = (CUarray_format)(runtime->f == cudaChannelFormatKindFloat
                                 ? bits
                                 : bits / 16 + (cuda_to_hip_detail_is_signed(runtime) ? 8 : 1));
  *channels = runtime->z ? 4 : runtime->y ? 2 : 1;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_new_driver_array(void* handle,
                                                                      const CUDA_ARRAY3D_DESCRIPTOR* shape,
                                                                      unsigned levels) {
  CUDA_TO_HIP_DETAIL_REQUIRE(shape);
  const cudaChannelFormatDesc format = cuda_to_hip_detail_runtime_format(shape->Format, shape->NumChannels);
  return cuda_to_hip_detail_new_array(handle, &format, make_hipExtent(shape->Width, shape->Height, shape->Depth),
                                      levels, shape->Flags);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_new_flat_array(CUarray* handle,
                                                                    const CUDA_ARRAY_DESCRIPTOR* flat) {
  CUDA_TO_HIP_DETAIL_REQUIRE(flat);
  const CUDA_ARRAY3D_DESCRIPTOR shape = {flat->Width, flat->Height, 0, flat->Format, flat->NumChannels, 0};
  return cuda_to_hip_detail_new_driver_array(handle, &shape, 0);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_array_shape(CUDA_ARRAY3D_DESCRIPTOR* shape, CUarray array) {
  CUDA_TO_HIP_DETAIL_REQUIRE(shape);
  cudaChannelFormatDesc format;
  cudaExtent extent;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_array_info(&format, &extent, &shape->Flags, array));
  shape->Width = extent.width;
  shape->Height = extent.height;
  shape->Depth = extent.depth;
  cuda_to_hip_detail_driver_format(&shape->Format, &shape->NumChannels, &format);
  return hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_flat_array_shape(CUDA_ARRAY_DESCRIPTOR* flat, CUarray array) {
  CUDA_ARRAY3D_DESCRIPTOR shape;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_array_shape(&shape, array));
  CUDA_TO_HIP_DETAIL_REQUIRE(flat && !shape.Depth);
  const CUDA_ARRAY_DESCRIPTOR found = {shape.Width, shape.Height, shape.Format, shape.NumChannels};
  *flat = found;
  return hipSuccess;
}

// The driver's 1-D copies stay within an array's first row.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_copy_row(cuda_to_hip_detail_end to, cuda_to_hip_detail_end from,
                                                              size_t bytes, int async, hipStream_t stream) {
  CUDA_TO_HIP_DETAIL_REQUIRE(to.start && from.start);
  return cuda_to_hip_detail_copy_rows(to, from, bytes, 1, hipMemcpyDefault, async, stream);
}

// Linear and pitched resources begin alike in both APIs, and the size of one lies where the other has its width.
CUDA_TO_HIP_DETAIL_API cudaResourceDesc cuda_to_hip_detail_runtime_resource(const CUDA_RESOURCE_DESC* driver) {
  cudaResourceDesc runtime;
  memset(&runtime, 0, sizeof runtime);
  runtime.resType = (enum cudaResourceType)driver->resType;
  if (driver->resType == CU_RESOURCE_TYPE_ARRAY || driver->resType == CU_RESOURCE_TYPE_MIPMAPPED_ARRAY) {
    runtime.res.array.array = driver->res.array.hArray;
    return runtime;
  }
  runtime.res.pitch2D.devPtr = (void*)(uintptr_t)driver->res.pitch2D.devPtr;
  runtime.res.pitch2D.desc =
      cuda_to_hip_detail_runtime_format(driver->res.pitch2D.format, driver->res.pitch2D.numChannels);
  runtime.res.pitch2D.width = driver->res.pitch2D.width;
  runtime.res.pitch2D.height = driver->res.pitch2D.height;
  runtime.res.pitch2D.pitchInBytes = driver->res.pitch2D.pitchInBytes;
  return runtime;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_resource(CUDA_RESOURCE_DESC* driver,
                                                                     unsigned long long handle, int kind) {
  CUDA_TO_HIP_DETAIL_REQUIRE(driver);
  cudaResourceDesc runtime;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_object_info(&runtime, NULL, NULL, handle, kind));
  memset(driver, 0, sizeof *driver);
  driver->resType = (CUresourcetype)runtime.resType;
  if (runtime.resType == cudaResourceTypeArray || runtime.resType == cudaResourceTypeMipmappedArray) {
    driver->res.array.hArray = runtime.res.array.array;
    return hipSuccess;
  }
  driver->res.pitch2D.devPtr = (uintptr_t)runtime.res.pitch2D.devPtr;
  cuda_to_hip_detail_driver_format(&driver->res.pitch2D.format, &driver->res.pitch2D.numChannels,
                                   &runtime.res.pitch2D.desc);
  driver->res.pitch2D.width = runtime.res.pitch2D.width;
  if (runtime.resType == cudaResourceTypeLinear) return hipSuccess;
  driver->res.pitch2D.height = runtime.res.pitch2D.height;
  driver->res.pitch2D.pitchInBytes = runtime.res.pitch2D.pitchInBytes;
  return hipSuccess;
}

// The driver normalises the integers that can be, unless it is told not to. Its view begins with the runtime's fields.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_new_driver_texture(CUtexObject* handle,
                                                                        const CUDA_RESOURCE_DESC* driver_resource,
                                                                        const CUDA_TEXTURE_DESC* driver,
                                                                        const CUDA_RESOURCE_VIEW_DESC* driver_view) {
  CUDA_TO_HIP_DETAIL_REQUIRE(driver_resource && driver);
  const cudaResourceDesc resource = cuda_to_hip_detail_runtime_resource(driver_resource);
  cuda_to_hip_detail_array array;
  size_t pitch = 0;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_find_resource(&array, &pitch, &resource));
  struct cudaResourceViewDesc view;
  if (driver_view) {
    memcpy(&view, driver_view, sizeof view);
    if ((int)view.format >= 1 && resource.resType < cudaResourceTypeLinear)
      array.format = cuda_to_hip_detail_view_format((int)view.format);
  }
  cudaTextureDesc texture;
  for (int i = 0; i < 3; ++i) texture.addressMode[i] = (enum cudaTextureAddressMode)driver->addressMode[i];
  texture.filterMode = (enum cudaTextureFilterMode)driver->filterMode;
  const int normalizes =
      !(driver->flags & CU_TRSF_READ_AS_INTEGER) && array.format.f != cudaChannelFormatKindFloat && array.format.x < 32;
  texture.readMode = normalizes ? cudaReadModeNormalizedFloat : cudaReadModeElementType;
  texture.sRGB = (driver->flags & CU_TRSF_SRGB) != 0;
  memcpy(texture.borderColor, driver->borderColor, sizeof texture.borderColor);
  texture.normalizedCoords = (driver->flags & CU_TRSF_NORMALIZED_COORDINATES) != 0;
  texture.maxAnisotropy = driver->maxAnisotropy;
  texture.mipmapFilterMode = (enum cudaTextureFilterMode)driver->mipmapFilterMode;
  texture.mipmapLevelBias = driver->mipmapLevelBias;
  texture.minMipmapLevelClamp = driver->minMipmapLevelClamp;
  texture.maxMipmapLevelClamp = driver->maxMipmapLevelClamp;
  texture.disableTrilinearOptimization = (driver->flags & CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION) != 0;
  texture.seamlessCubemap = (driver->flags & CU_TRSF_SEAMLESS_CUBEMAP) != 0;
  return cuda_to_hip_detail_new_texture(handle, &resource, &texture, driver_view ? &view : NULL, 1);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_texture(CUDA_TEXTURE_DESC* driver, CUtexObject handle) {
  cuda_to_hip_detail_image image;
  CUDA_TO_HIP_DETAIL_REQUIRE(driver &&
                             cuda_to_hip_detail_find_image(&image, cuda_to_hip_detail_texture_kind, handle, 0));
  const cudaTextureDesc* texture = &image.texture;
  size_t pitch = 0;
  const int is_float = cuda_to_hip_detail_find_resource(&image.array, &pitch, &image.resource) == hipSuccess &&
                       image.array.format.f == cudaChannelFormatKindFloat;
  memset(driver, 0, sizeof *driver);
  for (int i = 0; i < 3; ++i) driver->addressMode[i] = (CUaddress_mode)texture->addressMode[i];
  driver->filterMode = (CUfilter_mode)texture->filterMode;
  if (texture->readMode == cudaReadModeElementType && !is_float) driver->flags |= CU_TRSF_READ_AS_INTEGER;
  if (texture->normalizedCoords) driver->flags |= CU_TRSF_NORMALIZED_COORDINATES;
  if (texture->sRGB) driver->flags |= CU_TRSF_SRGB;
  if (texture->disableTrilinearOptimization) driver->flags |= CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION;
  if (texture->seamlessCubemap) driver->flags |= CU_TRSF_SEAMLESS_CUBEMAP;
  driver->maxAnisotropy = texture->maxAnisotropy;
  driver->mipmapFilterMode = (CUfilter_mode)texture->mipmapFilterMode;
  driver->mipmapLevelBias = texture->mipmapLevelBias;
  driver->minMipmapLevelClamp = texture->minMipmapLevelClamp;
  driver->maxMipmapLevelClamp = texture->maxMipmapLevelClamp;
  memcpy(driver->borderColor, texture->borderColor, sizeof driver->borderColor);
  return hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_view(CUDA_RESOURCE_VIEW_DESC* driver, CUtexObject handle) {
  CUDA_TO_HIP_DETAIL_REQUIRE(driver);
  struct cudaResourceViewDesc view;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_object_info(NULL, NULL, &view, handle, cuda_to_hip_detail_texture_kind));
  memset(driver, 0, sizeof *driver);
  memcpy(driver, &view, offsetof(CUDA_RESOURCE_VIEW_DESC, reserved));
  return hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_new_driver_surface(CUsurfObject* handle,
                                                                        const CUDA_RESOURCE_DESC* driver) {
  CUDA_TO_HIP_DETAIL_REQUIRE(driver);
  const cudaResourceDesc resource = cuda_to_hip_detail_runtime_resource(driver);
  return cuda_to_hip_detail_new_surface(handle, &resource);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_longest_driver_texture(size_t* elements, CUarray_format format,
                                                                            unsigned channels, CUdevice device) {
  const cudaChannelFormatDesc runtime = cuda_to_hip_detail_runtime_format(format, channels);
  return cuda_to_hip_detail_longest_texture(elements, &runtime, device);
}
