// HIP's texture objects, for CUDA_TO_HIP_HARDWARE_TEXTURES. Some GPUs accept a linear filter and then do not apply it,
// so each configuration is first tried on a ramp.
#pragma once

#include <stdio.h>

#include "copies.h"
#include "describe.h"

// Every file with kernels defines it: device/textures/ramp.h.
#ifdef __cplusplus
extern "C"
#endif
    __attribute__((weak)) hipError_t cuda_to_hip_detail_sample_ramp(float* sample, unsigned long long texture,
                                                                    int shape, float middle);

// Makes the texture that is sampled, and unmakes it. The tests put the software's in their place.
typedef hipError_t (*cuda_to_hip_detail_texture_maker)(cudaTextureObject_t*, const cudaResourceDesc*,
                                                       const cudaTextureDesc*);
typedef hipError_t (*cuda_to_hip_detail_texture_unmaker)(cudaTextureObject_t);

// Fills a resource that is two texels wide with zeros on the left and ones on the right.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_fill_ramp(const cudaResourceDesc* ramp,
                                                               const cuda_to_hip_detail_array* shape) {
  const cudaChannelFormatDesc* format = &shape->format;
  const size_t texel = (size_t)cuda_to_hip_detail_texel_bytes(format);
  const unsigned one = cuda_to_hip_detail_border_channel(1, format, format->f != cudaChannelFormatKindFloat, 0);
  char rows[12][32] = {{0}};
  for (int row = 0; row < 12; ++row) memcpy(&rows[row][texel], &one, (size_t)format->x / 8);
  hipMemcpy3DParms box;
  memset(&box, 0, sizeof box);
  box.extent = make_hipExtent(2 * texel, cuda_to_hip_detail_at_least_one(shape->extent.height),
                              cuda_to_hip_detail_at_least_one(shape->extent.depth));
  box.srcPtr = make_hipPitchedPtr(rows, sizeof *rows, sizeof *rows, box.extent.height);
  box.kind = hipMemcpyHostToDevice;
  if (ramp->resType == cudaResourceTypePitch2D) {
    box.dstPtr = make_hipPitchedPtr(ramp->res.pitch2D.devPtr, ramp->res.pitch2D.pitchInBytes, 2 * texel, 2);
  } else if (ramp->resType == cudaResourceTypeArray) {
    box.dstArray = ramp->res.array.array;
  } else {
    CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_mipmap_level(&box.dstArray, ramp->res.mipmap.mipmap, 0));
  }
  return cuda_to_hip_detail_copy_arrays(&box, 0, 0, NULL);
}

