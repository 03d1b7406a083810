// Loads and stores of a lane's part of a fragment, which is a run of elements along one row or column.
#pragma once

#include "checks.h"
#include "elements.h"

namespace cuda_to_hip::detail::matrices {

struct run {
  unsigned line;
  unsigned first;
  // Whether the elements of a line are neighbours in memory. Otherwise the lines are.
  bool is_contiguous;

  __device__ __forceinline__ unsigned offset(unsigned stride) const {
    return is_contiguous ? line * stride + first : first * stride + line;
  }
};

template <unsigned Bytes>
using bits_of_size = std::conditional_t<
    Bytes == 1, unsigned char,
    std::conditional_t<Bytes == 2, unsigned short, std::conditional_t<Bytes == 4, unsigned, unsigned long long>>>;

template <class T, unsigned Count>
struct alignas(sizeof(T) * Count < line_alignment ? sizeof(T) * Count : line_alignment) __attribute__((may_alias))
packed {
  bits_of_size<sizeof(T)> at[Count];
};

// In CUDA these wait for the whole warp, so a lane may pass values to another through the matrix in memory.
template <unsigned Count, class T>
__device__ __forceinline__ packed<T, Count> load_run(const T* matrix, unsigned stride, run place) {
  packed<T, Count> elements;
  sync_warp();
  if (place.is_contiguous) {
    // Copied as a structure, its first word would be loaded twice.
    constexpr unsigned bytes = alignof(packed<T, Count>), count = sizeof(elements) / bytes;
    using piece = native_vector<unsigned, bytes / 4>;
    values<piece, count> pieces;
#pragma unroll
    for (unsigned i = 0; i < count; ++i)
      pieces.at[i] = reinterpret_cast<const piece*>(matrix + place.offset(stride))[i];
    elements = narrow::as<packed<T, Count>>(pieces);
  } else {
#pragma unroll
    for (unsigned i = 0; i < Count; ++i) {
      elements.at[i] = reinterpret_cast<const packed<T, 1>*>(matrix + place.offset(stride) + i * stride)->at[0];
    }
  }
  sync_warp();
  return elements;
}

template <class T, unsigned Count>
__device__ CUDA_TO_HIP_DETAIL_INLINE_IF_OPTIMISED void store_run(T* matrix, unsigned stride, run place,
                                                                 packed<T, Count> elements) {
  sync_warp();
  if (place.is_contiguous) {
    *reinterpret_cast<packed<T, Count>*>(matrix + place.offset(stride)) = elements;
  } else {
#pragma unroll
    for (unsigned i = 0; i < Count; ++i) {
      reinterpret_cast<packed<T, 1>*>(matrix + place.offset(stride) + i * stride)->at[0] = elements.at[i];
    }
  }
  sync_warp();
}

}  // namespace cuda_to_hip::detail::matrices
