// BlockScan. The storage is free again when a call returns.
#pragma once

#include "block_scan_algorithms.h"

namespace cub {

enum BlockScanAlgorithm { BLOCK_SCAN_RAKING, BLOCK_SCAN_RAKING_MEMOIZE, BLOCK_SCAN_WARP_SCANS };

// Each thread gives one value or an array, and may give the same variable as input and output. After the operator
// comes nothing, a variable for the aggregate, or a function that turns the aggregate into the block's prefix.
template <class T, int DimX, BlockScanAlgorithm Algorithm = BLOCK_SCAN_RAKING, int DimY = 1, int DimZ = 1,
          int LegacyArch = 0>
class BlockScan {
  using Block = cuda_to_hip_detail::block_shape<DimX, DimY, DimZ>;
  using Method =
      std::conditional_t<Algorithm == BLOCK_SCAN_WARP_SCANS && Block::threads % 32 == 0,
                         cuda_to_hip_detail::scan_by_warps<T, Block>, cuda_to_hip_detail::raking_scan<T, Block>>;
  using NoPrefix = cuda_to_hip_detail::no_prefix;

  template <class Operator>
  using if_operator = std::void_t<decltype(std::declval<Operator&>()(std::declval<T&>(), std::declval<T&>()))>;

 public:
  struct TempStorage : Method::storage {};

  __device__ BlockScan() : storage_(cuda_to_hip_detail::private_storage<TempStorage>()) {}
  __device__ BlockScan(TempStorage& storage) : storage_(storage) {}

  template <class Input, class Output, class Operator, class... Last>
  __device__ __forceinline__ if_operator<Operator> InclusiveScan(const Input& input, Output& output, Operator op,
                                                                 Last&... last) {
    scan<true>(input, output, op, NoPrefix(), last...);
  }
  template <class Input, class Output, class Operator, class... Last>
  __device__ __forceinline__ if_operator<Operator> InclusiveScan(const Input& input, Output& output, T initial,
                                                                 Operator op, Last&... last) {
    scan<true>(input, output, op, [&](const T&) { return initial; }, last...);
  }
  template <class Input, class Output, class Operator, class... Last>
  __device__ __forceinline__ if_operator<Operator> ExclusiveScan(const Input& input, Output& output, Operator op,
                                                                 Last&... last) {
    scan<false>(input, output, op, NoPrefix(), last...);
  }
  template <class Input, class Output, class Operator, class... Last>
  __device__ __forceinline__ if_operator<Operator> ExclusiveScan(const Input& input, Output& output, T initial,
                                                                 Operator op, Last&... last) {
    scan<false>(input, output, op, [&](const T&) { return initial; }, last...);
  }

  template <class Input, class Output, class... Last>
  __device__ __forceinline__ void InclusiveSum(const Input& input, Output& output, Last&... last) {
    scan<true>(input, output, cuda_to_hip_detail::add(), NoPrefix(), last...);
  }
  template <class Input, class Output, class... Last>
  __device__ __forceinline__ void ExclusiveSum(const Input& input, Output& output, Last&... last) {
    if constexpr ((std::is_same_v<Last, T> && ...)) {
      scan<false>(input, output, cuda_to_hip_detail::add(), [](const T&) { return T{}; }, last...);
    } else {
      scan<false>(input, output, cuda_to_hip_detail::add(), NoPrefix(), last...);
    }
  }

 private:
  template <bool Inclusive, class Input, class Output, class Operator, class Prefix>
  __device__ __forceinline__ void scan(const Input& input, Output& output, Operator op, Prefix prefix) {
    cuda_to_hip_detail::slots<T, 1> unused;
    scan_values<Inclusive>(input, output, op, prefix, unused[0]);
  }
  template <bool Inclusive, class Input, class Output, class Operator, class Prefix, class Last>
  __device__ __forceinline__ void scan(const Input& input, Output& output, Operator op, [[maybe_unused]] Prefix prefix,
                                       Last& last) {
    if constexpr (std::is_same_v<Last, T>) {
      scan_values<Inclusive>(input, output, op, prefix, last);
    } else {
      static_assert(!cuda_to_hip_detail::has_prefix<Prefix>, "The aggregate must have the type of the scan");
      scan<Inclusive>(input, output, op, [&](T& aggregate) -> T { return last(aggregate); });
    }
  }

  template <bool Inclusive, class Operator, class Prefix>
  __device__ __forceinline__ void scan_values(const T& input, T& output, Operator& op, Prefix& prefix, T& aggregate) {
    output = Method::template scan<Inclusive>(storage_, input, op, prefix, aggregate);
  }
  template <bool Inclusive, int Items, class Operator, class Prefix>
  __device__ __forceinline__ void scan_values(const T (&input)[Items], T (&output)[Items], Operator& op, Prefix& prefix,
                                              T& aggregate) {
    if constexpr (Items == 1) {
      scan_values<Inclusive>(input[0], output[0], op, prefix, aggregate);
    } else {
      T running = cuda_to_hip_detail::fold<T, Items>(input, op);
      scan_values<false>(running, running, op, prefix, aggregate);
#pragma unroll
      for (int i = 0; i < Items; ++i) {
        T next = input[i];
        if (cuda_to_hip_detail::has_prefix<Prefix> || i != 0 || Block::rank() != 0) next = op(running, next);
        output[i] = Inclusive ? next : running;
        running = next;
      }
    }
  }

  TempStorage& storage_;
};

}  // namespace cub
