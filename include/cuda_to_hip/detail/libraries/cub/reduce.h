// WarpReduce and BlockReduce. Values combine in NVIDIA's order on both widths, so floating-point results agree.
#pragma once

#include "threads.h"

namespace cuda_to_hip::detail::collectives {

// Each lane gets the result for the lanes from itself to `last`.
template <int Lanes, class T, class Operator>
__device__ __forceinline__ T reduce_up_to(const T& input, Operator& op, int last) {
  using Warp = logical_warp<Lanes>;
  T value = input;
#pragma unroll
  for (int offset = 1; offset < Lanes; offset *= 2) {
    T later = Warp::template read<shuffle_kind::down>(value, offset);
    if (Warp::lane() + offset <= last) value = op(value, later);
  }
  return value;
}

// Bit i of the votes says that a segment ends at lane i - Lag.
template <int Lanes, int Lag>
__device__ __forceinline__ int last_of_segment(bool vote) {
  const int lane = logical_warp<Lanes>::lane();
  const wave_mask ends = ballot_of_wave(vote) >> Lag >> lane_in_wave();
  return lane + static_cast<int>(lowest_lane(ends | wave_mask{1} << (Lanes - 1 - lane)));
}

}  // namespace cuda_to_hip::detail::collectives

namespace cub {

template <class T, int Lanes = cuda_to_hip_detail::warp_threads, int LegacyArch = 0>
class WarpReduce {
 public:
  struct TempStorage {};

  __device__ WarpReduce(TempStorage&) {}

  // On NVIDIA since compute capability 8.0 every lane gets the sum, minimum or maximum of 32-bit integers, and programs
  // come to rely on it.
  template <class Operator>
  __device__ __forceinline__ T Reduce(const T& input, Operator op) {
    const T result = Reduce(input, op, Lanes);
    if constexpr (std::is_same_v<T, int> || std::is_same_v<T, unsigned>) {
      return cuda_to_hip_detail::logical_warp<Lanes>::template read<cuda_to_hip::detail::shuffle_kind::index>(result,
                                                                                                              0);
    } else {
      return result;
    }
  }
  template <class Operator>
  __device__ __forceinline__ T Reduce(const T& input, Operator op, int valid) {
    return cuda_to_hip_detail::reduce_up_to<Lanes>(input, op, (valid < Lanes ? valid : Lanes) - 1);
  }
  template <class Operator, class Flag>
  __device__ __forceinline__ T HeadSegmentedReduce(const T& input, Flag head, Operator op) {
    return Reduce(input, op, cuda_to_hip_detail::last_of_segment<Lanes, 1>(static_cast<bool>(head)) + 1);
  }
  template <class Operator, class Flag>
  __device__ __forceinline__ T TailSegmentedReduce(const T& input, Flag tail, Operator op) {
    return Reduce(input, op, cuda_to_hip_detail::last_of_segment<Lanes, 0>(static_cast<bool>(tail)) + 1);
  }

  __device__ __forceinline__ T Sum(const T& input) { return Reduce(input, cuda_to_hip_detail::add()); }
  __device__ __forceinline__ T Sum(const T& input, int valid) {
    return Reduce(input, cuda_to_hip_detail::add(), valid);
  }
  template <class Flag>
  __device__ __forceinline__ T HeadSegmentedSum(const T& input, Flag head) {
    return HeadSegmentedReduce(input, head, cuda_to_hip_detail::add());
  }
  template <class Flag>
  __device__ __forceinline__ T TailSegmentedSum(const T& input, Flag tail) {
    return TailSegmentedReduce(input, tail, cuda_to_hip_detail::add());
  }
};

enum BlockReduceAlgorithm { BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY, BLOCK_REDUCE_RAKING, BLOCK_REDUCE_WARP_REDUCTIONS };

// Every algorithm is BLOCK_REDUCE_WARP_REDUCTIONS. The storage is free again when a call returns.
template <class T, int DimX, BlockReduceAlgorithm Algorithm = BLOCK_REDUCE_WARP_REDUCTIONS, int DimY = 1, int DimZ = 1,
          int LegacyArch = 0>
class BlockReduce {
  using Block = cuda_to_hip_detail::block_shape<DimX, DimY, DimZ>;
  static constexpr int lanes = cuda_to_hip_detail::warp_threads;

 public:
  struct TempStorage : cuda_to_hip_detail::slots<T, (Block::threads + 31) / 32> {};

  __device__ BlockReduce() : of_warps_(cuda_to_hip_detail::private_storage<TempStorage>()) {}
  __device__ BlockReduce(TempStorage& storage) : of_warps_(storage) {}

  template <class Operator>
  __device__ __forceinline__ T Reduce(const T& input, Operator op, int valid = Block::threads) {
    if (valid > Block::threads) valid = Block::threads;
    const int rank = Block::rank();
    const int from_here = valid - rank / lanes * lanes;
    const bool full = valid == Block::threads && Block::threads % lanes == 0;
    T value = cuda_to_hip_detail::reduce_up_to<lanes>(input, op, (full || from_here > lanes ? lanes : from_here) - 1);
    if (Block::warps > 1 && rank % lanes == 0) of_warps_[rank / lanes] = value;
    Block::sync();
    if (rank == 0) {
#pragma unroll
      for (int warp = 1; warp < Block::warps; ++warp) {
        if (warp * lanes < valid) value = op(value, of_warps_[warp]);
      }
    }
    Block::sync();
    return value;
  }
  template <int Items, class Operator>
  __device__ __forceinline__ T Reduce(const T (&items)[Items], Operator op) {
    return Reduce(cuda_to_hip_detail::fold<T, Items>(items, op), op);
  }

  __device__ __forceinline__ T Sum(const T& input, int valid = Block::threads) {
    return Reduce(input, cuda_to_hip_detail::add(), valid);
  }
  template <int Items>
  __device__ __forceinline__ T Sum(const T (&items)[Items]) {
    return Reduce(items, cuda_to_hip_detail::add());
  }

 private:
  TempStorage& of_warps_;
};

}  // namespace cub
