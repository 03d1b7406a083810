// Fetches and surface accesses on the texture unit, through ROCm's device library. They serve HIP's own handles, and
// CUDA's under CUDA_TO_HIP_HARDWARE_TEXTURES.
#pragma once

#include "cubemaps.h"
#include "texels.h"

namespace cuda_to_hip::detail::textures {

using image = __attribute__((address_space(4))) unsigned*;

template <class T, shape Shape, form Form>
__device__ __forceinline__ T fetch_in_hardware(unsigned long long handle, point at, const level_choice& choice) {
  static_assert(CUDA_TO_HIP_DETAIL_HAS_IMAGES || !sizeof(T),
                "CudaToHip: this GPU has no texture unit, so HIP's textures do not work on it; use CUDA's, which run "
                "in software");
  static_assert(Form != by_gradient || Shape < cube,
                "CudaToHip: ROCm cannot sample a cubemap by gradients; build without CUDA_TO_HIP_HARDWARE_TEXTURES");
  const auto i = reinterpret_cast<image>(handle), s = i + HIP_SAMPLER_OBJECT_OFFSET_DWORD;
  const auto layer = static_cast<float>(at.index);
  // Dependent on T, so that only a file with such a fetch pays for looking at the calls.
  using real = decltype(float_texel<sizeof(T) != 0>());
  const packed<real, 2> two = {at.x, Shape == lines ? layer : at.y};
  const packed<real, 4> four = {at.x, at.y, Shape == planes ? layer : at.z, layer};
  const packed<real, 4> by_x = {choice.by_x[0], choice.by_x[1], choice.by_x[2]},
                        by_y = {choice.by_y[0], choice.by_y[1], choice.by_y[2]};
  const real level = choice.level;
  packed<real, 4> texel;
  if constexpr (Form == gather) {
    texel = at.index == 1   ? __ockl_image_gather4g_2D(i, s, two)
            : at.index == 2 ? __ockl_image_gather4b_2D(i, s, two)
            : at.index == 3 ? __ockl_image_gather4a_2D(i, s, two)
                            : __ockl_image_gather4r_2D(i, s, two);
  } else if constexpr (Shape == buffer) {
    texel = __ockl_image_load_1Db(i, at.index);
  } else if constexpr (Shape == line) {
    texel = Form == plain      ? __ockl_image_sample_1D(i, s, two.x)
            : Form == by_level ? __ockl_image_sample_lod_1D(i, s, two.x, level)
                               : __ockl_image_sample_grad_1D(i, s, two.x, by_x.x, by_y.x);
  } else if constexpr (Shape == lines) {
    texel = Form == plain      ? __ockl_image_sample_1Da(i, s, two)
            : Form == by_level ? __ockl_image_sample_lod_1Da(i, s, two, level)
                               : __ockl_image_sample_grad_1Da(i, s, two, by_x.x, by_y.x);
  } else if constexpr (Shape == plane) {
    texel = Form == plain      ? __ockl_image_sample_2D(i, s, two)
            : Form == by_level ? __ockl_image_sample_lod_2D(i, s, two, level)
                               : __ockl_image_sample_grad_2D(i, s, two, by_x.xy, by_y.xy);
  } else if constexpr (Shape == planes) {
    texel = Form == plain      ? __ockl_image_sample_2Da(i, s, four)
            : Form == by_level ? __ockl_image_sample_lod_2Da(i, s, four, level)
                               : __ockl_image_sample_grad_2Da(i, s, four, by_x.xy, by_y.xy);
  } else if constexpr (Shape == volume) {
    texel = Form == plain      ? __ockl_image_sample_3D(i, s, four)
            : Form == by_level ? __ockl_image_sample_lod_3D(i, s, four, level)
                               : __ockl_image_sample_grad_3D(i, s, four, by_x, by_y);
  } else if constexpr (Shape == cube) {
    texel = Form == plain ? __ockl_image_sample_CM(i, s, four) : __ockl_image_sample_lod_CM(i, s, four, level);
  } else {
    texel = Form == plain ? __ockl_image_sample_CMa(i, s, four) : __ockl_image_sample_lod_CMa(i, s, four, level);
  }
  return as_texel<T>(__builtin_bit_cast(words, texel));
}

// The hardware converts whole texels, so T has to be the array's element. A cubemap's faces are layers to it.
template <bool Writes, shape Shape, class T>
__device__ __forceinline__ void access_in_hardware(unsigned long long handle, T& value, texel_index at) {
  static_assert(CUDA_TO_HIP_DETAIL_HAS_IMAGES || !sizeof(T),
                "CudaToHip: this GPU has no texture unit, so HIP's surfaces do not work on it; use CUDA's, which run "
                "in software");
  static_assert(sizeof(channel_t<T>) <= 4, "CudaToHip: the texture unit has no 64-bit channels");
  const auto i = reinterpret_cast<image>(handle);
  const int x = at.x >> __builtin_ctz(sizeof(T));
  const packed<int, 2> two = {x, Shape == lines ? at.slice : at.y};
  const packed<int, 4> four = {x, at.y, at.slice};
  if constexpr (Writes) {
    const auto narrow = __builtin_bit_cast(whole_texel<T>, value);
    const auto texel =
        __builtin_bit_cast(packed<float, 4>, each_channel<channels<T>>([&](int c) { return +narrow[c]; }));
    if constexpr (Shape == line) __ockl_image_store_1D(i, x, texel);
    if constexpr (Shape == lines) __ockl_image_store_1Da(i, two, texel);
    if constexpr (Shape == plane) __ockl_image_store_2D(i, two, texel);
    if constexpr (Shape == volume) __ockl_image_store_3D(i, four, texel);
    if constexpr (Shape >= planes) __ockl_image_store_2Da(i, four, texel);
  } else {
    value = as_texel<T>(__builtin_bit_cast(words, Shape == line     ? __ockl_image_load_1D(i, x)
                                                  : Shape == lines  ? __ockl_image_load_1Da(i, two)
                                                  : Shape == plane  ? __ockl_image_load_2D(i, two)
                                                  : Shape == volume ? __ockl_image_load_3D(i, four)
                                                                    : __ockl_image_load_2Da(i, four)));
  }
}

}  // namespace cuda_to_hip::detail::textures
