// Volta's product of halves, PTX's m8n8k4. A warp makes four, each on a quad and the quad 16 lanes above it.
//
// Counting those eight lanes from 0, lane i holds row i of a row-major A, and column i of a column-major B. In the
// other orders, each quad holds the transpose of its four lines.
#pragma once

#include "strips.h"

namespace cuda_to_hip::detail::matrices {

__device__ __forceinline__ words<2> transposed_in_quad(words<2> line) {
  transpose_with_partner<2>(line.at[0], line.at[1]);
  const words<2> other = from_partner<1>(line);
  constexpr unsigned low_halves = 0x05040100, high_halves = 0x03020706;
  const unsigned selector = lane_in_wave() % 2 == 0 ? low_halves : high_halves;
#pragma unroll
  for (unsigned i = 0; i < 2; ++i) line.at[i] = __builtin_amdgcn_perm(other.at[i], line.at[i], selector);
  return line;
}

// Adds to the caller's row of the result, which is how PTX lays out sums that are halves.
__device__ __forceinline__ values<float, 8> quad_pair_product(words<2> row, words<2> column, values<float, 8> sums) {
  constexpr element half = element::f16;
  const bool is_low = lane_of_warp() < 16;
  const words<2> other = from_partner<16>(column);
  return joined(strip_product<half, half, 4>(chosen(is_low, column, other), row, slice<4>(sums, 0)),
                strip_product<half, half, 4>(chosen(is_low, other, column), row, slice<4>(sums, 4)));
}

// Where the sums are floats, two lanes of a quad share their two rows, by pairs of columns.
__device__ __forceinline__ values<float, 8> in_float_layout(values<float, 8> row) {
#pragma unroll
  for (unsigned i = 0; i < 8; ++i) {
    if (i % 4 < 2) transpose_with_partner<2>(row.at[i], row.at[i + 2]);
  }
  return row;
}

}  // namespace cuda_to_hip::detail::matrices
