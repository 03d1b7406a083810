// The sampler for every texture. It is a function of its own, so that a kernel with many fetches stays small.
#pragma once

#include "cubemaps.h"
#include "texels.h"

namespace cuda_to_hip::detail::textures {

// One mipmap level of a texture of that shape. A 1-D texture is a 2-D one that is read along y = 0, as on NVIDIA.
template <shape Shape>
class level {
 public:
  __device__ __forceinline__ level(descriptor& texture, texel_format format, unsigned number)
      : texture_(texture), level_(texture.levels[number]), format_(format) {}

  // A cubemap's x and y are on the face that `index` names.
  template <int Channels>
  __device__ __forceinline__ words nearest(point at) const {
    words texel[1];
    read(texel,
         {{nearest<0>(at.x), Shape == lines ? 0 : nearest<1>(at.y), Shape == volume ? nearest<2>(at.z) : layer(at)}});
    return converted<Channels>(format_, texel[0]);
  }

  template <int Channels>
  __device__ __forceinline__ void add_to(blend<Channels>& sum, point at, int weight) const {
    const span x = around<0>(at.x), y = Shape == lines ? span{} : around<1>(at.y),
               z = Shape == volume ? around<2>(at.z) : span{layer(at)};
    // A tie goes to the nearer slice.
    const int behind = part_of(weight, z.share, 127);
#pragma nounroll
    for (int side = 0; side < (Shape == volume ? 2 : 1); ++side) {
      const int slice = side ? z.second : z.first;
      texel_index index[4] = {{x.first, y.first, slice},
                              {x.second, y.first, slice},
                              {x.first, y.second, slice},
                              {x.second, y.second, slice}};
      quad_weights weights = split(side ? behind : weight - behind, x.share, y.share);
      if constexpr (Shape >= cube) {
        if (texture_.is_seamless) join_faces(index, weights, level_.axes[0].last);
      }
      words texels[4];
      read(texels, index);
      sum.add(texels, weights);
    }
  }

  // One channel of the four texels that a linear fetch would blend, anticlockwise from the lower left.
  __device__ __forceinline__ words gathered(point at) const {
    const auto pair = [](axis& along, float coordinate) {
      const int first = (position_on(along, coordinate) - 255) >> 9;
      return span{addressed(along, first), addressed(along, first + 1)};
    };
    const span x = pair(level_.axes[0], at.x), y = pair(level_.axes[1], at.y);
    words texels[4];
    read(texels, {{x.first, y.second, 0}, {x.second, y.second, 0}, {x.second, y.first, 0}, {x.first, y.first, 0}});
    return each_channel<4>([&](int i) {
      if (format_.reading != cuda_to_hip_detail_read_normalized) return +converted<4>(format_, texels[i])[at.index & 3];
      blend<4> alone(format_);
      alone.add({texels[i]}, {{256}});
      return +alone.result()[at.index & 3];
    });
  }

 private:
  template <int Axis>
  __device__ __forceinline__ int nearest(float coordinate) const {
    return addressed(level_.axes[Axis], position_on(level_.axes[Axis], coordinate) >> 9);
  }

  // Point sampling comes here too, when it blends two levels.
  template <int Axis>
  __device__ __forceinline__ span around(float coordinate) const {
    axis& along = level_.axes[Axis];
    const int position = position_on(along, coordinate);
    const int past = clamped((texture_.is_linear ? position - 255 : position & ~511) >> 1, along.lowest, along.highest);
    return {addressed(along, past >> 8), addressed(along, (past + 255) >> 8), past & 255};
  }

  __device__ __forceinline__ int layer(point at) const {
    return Shape == line || Shape == plane ? 0 : clamped_layer(at.index, texture_.last[2]);
  }

