// The CUDA that hand_port.h replaces.
#pragma once

#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <cub/block/block_reduce.cuh>

#include "../harness.h"

__device__ inline void add_atomically(__half2* address, __half2 value) { atomicAdd(address, value); }

__device__ inline float tile_sum(float value) {
  namespace cg = cooperative_groups;
  return cg::reduce(cg::tiled_partition<32>(cg::this_thread_block()), value, cg::plus<float>());
}

struct Image {
  cudaTextureObject_t texture;

  __device__ float at(int x, int y) const {
    return tex2D<float>(texture, static_cast<float>(x), static_cast<float>(y));
  }
};

inline Image make_image(float* pixels, int width, int height) {
  cudaResourceDesc resource{};
  resource.resType = cudaResourceTypePitch2D;
  resource.res.pitch2D = {pixels, cudaCreateChannelDesc<float>(), static_cast<size_t>(width),
                          static_cast<size_t>(height), width * sizeof(float)};
  cudaTextureDesc sampling{};
  sampling.addressMode[0] = sampling.addressMode[1] = cudaAddressModeClamp;
  Image image{};
  if (cudaCreateTextureObject(&image.texture, &resource, &sampling, nullptr) != cudaSuccess) std::abort();
  return image;
}
