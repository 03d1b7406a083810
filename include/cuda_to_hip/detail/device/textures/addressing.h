// From coordinates to texels and their weights, with the roundings of NVIDIA's texture unit.
#pragma once

#include "descriptor.h"
#include "request.h"

namespace cuda_to_hip::detail::textures {

// The constant address space lets a wavefront read it once, into scalar registers.
using descriptor = const __attribute__((address_space(4))) cuda_to_hip_detail_descriptor;

struct texel_index {
  int x, y, slice;
};

template <shape Shape>
constexpr int dimensions = Shape == volume                                      ? 3
                           : Shape == buffer || Shape == line || Shape == lines ? 1
                                                                                : 2;

template <shape Shape>
constexpr int family = Shape == buffer   ? cuda_to_hip_detail_family_buffer
                       : Shape == volume ? cuda_to_hip_detail_family_volume
                       : Shape == lines  ? cuda_to_hip_detail_family_rows
                       : Shape >= cube   ? cuda_to_hip_detail_family_cubes
                                         : cuda_to_hip_detail_family_planes;

// Saturates, and gives zero for a NaN. A cast would leave both undefined.
__device__ __forceinline__ int truncated(float value) {
  int whole;
  asm("v_cvt_i32_f32 %0, %1" : "=v"(whole) : "v"(value));
  return whole;
}

__device__ __forceinline__ int clamped(int index, int lowest, int highest) {
  int inside;
  asm("v_med3_i32 %0, %1, %2, %3" : "=v"(inside) : "v"(index), "v"(lowest), "v"(highest));
  return inside;
}

__device__ __forceinline__ int clamped(int index, int last) { return index < 0 ? 0 : index < last ? index : last; }

// A layer below zero counts as a very high one.
__device__ __forceinline__ int clamped_layer(int layer, int last) {
  return static_cast<unsigned>(layer) < static_cast<unsigned>(last) ? layer : last;
}

// The addend makes a negative denormal count as zero, and is too small to move anything else across an integer.
__device__ __forceinline__ float scaled_down(float value, float scale) {
  return __builtin_floorf(__builtin_fmaf(value, scale, 0x1p-126F * scale));
}

using axis = const __attribute__((address_space(4))) cuda_to_hip_detail_axis;

// In 512ths of a texel.
template <class = void>
__device__ __forceinline__ int position_on(axis& along, float coordinate) {
  const float steps = scaled_down(coordinate, along.steps), period = along.period;
  const float kept = period != 0 ? __builtin_amdgcn_fractf(steps * period) : steps;
  return static_cast<int>(static_cast<long long>(truncated(kept * along.scale)) * along.size >> 32);
}

template <class = void>
__device__ __forceinline__ int addressed(axis& along, int index) {
  const int below = along.below, above = along.above;
  index = __builtin_elementwise_min(index, along.mirror - index);
  const int not_above = index > along.last ? above : index;
  return index < 0 ? below : not_above;
}

// The two texels that a position lies between, and the second one's share in 256ths. Without a share it is the first.
struct span {
  int first = 0, second = 0, share = 0;
};

// A weight is split in whole 256ths: between levels, then slices, then columns, then rows.
__device__ __forceinline__ int part_of(int weight, int share, int half = 128) {
  return ((weight & 511) * (share & 255) + half) >> 8;
}

struct quad_weights {
  int of[4];  // row by row
};

__device__ __forceinline__ quad_weights split(int weight, int x_share, int y_share) {
  const int right = part_of(weight, x_share);
  const int left = weight - right;
  const int lower_left = part_of(left, y_share, 127);
  const int lower_right = part_of(right, y_share);
  return {{left - lower_left, right - lower_right, lower_left, lower_right}};
}

}  // namespace cuda_to_hip::detail::textures
