// BlockExchange and WarpExchange. The storage is free again when a call returns.
#pragma once

#include "arrangements.h"

namespace cub {

// Time slicing saves no storage here.
template <class T, int DimX, int Items, bool TimeSlicing = false, int DimY = 1, int DimZ = 1, int LegacyArch = 0>
class BlockExchange {
  using Block = cuda_to_hip_detail::block_shape<DimX, DimY, DimZ>;
  using Warp = cuda_to_hip_detail::own_warp;

 public:
  struct TempStorage : cuda_to_hip_detail::shared_tile<T, Block::threads, Items> {};

  __device__ BlockExchange() : tile_(cuda_to_hip_detail::private_storage<TempStorage>()) {}
  __device__ BlockExchange(TempStorage& storage) : tile_(storage) {}

  template <class Output>
  __device__ __forceinline__ void StripedToBlocked(const T (&input)[Items], Output (&output)[Items]) {
    tile_.template exchange<Block>(input, output, striped(), blocked());
  }
  template <class Output>
  __device__ __forceinline__ void BlockedToStriped(const T (&input)[Items], Output (&output)[Items]) {
    tile_.template exchange<Block>(input, output, blocked(), striped());
  }
  template <class Output>
  __device__ __forceinline__ void WarpStripedToBlocked(const T (&input)[Items], Output (&output)[Items]) {
    tile_.template exchange<Warp>(input, output, warp_striped(), blocked());
  }
  template <class Output>
  __device__ __forceinline__ void BlockedToWarpStriped(const T (&input)[Items], Output (&output)[Items]) {
    tile_.template exchange<Warp>(input, output, blocked(), warp_striped());
  }
  template <class Output, class Rank>
  __device__ __forceinline__ void ScatterToBlocked(const T (&input)[Items], Output (&output)[Items],
                                                   const Rank (&ranks)[Items]) {
    tile_.template exchange<Block>(input, output, cuda_to_hip_detail::ranked(ranks), blocked());
  }
  template <class Output, class Rank>
  __device__ __forceinline__ void ScatterToStriped(const T (&input)[Items], Output (&output)[Items],
                                                   const Rank (&ranks)[Items]) {
    tile_.template exchange<Block>(input, output, cuda_to_hip_detail::ranked(ranks), striped());
  }
  template <class Output, class Rank>
  __device__ __forceinline__ void ScatterToStripedGuarded(const T (&input)[Items], Output (&output)[Items],
                                                          const Rank (&ranks)[Items]) {
    ScatterToStriped(input, output, ranks);
  }
  template <class Output, class Rank, class Flag>
  __device__ __forceinline__ void ScatterToStripedFlagged(const T (&input)[Items], Output (&output)[Items],
                                                          const Rank (&ranks)[Items], const Flag (&valid)[Items]) {
    const auto place = [&](int item) { return valid[item] ? static_cast<int>(ranks[item]) : -1; };
    tile_.template exchange<Block>(input, output, place, striped());
  }

  __device__ __forceinline__ void StripedToBlocked(T (&items)[Items]) { StripedToBlocked(items, items); }
  __device__ __forceinline__ void BlockedToStriped(T (&items)[Items]) { BlockedToStriped(items, items); }
  __device__ __forceinline__ void WarpStripedToBlocked(T (&items)[Items]) { WarpStripedToBlocked(items, items); }
  __device__ __forceinline__ void BlockedToWarpStriped(T (&items)[Items]) { BlockedToWarpStriped(items, items); }
  template <class Rank>
  __device__ __forceinline__ void ScatterToBlocked(T (&items)[Items], const Rank (&ranks)[Items]) {
    ScatterToBlocked(items, items, ranks);
  }
  template <class Rank>
  __device__ __forceinline__ void ScatterToStriped(T (&items)[Items], const Rank (&ranks)[Items]) {
    ScatterToStriped(items, items, ranks);
  }
  template <class Rank>
  __device__ __forceinline__ void ScatterToStripedGuarded(T (&items)[Items], const Rank (&ranks)[Items]) {
    ScatterToStriped(items, items, ranks);
  }
  template <class Rank, class Flag>
  __device__ __forceinline__ void ScatterToStripedFlagged(T (&items)[Items], const Rank (&ranks)[Items],
                                                          const Flag (&valid)[Items]) {
    ScatterToStripedFlagged(items, items, ranks, valid);
  }

