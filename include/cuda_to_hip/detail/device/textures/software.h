// Fetches in software. The commonest textures are read in place, and the rest by the sampler.
#pragma once

#include "gradients.h"
#include "sampler.h"

namespace cuda_to_hip::detail::textures {

// Truncates to the range from zero to `limit`. A NaN gives zero.
template <class = void>
__device__ __forceinline__ unsigned held_below(float value, float limit) {
  return static_cast<unsigned>(__builtin_amdgcn_fmed3f(value, 0, limit));
}

// The host gives the direct routes only to textures whose offsets fit 32 bits, and whose rows can be counted in 24.
template <class T, shape Shape>
__device__ __forceinline__ whole_texel<T> read_directly(descriptor& texture, int x, int y, int slice) {
  const unsigned row = Shape == line    ? 0
                       : Shape == plane ? y
                       : Shape == lines ? slice
                                        : __umul24(slice, texture.height) + y;
  return stored_at<whole_texel<T>>(texture.data, __umul24(row, texture.pitch) + x * unsigned{sizeof(T)});
}

template <class T, shape Shape>
__device__ __forceinline__ whole_texel<T> nearest_directly(descriptor& texture, point at) {
  if constexpr (Shape == buffer) {
    if (static_cast<unsigned>(at.index) > static_cast<unsigned>(texture.last[0])) return 0;
    return read_directly<T, line>(texture, at.index, 0, 0);
  } else {
    const auto along = [&](int axis, float coordinate) { return held_below(coordinate, texture.limit[axis]); };
    const int slice = Shape == volume ? along(2, at.z) : clamped_layer(at.index, texture.last[2]);
    return read_directly<T, Shape>(texture, along(0, at.x), along(1, at.y), slice);
  }
}

template <class T, shape Shape>
__device__ __forceinline__ whole_texel<T> blended_directly(descriptor& texture, point at) {
  // Clamping the position spares clamping its two texels.
  const auto along = [&](int axis, float coordinate) {
    const unsigned past = __builtin_elementwise_sub_sat(held_below(coordinate * 512, texture.limit[axis]), 255U);
    return span{static_cast<int>(past >> 9), static_cast<int>((past + 510) >> 9), static_cast<int>(past >> 1 & 255)};
  };
  const span x = along(0, at.x), y = dimensions<Shape> > 1 ? along(1, at.y) : span{};
  const span z = Shape == volume ? along(2, at.z) : span{clamped_layer(at.index, texture.last[2])};
  packed<double, channels<T>> sum = -0.0;
#pragma unroll
  for (int side = 0; side < (Shape == volume ? 2 : 1); ++side) {
    const quad_weights weights = split(side ? z.share : 256 - z.share, x.share, y.share);
#pragma unroll
    for (int i = 0; i < (dimensions<Shape> > 1 ? 4 : 2); ++i) {
      const auto texel = read_directly<T, Shape>(texture, i & 1 ? x.second : x.first, i & 2 ? y.second : y.first,
                                                 side ? z.second : z.first);
      for (int c = 0; c < channels<T>; ++c) sum[c] = __builtin_fma(texel[c], real_weight(weights.of[i]), sum[c]);
    }
  }
  whole_texel<T> result;
  for (int c = 0; c < channels<T>; ++c) result[c] = rounded_blend(sum[c]);
  return result;
}

template <class T, shape Shape, form Form>
__device__ __forceinline__ T fetch_in_software(unsigned long long handle, point at, const level_choice& choice) {
  descriptor& texture = *reinterpret_cast<descriptor*>(handle);
  if constexpr (Form == plain && Shape < cube) {
    constexpr int key = CUDA_TO_HIP_DETAIL_TEXTURE_KEY(family<Shape>, 0, 8 * sizeof(channel_t<T>), channels<T>);
    if (__builtin_expect(texture.point_route == key, 1)) {
      return __builtin_bit_cast(T, nearest_directly<T, Shape>(texture, at));
    }
    if constexpr (Shape != buffer && __is_same(channel_t<T>, float)) {
      if (__builtin_expect(texture.filtered_route == key, 1)) {
        return __builtin_bit_cast(T, blended_directly<T, Shape>(texture, at));
      }
    }
  }
  int wanted = 0;
  if constexpr (Form == by_level) wanted = truncated(choice.level * 256);
  if constexpr (Form == by_gradient) wanted = truncated(scaled_down(level_for<Shape>(texture, at, choice), 256));
  return as_texel<T>(sample<Shape, Form == by_gradient ? by_level : Form, channels<T>>(handle, at, wanted));
}

}  // namespace cuda_to_hip::detail::textures
