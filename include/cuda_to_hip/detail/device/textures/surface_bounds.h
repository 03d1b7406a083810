// The boundary modes of surfaces, and where their texels are. An x coordinate counts bytes.
#pragma once

#include "../stop.h"
#include "texels.h"

namespace cuda_to_hip::detail::textures {

// Whether the access takes place. One that is not aligned stops the kernel in every mode, as on NVIDIA.
template <class T>
__device__ __forceinline__ bool keep_inside(descriptor& surface, texel_index& at, int mode) {
  constexpr int bytes = sizeof(T);
  const int row_bytes = surface.pitch & -bytes;
  const bool is_inside = static_cast<unsigned>(at.x) < static_cast<unsigned>(row_bytes) &&
                         static_cast<unsigned>(at.y) <= static_cast<unsigned>(surface.last[1]) &&
                         static_cast<unsigned>(at.slice) <= static_cast<unsigned>(surface.last[2]);
  if ((at.x % bytes != 0) | ((mode == cudaBoundaryModeTrap) & !is_inside)) {
    stop_kernel("a surface access is out of bounds, or its x in bytes is not a multiple of the value's size");
  }
  if (mode != cudaBoundaryModeClamp) return is_inside;
  at = {clamped(at.x, row_bytes - bytes), clamped(at.y, surface.last[1]), clamped(at.slice, surface.last[2])};
  return row_bytes != 0;
}

// Rows are packed, so a T that is wider than the array's element need not be aligned in memory.
template <class T>
struct __attribute__((packed, may_alias)) surface_cell {
  whole_texel<T> value;
};

template <class T>
__device__ __forceinline__ in_memory<surface_cell<T>>& surface_texel(descriptor& surface, texel_index at) {
  const unsigned long long row = __umul24(at.slice, surface.height) + at.y;
  return stored_at<surface_cell<T>>(surface.data,
                                    row * static_cast<unsigned>(surface.pitch) + static_cast<unsigned>(at.x));
}

}  // namespace cuda_to_hip::detail::textures
