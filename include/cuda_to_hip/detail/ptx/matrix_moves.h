// ldmatrix, stmatrix and movmatrix. Each matrix is 8 by 8, of 16-bit elements. Quad g of the warp holds its row g, two
// elements to a lane.
#pragma once

#include "../device/matrices/checks.h"
#include "../device/matrices/moves.h"
#include "addresses.h"

#ifdef __HIP_DEVICE_COMPILE__
namespace cuda_to_hip::detail::ptx {

namespace mod {
// clang-format off
struct m8n8; struct x1; struct x2; struct x4; struct trans;
// clang-format on
}  // namespace mod

template <class T, class... M>
__device__ __forceinline__ b32 transpose_matrix(b32 pair) {
  matrices::require_whole_warp<T>();
  const unsigned lane = matrices::lane_of_warp(), source = lane % 4 * 8 + lane / 8;
  constexpr unsigned low_halves = 0x05040100, high_halves = 0x07060302;
  return __builtin_amdgcn_perm(matrices::from_lane(pair, source + 4), matrices::from_lane(pair, source),
                               lane / 4 % 2 == 0 ? low_halves : high_halves);
}

// The caller's pair in that matrix. Each eight lanes give the addresses of one matrix's rows.
template <class... M>
__device__ __forceinline__ several<b32, 1>* pair_in(unsigned matrix, address row) {
  const u64 start = has<mod::shared, M...> ? row.base : convert_address<u64, mod::to, mod::shared>(row.base);
  const unsigned lane = matrices::lane_of_warp();
  const u32 place = matrices::from_lane(static_cast<u32>(start), 8 * matrix + lane / 4) + lane % 4 * 4;
  return pointer_to<several<b32, 1>, mod::shared>({place, row.offset});
}

template <class T, class... M>
__device__ CUDA_TO_HIP_DETAIL_INLINE_IF_OPTIMISED auto load_matrices(address row) {
  constexpr int count = has<mod::x4, M...> ? 4 : has<mod::x2, M...> ? 2 : 1;
  matrices::require_whole_warp<T>();
  several<b32, count> pairs;
  sync_warp();
#pragma unroll
  for (int i = 0; i < count; ++i) {
    pairs.at[i] = pair_in<M...>(i, row)->at[0];
    if constexpr (has<mod::trans, M...>) pairs.at[i] = transpose_matrix<T>(pairs.at[i]);
  }
  sync_warp();
  return pairs;
}

template <class T, class... M, int Count>
__device__ CUDA_TO_HIP_DETAIL_INLINE_IF_OPTIMISED void store_matrices(address row, several<b32, Count> pairs) {
  matrices::require_whole_warp<T>();
  sync_warp();
#pragma unroll
  for (int i = 0; i < Count; ++i) {
    pair_in<M...>(i, row)->at[0] = has<mod::trans, M...> ? transpose_matrix<T>(pairs.at[i]) : pairs.at[i];
  }
  sync_warp();
}

}  // namespace cuda_to_hip::detail::ptx
#endif
