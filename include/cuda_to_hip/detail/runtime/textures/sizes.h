// The limits of software textures. They are those of recent NVIDIA GPUs, with the alignment of HIP's allocations.
#pragma once

#include "../device_fields.h"
#include "choice.h"

enum {
  cuda_to_hip_detail_texture_alignment = 256,
  cuda_to_hip_detail_pitch_alignment = 32,
  cuda_to_hip_detail_widest = 131072,
  cuda_to_hip_detail_tallest = 65536,
  cuda_to_hip_detail_deepest = 16384,
  cuda_to_hip_detail_special_side = 32768,  // of layers, cube faces, mipmaps and arrays for gathering
  cuda_to_hip_detail_most_layers = 2048,
  cuda_to_hip_detail_longest_buffer = 1 << 30,
  cuda_to_hip_detail_tallest_pitched = 65000,
  cuda_to_hip_detail_widest_pitch = 2097120
};

CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_texture_limits(cudaDeviceProp* p) {
  p->textureAlignment = p->surfaceAlignment = cuda_to_hip_detail_texture_alignment;
  p->texturePitchAlignment = cuda_to_hip_detail_pitch_alignment;
  p->maxTexture1D = p->maxTexture2D[0] = p->maxSurface2D[0] = p->maxTexture2DLinear[0] = cuda_to_hip_detail_widest;
  p->maxTexture2D[1] = p->maxSurface2D[1] = cuda_to_hip_detail_tallest;
  p->maxTexture1DLinear = cuda_to_hip_detail_longest_buffer;
  p->maxTexture2DLinear[1] = cuda_to_hip_detail_tallest_pitched;
  p->maxTexture2DLinear[2] = cuda_to_hip_detail_widest_pitch;
  for (int i = 0; i < 3; ++i) p->maxTexture3D[i] = p->maxSurface3D[i] = cuda_to_hip_detail_deepest;
  p->maxTexture3DAlt[0] = p->maxTexture3DAlt[1] = cuda_to_hip_detail_deepest / 2;
  const int side = cuda_to_hip_detail_special_side, layers = cuda_to_hip_detail_most_layers;
  p->maxTexture3DAlt[2] = p->maxTexture1DMipmap = p->maxSurface1D = p->maxTextureCubemap = p->maxSurfaceCubemap = side;
  p->maxTexture1DLayered[0] = p->maxSurface1DLayered[0] = side;
  p->maxTextureCubemapLayered[0] = p->maxSurfaceCubemapLayered[0] = side;
  for (int i = 0; i < 2; ++i) {
    p->maxTexture2DGather[i] = p->maxTexture2DMipmap[i] = p->maxTexture2DLayered[i] = p->maxSurface2DLayered[i] = side;
  }
  p->maxTexture1DLayered[1] = p->maxSurface1DLayered[1] = p->maxTexture2DLayered[2] = p->maxSurface2DLayered[2] =
      layers;
  p->maxTextureCubemapLayered[1] = p->maxSurfaceCubemapLayered[1] = layers / 6 * 6;
}
