// Checks a texture's description, and works out what the sampler needs to know of it.
#pragma once

#include "../../device/textures/descriptor.h"
#include "arrays.h"

// The part of a resource that a texture sees, as an array with a pitch.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_find_resource(cuda_to_hip_detail_array* array, size_t* pitch,
                                                                   const cudaResourceDesc* resource) {
  const int type = (int)resource->resType;
  if (type == cudaResourceTypeArray || type == cudaResourceTypeMipmappedArray) {
    return cuda_to_hip_detail_find_array(
        array, resource->res.array.array,
        type == cudaResourceTypeArray ? cuda_to_hip_detail_array_kind : cuda_to_hip_detail_mipmap_kind);
  }
  if (type != cudaResourceTypeLinear && type != cudaResourceTypePitch2D) return hipErrorInvalidValue;
  // The two begin alike.
  const cuda_to_hip_detail_array memory = {
      (char*)resource->res.linear.devPtr, resource->res.linear.desc, {resource->res.pitch2D.width, 0, 0}, 0, 1};
  *array = memory;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_check_format(&array->format));
  int fits = array->data && (uintptr_t)array->data % cuda_to_hip_detail_texture_alignment == 0 &&
             cuda_to_hip_detail_normalized_rank(&array->format) < 0;
  if (type == cudaResourceTypeLinear) {
    array->extent.width = resource->res.linear.sizeInBytes / (size_t)cuda_to_hip_detail_texel_bytes(&array->format);
    fits = fits && array->extent.width <= cuda_to_hip_detail_longest_buffer;
  } else {
    array->extent.height = resource->res.pitch2D.height;
    *pitch = resource->res.pitch2D.pitchInBytes;
    fits = fits && array->extent.width <= cuda_to_hip_detail_widest &&
           array->extent.height <= cuda_to_hip_detail_tallest_pitched && *pitch <= cuda_to_hip_detail_widest_pitch &&
           *pitch % cuda_to_hip_detail_pitch_alignment == 0;
    if (!array->extent.height) array->extent.width = 0;
  }
  return fits ? hipSuccess : hipErrorInvalidValue;
}

// A view may change the format to another of the same size, and leave out levels and layers.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_check_view(const cuda_to_hip_detail_array* array,
                                                                const struct cudaResourceViewDesc* view) {
  const int format = (int)view->format;
  if (format > cudaResViewFormatFloat4 && format <= cudaResViewFormatUnsignedBlockCompressed7)
    return hipErrorNotSupported;
  if (format < 1 || format > cudaResViewFormatFloat4) return hipErrorInvalidValue;
  const cudaChannelFormatDesc seen = cuda_to_hip_detail_view_format(format);
  const size_t layers = array->flags & cudaArrayLayered ? array->extent.depth : 1;
  const int fits = cuda_to_hip_detail_texel_bytes(&seen) == cuda_to_hip_detail_texel_bytes(&array->format) &&
                   view->width == array->extent.width && view->height == array->extent.height &&
                   view->depth == array->extent.depth && view->firstMipmapLevel <= view->lastMipmapLevel &&
                   view->lastMipmapLevel < array->levels && view->firstLayer <= view->lastLayer &&
                   view->lastLayer < layers;
  return fits ? hipSuccess : hipErrorInvalidValue;
}

// Fills in where the texels are.
CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_describe_texels(cuda_to_hip_detail_descriptor* out,
                                                               const cuda_to_hip_detail_array* array,
                                                               const struct cudaResourceViewDesc* view) {
  const int is_layered = (array->flags & cudaArrayLayered) != 0;
  const unsigned first = view ? view->firstMipmapLevel : 0, last = view ? view->lastMipmapLevel : array->levels - 1;
  memset(out, 0, sizeof *out);
  out->format.texel_bytes = cuda_to_hip_detail_texel_bytes(&array->format);
  // The first level comes last, and so leaves its sizes behind.
  for (unsigned number = last + 1; number-- > first;) {
    const cuda_to_hip_detail_array stored = cuda_to_hip_detail_level_of(*array, number);
    const size_t pitch = stored.extent.width * (size_t)out->format.texel_bytes;
    const size_t height = cuda_to_hip_detail_at_least_one(stored.extent.height);
    const size_t slices = view && is_layered ? view->lastLayer - view->firstLayer + 1
                                             : cuda_to_hip_detail_at_least_one(stored.extent.depth);
    cuda_to_hip_detail_level* level = &out->levels[number - first];
    out->data = level->data = (uintptr_t)stored.data + (view ? view->firstLayer * height * pitch : 0);
    out->pitch = level->pitch = (int)(pitch & INT_MAX);
    out->height = level->height = (int)height;
    out->last[0] = level->axes[0].last = (int)stored.extent.width - 1;
    out->last[1] = level->axes[1].last = (int)height - 1;
    out->last[2] = level->axes[2].last = (int)slices - 1;
  }
  out->highest = 256 * (int)(last - first);
  out->family = array->flags & cudaArrayCubemap       ? cuda_to_hip_detail_family_cubes
                : is_layered && !array->extent.height ? cuda_to_hip_detail_family_rows
                : !is_layered && array->extent.depth  ? cuda_to_hip_detail_family_volume
                                                      : cuda_to_hip_detail_family_planes;
}