  template <int Count>
  __device__ __forceinline__ void read(words (&texels)[Count], const texel_index (&index)[Count]) const {
    const auto times = [](unsigned count, unsigned bytes) { return static_cast<unsigned long long>(count) * bytes; };
    unsigned long long addresses[Count];
    for (int i = 0; i < Count; ++i) {
      const unsigned row = __umul24(index[i].slice, level_.height) + index[i].y;
      addresses[i] = level_.data + times(row, level_.pitch) + times(index[i].x, format_.texel_bytes);
      if ((index[i].x | index[i].y | index[i].slice) < 0)
        addresses[i] = reinterpret_cast<unsigned long long>(&texture_.border);
    }
    load(texels, addresses, format_.texel_bytes);
  }

  descriptor& texture_;
  const __attribute__((address_space(4))) cuda_to_hip_detail_level& level_;
  texel_format format_;
};

// `chosen` is a level in 256ths.
template <shape Shape, int Channels>
__device__ __forceinline__ words sample_level(descriptor& texture, texel_format format, point at, unsigned chosen,
                                              bool blends) {
  if (!blends) return level<Shape>(texture, format, chosen >> 8).template nearest<Channels>(at);
  blend<Channels> sum(format);
  unsigned number = chosen >> 8;
#pragma nounroll
  for (int weight = 256 - (chosen & 255), left = 256; left != 0; left -= weight, weight = left) {
    level<Shape>(texture, format, number++).add_to(sum, at, weight);
  }
  return sum.result();
}

// `wanted` is the level in 256ths, before the texture's bias and limits.
template <shape Shape, form Form, int Channels>
__device__ __attribute__((noinline, pure)) words sample(unsigned long long handle, point at, int wanted) {
  descriptor& texture = *reinterpret_cast<descriptor*>(handle);
  unsigned chosen = texture.lowest;
  if constexpr (Form == by_level) {
    chosen = clamped(__builtin_elementwise_add_sat(wanted, +texture.level_bias), texture.lowest, texture.highest);
  }
  if (!texture.blends_levels) chosen = (chosen + 128) & ~255;
  // Read before the first jump, so that one wait for memory serves all of these.
  const int key = texture.key;
  const bool blends = opaque(texture.is_linear | texture.blends_levels);
  if constexpr (Shape >= cube) {
    const on_face<float> seen = facing(at.x, at.y, at.z);
    const float out = seen.out == 0 ? 1 : seen.out;
    const int layer = Shape == cubes ? clamped_layer(at.index, texture.last[2] / 6) : 0;
    at = {__builtin_fmaf(seen.s / out, 0.5F, 0.5F), __builtin_fmaf(seen.t / out, 0.5F, 0.5F), 0, 6 * layer + seen.face};
  }
  // Floats and normalised bytes get copies of the code in which every question about the format is settled.
  if constexpr (Shape != buffer && Form != gather && Shape < cube) {
    constexpr int floats = cuda_to_hip_detail_read_float, bytes = cuda_to_hip_detail_read_normalized;
    if (key == CUDA_TO_HIP_DETAIL_TEXTURE_KEY(family<Shape>, 2 * floats, 32, Channels)) {
      return sample_level<Shape, Channels>(texture, {floats, 32, 4 * Channels, 0, 0}, at, chosen, blends);
    }
    if (opaque(key) == CUDA_TO_HIP_DETAIL_TEXTURE_KEY(family<Shape>, 2 * bytes, 8, Channels)) {
      return sample_level<Shape, Channels>(texture, {bytes, 8, Channels, 0, 0}, at, chosen, blends);
    }
  }
  if (texture.family != family<Shape>) return {};
  const texel_format format = {texture.format.reading, texture.format.channel_bits, texture.format.texel_bytes,
                               texture.format.is_signed, texture.format.srgb_channels};
  if constexpr (Shape == buffer) {
    if (static_cast<unsigned>(at.index) > static_cast<unsigned>(texture.last[0])) return {};
    words texel[1];
    load(texel, {texture.data + static_cast<unsigned long long>(at.index) * format.texel_bytes}, format.texel_bytes);
    return converted<Channels>(format, texel[0]);
  } else if constexpr (Form == gather) {
    return level<Shape>(texture, format, 0).gathered(at);
  } else {
    return sample_level<Shape, Channels>(texture, format, at, chosen, blends);
  }
}

}  // namespace cuda_to_hip::detail::textures
