// The mipmap level that a pair of gradients asks for.
#pragma once

#include "cubemaps.h"

namespace cuda_to_hip::detail::textures {

using gradient = float __attribute__((ext_vector_type(3)));

// The hardware's estimate of a length.
template <class = void>
__device__ __forceinline__ float rough_length(gradient step) {
  step = __builtin_elementwise_abs(step);
  const float longest = __builtin_reduce_max(step), shortest = __builtin_reduce_min(step);
  return longest + 11.0F / 32 * __builtin_amdgcn_fmed3f(step.x, step.y, step.z) + shortest / 4;
}

// How far a step moves the point where a direction meets its face.
template <class = void>
__device__ __forceinline__ gradient across_face(point at, gradient step) {
  const on_face<float> from = facing(at.x, at.y, at.z);
  const on_face<float> to = seen_from(from.face, at.x + step.x, at.y + step.y, at.z + step.z);
  return gradient{to.s / to.out - from.s / from.out, to.t / to.out - from.t / from.out, 0} / 2;
}

// A pixel's footprint is measured along its sides and its diagonals.
template <shape Shape>
__device__ __forceinline__ float level_for(descriptor& texture, point at, const level_choice& choice) {
  gradient by_x = {choice.by_x[0], choice.by_x[1], choice.by_x[2]},
           by_y = {choice.by_y[0], choice.by_y[1], choice.by_y[2]};
  if constexpr (Shape >= cube) {
    by_x = across_face(at, by_x);
    by_y = across_face(at, by_y);
  }
  const gradient size = {texture.last[0] + 1.0F, texture.last[1] + 1.0F, texture.last[2] + 1.0F};
  by_x *= size;
  by_y *= size;
  const float side = __builtin_fmaxf(rough_length(by_x), rough_length(by_y));
  const float diagonal = __builtin_fmaxf(rough_length(by_x + by_y), rough_length(by_x - by_y));
  return __builtin_log2f(__builtin_fmaxf(side, 11.0F / 16 * diagonal));
}

}  // namespace cuda_to_hip::detail::textures