// A number of levels in 256ths, rounded towards zero and held to a range.
CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_fixed_level(float level, int lowest, int highest) {
  level *= 256;
  return level >= (float)highest ? highest : level > (float)lowest ? (int)level : lowest;
}

CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_describe_format(cuda_to_hip_detail_descriptor* out,
                                                               const cudaChannelFormatDesc* format,
                                                               const cudaTextureDesc* texture) {
  cuda_to_hip_detail_texel_format* texel = &out->format;
  const int bits = format->x, channels = 8 * texel->texel_bytes / bits;
  const int is_float = format->f == cudaChannelFormatKindFloat;
  const int is_normalized =
      !is_float && bits < 32 &&
      (texture->readMode == cudaReadModeNormalizedFloat || cuda_to_hip_detail_normalized_rank(format) >= 0);
  texel->channel_bits = bits;
  texel->is_signed = cuda_to_hip_detail_is_signed(format);
  if (texture->sRGB && is_normalized && bits == 8 && !texel->is_signed) texel->srgb_channels = channels == 4 ? 3 : 1;
  texel->reading = texel->srgb_channels ? cuda_to_hip_detail_read_srgb
                   : is_normalized      ? cuda_to_hip_detail_read_normalized
                   : !is_float          ? cuda_to_hip_detail_read_integer
                   : bits == 16         ? cuda_to_hip_detail_read_half
                                        : cuda_to_hip_detail_read_float;
  out->key = CUDA_TO_HIP_DETAIL_TEXTURE_KEY(out->family, 2 * texel->reading + texel->is_signed, bits, channels);
  for (int i = 0; i < channels; ++i) {
    const unsigned channel =
        cuda_to_hip_detail_border_channel(texture->borderColor[i], format, is_normalized, i < texel->srgb_channels);
    memcpy((char*)out->border + i * bits / 8, &channel, (size_t)bits / 8);
  }
}

// `steps` is how finely a normalised coordinate is kept, and zero for others. Past a seamless edge, indices stay as
// they are.
CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_describe_axis(cuda_to_hip_detail_axis* axis, int mode, int steps,
                                                             int is_seamless) {
  const int last = axis->last, remote = 1 << 30;
  const float turns = mode == cudaAddressModeWrap ? 1.0F : mode == cudaAddressModeMirror ? 2.0F : 0.0F;
  axis->steps = (float)(steps ? steps : 512);
  axis->period = turns > 0 ? 1 / (turns * axis->steps) : 0;
  axis->scale = steps ? (float)(1 << 29) * (turns > 0 ? turns : 1 / axis->steps) : 4;
  axis->size = steps ? (last + 1) << 12 : remote;
  const int clamps = mode == cudaAddressModeClamp && !is_seamless;
  axis->lowest = clamps ? 0 : -remote;
  axis->highest = clamps ? last << 8 : remote;
  axis->mirror = mode == cudaAddressModeMirror ? 2 * last + 1 : remote;
  axis->below = mode == cudaAddressModeBorder || is_seamless ? -1 : mode == cudaAddressModeWrap ? last : 0;
  axis->above = mode == cudaAddressModeBorder ? -1 : mode == cudaAddressModeWrap ? 0 : last + is_seamless;
}

