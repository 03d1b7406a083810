// Sends each fetch and surface access to the software or to the hardware, according to its handle.
#pragma once

#include "hardware.h"
#include "software.h"
#include "surface_bounds.h"

namespace cuda_to_hip::detail::textures {

#if defined(CUDA_TO_HIP_HARDWARE_TEXTURES) && CUDA_TO_HIP_DETAIL_HAS_IMAGES
constexpr bool prefers_hardware = true;
#else
constexpr bool prefers_hardware = false;
#endif

template <class T, shape Shape, form Form = plain, class Handle>
__device__ __forceinline__ result_t<T, Handle> fetch(Handle& handle, point at, const level_choice& choice = {},
                                                     bool* is_resident = nullptr) {
  using Texel = result_t<T, Handle>;
  static_assert(__is_arithmetic(channel_t<Texel>) && sizeof(channel_t<Texel>) <= 4 && channels<Texel> != 3,
                "CudaToHip: as in CUDA, a fetch returns 1, 2 or 4 channels of char, short, int or float");
  if (is_resident) *is_resident = true;
  if constexpr (__is_convertible_to(Handle&, const textureReference&)) {
    return fetch_in_hardware<Texel, Shape, Form>(reinterpret_cast<unsigned long long>(handle.textureObject), at,
                                                 choice);
  } else if constexpr (__is_convertible_to(Handle&, hipTextureObject_t)) {
    return fetch_in_hardware<Texel, Shape, Form>(reinterpret_cast<unsigned long long>(hipTextureObject_t{handle}), at,
                                                 choice);
  } else if constexpr (prefers_hardware) {
    return fetch_in_hardware<Texel, Shape, Form>(handle, at, choice);
  } else {
    return fetch_in_software<Texel, Shape, Form>(handle, at, choice);
  }
}

template <bool Writes, shape Shape, class T, class Handle>
__device__ __forceinline__ T access(Handle& handle, T value, int x, int y, int slice, int mode) {
  static_assert(__is_arithmetic(channel_t<T>) && sizeof(T) <= 16 && channels<T> != 3,
                "CudaToHip: as in CUDA, a surface holds 1, 2 or 4 numbers, in at most 16 bytes");
  if constexpr (__is_convertible_to(Handle&, hipSurfaceObject_t)) {
    access_in_hardware<Writes, Shape>(reinterpret_cast<unsigned long long>(hipSurfaceObject_t{handle}), value,
                                      {x, y, slice});
  } else {
    const unsigned long long own = handle;
    // A layer below zero counts as a very high one.
    texel_index at = {x, y, Shape != volume && slice < 0 ? 0x7fffffff : slice};
    if (!keep_inside<T>(*reinterpret_cast<descriptor*>(own), at, mode)) return T{};
    if constexpr (prefers_hardware) {
      access_in_hardware<Writes, Shape>(reinterpret_cast<descriptor*>(own)->data, value, at);
    } else if constexpr (Writes) {
      surface_texel<T>(*reinterpret_cast<descriptor*>(own), at).value = __builtin_bit_cast(whole_texel<T>, value);
    } else {
      const whole_texel<T> stored = surface_texel<T>(*reinterpret_cast<descriptor*>(own), at).value;
      value = __builtin_bit_cast(T, stored);
    }
  }
  return value;
}

}  // namespace cuda_to_hip::detail::textures