// Samples the middle of a ramp that has the type, format, dimensions and flags of `array`, with the settings of
// `texture`.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_try_ramp(enum cudaResourceType type,
                                                              cuda_to_hip_detail_array array,
                                                              const cudaTextureDesc* texture,
                                                              cuda_to_hip_detail_texture_maker make,
                                                              cuda_to_hip_detail_texture_unmaker unmake) {
  array.extent = make_hipExtent(2, array.extent.height ? 2 : 0,
                                array.flags & cudaArrayCubemap ? 6
                                : array.extent.depth           ? 2
                                                               : 0);
  array.levels = 1;
  cuda_to_hip_detail_descriptor layout;
  cuda_to_hip_detail_describe_texels(&layout, &array, NULL);
  const int is_pitched = type == cudaResourceTypePitch2D, is_mipmapped = type == cudaResourceTypeMipmappedArray;
  cudaResourceDesc ramp;
  memset(&ramp, 0, sizeof ramp);
  ramp.resType = type;
  if (is_pitched) {
    ramp.res.pitch2D.desc = array.format;
    ramp.res.pitch2D.width = ramp.res.pitch2D.height = 2;
    CUDA_TO_HIP_DETAIL_TRY(hipMallocPitch(&ramp.res.pitch2D.devPtr, &ramp.res.pitch2D.pitchInBytes, 32, 2));
  } else {
    CUDA_TO_HIP_DETAIL_TRY(
        cuda_to_hip_detail_new_array(&ramp.res, &array.format, array.extent, (unsigned)is_mipmapped, array.flags));
  }
  cudaTextureObject_t handle = 0;
  float sample = 0;
  hipError_t result = cuda_to_hip_detail_fill_ramp(&ramp, &array);
  if (result == hipSuccess) result = make(&handle, &ramp, texture);
  if (result == hipSuccess) {
    const int shape = layout.family | (array.flags & cudaArrayLayered ? cuda_to_hip_detail_ramp_has_layers : 0) |
                      (array.extent.height ? cuda_to_hip_detail_ramp_has_rows : 0);
    result =
        cuda_to_hip_detail_sample_ramp(&sample, handle, shape, texture->normalizedCoords || is_mipmapped ? 0.5F : 1);
    (void)unmake(handle);
  }
  (void)(is_pitched
             ? hipFree(ramp.res.pitch2D.devPtr)
             : cuda_to_hip_detail_free_array(ramp.res.array.array, is_mipmapped ? cuda_to_hip_detail_mipmap_kind
                                                                                : cuda_to_hip_detail_array_kind));
  // A 1-D texture may blend in half of a border, so only a texel's own value is taken for a failure.
  if (result != hipSuccess || (sample > 0.2F && sample < 0.8F)) return result;
  (void)fprintf(stderr,
                "CudaToHip: this GPU gives %g halfway from 0 to 1 in such a texture. Build without "
                "CUDA_TO_HIP_HARDWARE_TEXTURES.\n",
                (double)sample);
  return hipErrorNotSupported;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_make_hip_texture(cudaTextureObject_t* handle,
                                                                      const cudaResourceDesc* resource,
                                                                      const cudaTextureDesc* texture) {
  return hipCreateTextureObject((hipTextureObject_t*)handle, (const hipResourceDesc*)resource,
                                (const hipTextureDesc*)texture, NULL);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_unmake_hip_texture(cudaTextureObject_t handle) {
  return hipDestroyTextureObject((hipTextureObject_t)(uintptr_t)handle);
}

// A configuration that has passed is not tried again on that device.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_check_interpolation(enum cudaResourceType type,
                                                                         const cuda_to_hip_detail_array* array,
                                                                         const cudaTextureDesc* texture,
                                                                         cuda_to_hip_detail_texture_maker make,
                                                                         cuda_to_hip_detail_texture_unmaker unmake) {
  int device = 0;
  CUDA_TO_HIP_DETAIL_TRY(hipGetDevice(&device));
  const int settings[] = {(int)type,
                          array->format.x / 8,
                          array->format.z   ? 4
                          : array->format.y ? 2
                                            : 1,
                          (int)array->format.f,
                          (int)array->flags,
                          array->extent.height != 0,
                          array->extent.depth != 0,
                          (int)texture->addressMode[0],
                          (int)texture->addressMode[1],
                          (int)texture->addressMode[2],
                          texture->normalizedCoords != 0,
                          2 * (int)texture->readMode + (texture->sRGB != 0)};
  cuda_to_hip_detail_image tested;
  memset(&tested, 0, sizeof tested);
  tested.kind = cuda_to_hip_detail_tested_kind;
  tested.handle = (unsigned)device + 1;
  for (size_t i = 0; i < sizeof settings / sizeof *settings; ++i)
    tested.handle = 17 * tested.handle + (unsigned)settings[i];
  if (cuda_to_hip_detail_find_image(&tested, tested.kind, tested.handle, 0)) return hipSuccess;
  hipError_t (*const sample)(float*, unsigned long long, int, float) = cuda_to_hip_detail_sample_ramp;
  if (!sample) {
    (void)fputs(
        "CudaToHip: a hardware texture's filter is tested by a kernel, so link one file that hipcc built with this "
        "header.\n",
        stderr);
    return hipErrorNotSupported;
  }
  cudaTextureDesc settled = *texture;
  memset(settled.borderColor, 0, sizeof settled.borderColor);
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_try_ramp(type, *array, &settled, make, unmake));
  return cuda_to_hip_detail_add_image(&tested);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_new_hardware_texture(cudaTextureObject_t* handle,
                                                                          const cudaResourceDesc* resource,
                                                                          const cudaTextureDesc* texture,
                                                                          const struct cudaResourceViewDesc* view,
                                                                          int from_driver) {
  cuda_to_hip_detail_array array;
  size_t pitch = 0;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_find_resource(&array, &pitch, resource));
  if (!from_driver) CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_check_reading(&array.format, texture));
  if (texture->seamlessCubemap) return hipErrorNotSupported;
  if (texture->filterMode == cudaFilterModeLinear && resource->resType != cudaResourceTypeLinear) {
    const int view_format = view ? (int)view->format : 0;
    if (view_format >= 1 && view_format <= cudaResViewFormatFloat4)
      array.format = cuda_to_hip_detail_view_format(view_format);
    CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_check_interpolation(resource->resType, &array, texture,
                                                                  cuda_to_hip_detail_make_hip_texture,
                                                                  cuda_to_hip_detail_unmake_hip_texture));
  }
  return hipCreateTextureObject((hipTextureObject_t*)handle, (const hipResourceDesc*)resource,
                                (const hipTextureDesc*)texture, view);
}