// Mipmaps and cubemaps always have normalised coordinates. Other coordinates are clamped instead of repeated.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_describe_sampling(cuda_to_hip_detail_descriptor* out,
                                                                       const cudaTextureDesc* texture,
                                                                       int is_mipmapped) {
  const int family = out->family, is_volume = family == cuda_to_hip_detail_family_volume,
            is_cube = family == cuda_to_hip_detail_family_cubes;
  const int axes = family <= cuda_to_hip_detail_family_buffer ? 0
                   : family == cuda_to_hip_detail_family_rows ? 1
                                                              : 2 + is_volume;
  const int is_seamless = is_cube && texture->seamlessCubemap;
  out->is_linear = axes && texture->filterMode == cudaFilterModeLinear;
  out->is_seamless = is_seamless && out->is_linear;
  // Large textures keep more bits of a coordinate. For depth, NVIDIA's step lies somewhere from 2101 to 2500.
  const int longest = out->last[0] > out->last[1] ? out->last[0] : out->last[1];
  const int bits = longest >= 65536 ? 23 : longest >= 8192 || (is_volume && out->last[2] >= 2304) ? 22 : 21;
  const int steps = texture->normalizedCoords || is_mipmapped || is_cube ? 1 << bits : 0;
  int is_direct = out->format.reading == cuda_to_hip_detail_read_float ||
                  (out->format.reading == cuda_to_hip_detail_read_integer && !out->is_linear);
  for (int i = 0; i < axes; ++i) {
    int mode = (int)texture->addressMode[i];
    if ((unsigned)mode > cudaAddressModeBorder) return hipErrorInvalidValue;
    if (is_seamless || (!steps && mode != cudaAddressModeBorder)) mode = cudaAddressModeClamp;
    for (int level = 0; level <= out->highest / 256; ++level)
      cuda_to_hip_detail_describe_axis(&out->levels[level].axes[i], mode, steps, out->is_seamless);
    is_direct = is_direct && !steps && mode == cudaAddressModeClamp;
    out->limit[i] = (float)(out->is_linear ? 512 * out->last[i] + 256 : out->last[i]);
  }
  const long long rows = (long long)out->height * (out->last[2] + 1);
  if (is_direct && rows <= 1 << 24 &&
      (rows - 1) * out->pitch + (out->last[0] + 1LL) * out->format.texel_bytes <= 1LL << 32) {
    *(out->is_linear ? &out->filtered_route : &out->point_route) =
        out->key % CUDA_TO_HIP_DETAIL_TEXTURE_KEY(0, 1, 0, 0);
  }
  out->blends_levels = is_mipmapped && texture->mipmapFilterMode == cudaFilterModeLinear;
  out->level_bias = cuda_to_hip_detail_fixed_level(texture->mipmapLevelBias, -4096, 4095);
  out->lowest = cuda_to_hip_detail_fixed_level(texture->minMipmapLevelClamp, 0, out->highest);
  out->highest = cuda_to_hip_detail_fixed_level(texture->maxMipmapLevelClamp, out->lowest, out->highest);
  return ((unsigned)texture->filterMode | (unsigned)texture->mipmapFilterMode) > 1 ? hipErrorInvalidValue : hipSuccess;
}

// The driver API lets a texture filter integers and ask to normalise anything, and the runtime does not.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_check_reading(const cudaChannelFormatDesc* format,
                                                                   const cudaTextureDesc* texture) {
  const int is_float = format->f == cudaChannelFormatKindFloat,
            normalizes = texture->readMode == cudaReadModeNormalizedFloat;
  if (cuda_to_hip_detail_normalized_rank(format) >= 0) return normalizes ? hipSuccess : cudaErrorInvalidNormSetting;
  if (!is_float && (!normalizes || format->x == 32) && texture->filterMode == cudaFilterModeLinear)
    return cudaErrorInvalidFilterSetting;
  return normalizes && (is_float || format->x == 32) ? cudaErrorInvalidNormSetting : hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_describe_texture(cuda_to_hip_detail_descriptor* out,
                                                                      const cudaResourceDesc* resource,
                                                                      const cudaTextureDesc* texture,
                                                                      const struct cudaResourceViewDesc* view,
                                                                      int from_driver) {
  const int type = (int)resource->resType, is_memory = type >= cudaResourceTypeLinear;
  cuda_to_hip_detail_array array;
  size_t pitch = 0;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_find_resource(&array, &pitch, resource));
  if (!from_driver) CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_check_reading(&array.format, texture));
  cudaTextureDesc reading = *texture;
  if (is_memory) view = NULL;  // only an array has views
  if (view) {
    // The runtime asks for integers only if the array itself has narrow ones.
    if (!from_driver && (array.format.x == 32 || array.format.f == cudaChannelFormatKindFloat))
      reading.readMode = cudaReadModeNormalizedFloat;
    CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_check_view(&array, view));
    array.format = cuda_to_hip_detail_view_format((int)view->format);
  }
  cuda_to_hip_detail_describe_texels(out, &array, view);
  if (is_memory) out->pitch = out->levels[0].pitch = (int)pitch;
  if (type == cudaResourceTypeLinear) out->family = cuda_to_hip_detail_family_buffer;
  if (!array.extent.width) out->family = cuda_to_hip_detail_family_empty;
  cuda_to_hip_detail_describe_format(out, &array.format, &reading);
  return cuda_to_hip_detail_describe_sampling(out, texture, type == cudaResourceTypeMipmappedArray);
}