 private:
  __device__ static auto blocked() { return cuda_to_hip_detail::blocked(Block::rank(), Items); }
  __device__ static auto striped() { return cuda_to_hip_detail::striped(Block::rank(), Block::threads); }
  __device__ static auto warp_striped() {
    return cuda_to_hip_detail::warp_striped(Block::rank(), Items, Block::threads);
  }

  TempStorage& tile_;
};

enum WarpExchangeAlgorithm { WARP_EXCHANGE_SMEM, WARP_EXCHANGE_SHUFFLE };

// The algorithm is the fourth parameter since CUB 3, and the fifth before.
template <class T, int Items, int Lanes = cuda_to_hip_detail::warp_threads, int AlgorithmOrLegacyArch = 0,
          WarpExchangeAlgorithm Algorithm = WARP_EXCHANGE_SMEM>
class WarpExchange {
  using Lane = cuda_to_hip_detail::logical_warp<Lanes>;
  using Warp = cuda_to_hip_detail::own_warp;
  static constexpr bool by_shuffles =
      AlgorithmOrLegacyArch == WARP_EXCHANGE_SHUFFLE || Algorithm == WARP_EXCHANGE_SHUFFLE;
  struct Nothing {};

 public:
  struct TempStorage : std::conditional_t<by_shuffles, Nothing, cuda_to_hip_detail::shared_tile<T, Lanes, Items>> {};

  __device__ explicit WarpExchange(TempStorage& storage) : tile_(storage) {}

  template <class Output>
  __device__ __forceinline__ void BlockedToStriped(const T (&input)[Items], Output (&output)[Items]) {
    if constexpr (by_shuffles) {
      gather(input, output, [](int item) { return Source{striped()(item) / Items, striped()(item) % Items}; });
    } else {
      tile_.template exchange<Warp>(input, output, blocked(), striped());
    }
  }
  template <class Output>
  __device__ __forceinline__ void StripedToBlocked(const T (&input)[Items], Output (&output)[Items]) {
    if constexpr (by_shuffles) {
      gather(input, output, [](int item) { return Source{blocked()(item) % Lanes, blocked()(item) / Lanes}; });
    } else {
      tile_.template exchange<Warp>(input, output, striped(), blocked());
    }
  }
  template <class Output, class Rank>
  __device__ __forceinline__ void ScatterToStriped(const T (&input)[Items], Output (&output)[Items],
                                                   const Rank (&ranks)[Items]) {
    static_assert(!by_shuffles, "WARP_EXCHANGE_SHUFFLE cannot scatter");
    tile_.template exchange<Warp>(input, output, cuda_to_hip_detail::ranked(ranks), striped());
  }
  template <class Rank>
  __device__ __forceinline__ void ScatterToStriped(T (&items)[Items], const Rank (&ranks)[Items]) {
    ScatterToStriped(items, items, ranks);
  }

 private:
  struct Source {
    int lane;
    int item;
  };

  __device__ static auto blocked() { return cuda_to_hip_detail::blocked(Lane::lane(), Items); }
  __device__ static auto striped() { return cuda_to_hip_detail::striped(Lane::lane(), Lanes); }

  // Programs give this algorithm one storage for all their warps, so it cannot use any.
  template <class Output, class Find>
  __device__ __forceinline__ static void gather(const T (&input)[Items], Output (&output)[Items], Find source_of) {
    cuda_to_hip_detail::slots<T, Items> taken;
#pragma unroll
    for (int to = 0; to < Items; ++to) {
      const Source source = source_of(to);
#pragma unroll
      for (int from = 0; from < Items; ++from) {
        const T offered = Lane::template read<cuda_to_hip::detail::shuffle_kind::index>(input[from], source.lane);
        if (from == source.item) taken[to] = offered;
      }
    }
#pragma unroll
    for (int i = 0; i < Items; ++i) output[i] = taken[i];
  }

  TempStorage& tile_;
};

}  // namespace cub
