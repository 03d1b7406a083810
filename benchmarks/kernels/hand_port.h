// The baseline: what a careful porter writes on plain HIP, with its cheapest atomics and 32-wide shuffles.
#pragma once

#include <hip/hip_runtime.h>

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#include <hipcub/block/block_reduce.hpp>

// Last, since it turns CUDA's shuffles into macros.
#include "../warp/hand_port.h"

namespace cub = hipcub;
using __nv_bfloat16 = __hip_bfloat16;
using __nv_bfloat162 = __hip_bfloat162;

__device__ inline void add_atomically(__half2* address, __half2 value) { unsafeAtomicAdd(address, value); }

__device__ inline float tile_sum(float value) {
  for (int offset = 16; offset > 0; offset /= 2) value += __shfl_xor(value, offset, 32);
  return value;
}

// MI300 has no texture unit, so a port that must run there reads plain memory.
struct Image {
  const float* pixels;
  int width, height;

  __device__ float at(int x, int y) const {
    return pixels[min(max(y, 0), height - 1) * width + min(max(x, 0), width - 1)];
  }
};

inline Image make_image(float* pixels, int width, int height) { return {pixels, width, height}; }
