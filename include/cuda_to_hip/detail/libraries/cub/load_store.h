// Loads and stores of a tile, by a thread, a logical warp or a block. A guard is the number of valid items, and for a
// load also a value for the others.
#pragma once

#include "arrangements.h"

namespace cuda_to_hip::detail::collectives {

// How memory is reached: as the items are held (blocked or striped), or striped for items that are held blocked.
enum class access { blocked, striped, transposed, warp_transposed };

template <int Lanes>
struct warp_shape : own_warp {
  static constexpr int threads = Lanes;
  __device__ __forceinline__ static int rank() { return logical_warp<Lanes>::lane(); }
};

template <class T, int Items, class Group, access Access>
class tile_mover {
  static constexpr bool transposes = Access == access::transposed || Access == access::warp_transposed;
  using Partners = std::conditional_t<Access == access::warp_transposed, own_warp, Group>;
  struct nothing {};

 public:
  struct TempStorage : std::conditional_t<transposes, shared_tile<T, Group::threads, Items>, nothing> {};

  __device__ tile_mover() : tile_(private_storage<TempStorage>()) {}
  __device__ tile_mover(TempStorage& storage) : tile_(storage) {}

  template <class Iterator, class... Guard>
  __device__ __forceinline__ void Load(Iterator tile, T (&items)[Items], Guard... guard) {
    collectives::load(in_memory(), tile, items, guard...);
    if constexpr (transposes) tile_.template exchange<Partners>(items, items, in_memory(), held());
  }

  // As in CUB, a store that transposes leaves the items transposed.
  template <class Iterator, class... Guard>
  __device__ __forceinline__ void Store(Iterator tile, T (&items)[Items], Guard... guard) {
    if constexpr (transposes) tile_.template exchange<Partners>(items, items, held(), in_memory());
    collectives::store(in_memory(), tile, items, guard...);
  }

 private:
  __device__ __forceinline__ static arrangement held() { return blocked(Group::rank(), Items); }

  __device__ __forceinline__ static arrangement in_memory() {
    if (Access == access::blocked) return held();
    if (Access == access::warp_transposed) return warp_striped(Group::rank(), Items, Group::threads);
    return striped(Group::rank(), Group::threads);
  }

  TempStorage& tile_;
};

// By the value of any of the four enumerations of algorithms. The compiler joins a blocked access into vectors.
constexpr access access_of(int algorithm) {
  constexpr access accesses[] = {access::blocked,    access::striped,         access::blocked,
                                 access::transposed, access::warp_transposed, access::warp_transposed};
  return accesses[algorithm];
}

}  // namespace cuda_to_hip::detail::collectives

namespace cub {

enum BlockLoadAlgorithm {
  BLOCK_LOAD_DIRECT,
  BLOCK_LOAD_STRIPED,
  BLOCK_LOAD_VECTORIZE,
  BLOCK_LOAD_TRANSPOSE,
  BLOCK_LOAD_WARP_TRANSPOSE,
  BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED
};
enum WarpLoadAlgorithm { WARP_LOAD_DIRECT, WARP_LOAD_STRIPED, WARP_LOAD_VECTORIZE, WARP_LOAD_TRANSPOSE };
enum BlockStoreAlgorithm {
  BLOCK_STORE_DIRECT,
  BLOCK_STORE_STRIPED,
  BLOCK_STORE_VECTORIZE,
  BLOCK_STORE_TRANSPOSE,
  BLOCK_STORE_WARP_TRANSPOSE,
  BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED
};
enum WarpStoreAlgorithm { WARP_STORE_DIRECT, WARP_STORE_STRIPED, WARP_STORE_VECTORIZE, WARP_STORE_TRANSPOSE };

template <class T, int DimX, int Items, BlockLoadAlgorithm Algorithm = BLOCK_LOAD_DIRECT, int DimY = 1, int DimZ = 1,
          int LegacyArch = 0>
struct BlockLoad : cuda_to_hip_detail::tile_mover<T, Items, cuda_to_hip_detail::block_shape<DimX, DimY, DimZ>,
                                                  cuda_to_hip_detail::access_of(Algorithm)> {
  using BlockLoad::tile_mover::tile_mover;
};

template <class T, int Items, WarpLoadAlgorithm Algorithm = WARP_LOAD_DIRECT,
          int Lanes = cuda_to_hip_detail::warp_threads, int LegacyArch = 0>
struct WarpLoad : cuda_to_hip_detail::tile_mover<T, Items, cuda_to_hip_detail::warp_shape<Lanes>,
                                                 cuda_to_hip_detail::access_of(Algorithm)> {
  using WarpLoad::tile_mover::tile_mover;
};

template <class T, int DimX, int Items, BlockStoreAlgorithm Algorithm = BLOCK_STORE_DIRECT, int DimY = 1, int DimZ = 1,
          int LegacyArch = 0>
struct BlockStore : cuda_to_hip_detail::tile_mover<T, Items, cuda_to_hip_detail::block_shape<DimX, DimY, DimZ>,
                                                   cuda_to_hip_detail::access_of(Algorithm)> {
  using BlockStore::tile_mover::tile_mover;
};

template <class T, int Items, WarpStoreAlgorithm Algorithm = WARP_STORE_DIRECT,
          int Lanes = cuda_to_hip_detail::warp_threads, int LegacyArch = 0>
struct WarpStore : cuda_to_hip_detail::tile_mover<T, Items, cuda_to_hip_detail::warp_shape<Lanes>,
                                                  cuda_to_hip_detail::access_of(Algorithm)> {
  using WarpStore::tile_mover::tile_mover;
};

template <class T, int Items, class Iterator, class... Guard>
__device__ __forceinline__ void LoadDirectBlocked(int rank, Iterator tile, T (&items)[Items], Guard... guard) {
  cuda_to_hip_detail::load(cuda_to_hip_detail::blocked(rank, Items), tile, items, guard...);
}

template <class T, int Items, class Iterator, class... Guard>
__device__ __forceinline__ void LoadDirectBlockedVectorized(int rank, Iterator tile, T (&items)[Items],
                                                            Guard... guard) {
  cuda_to_hip_detail::load(cuda_to_hip_detail::blocked(rank, Items), tile, items, guard...);
}

template <int Threads, class T, int Items, class Iterator, class... Guard>
__device__ __forceinline__ void LoadDirectStriped(int rank, Iterator tile, T (&items)[Items], Guard... guard) {
  cuda_to_hip_detail::load(cuda_to_hip_detail::striped(rank, Threads), tile, items, guard...);
}

template <class T, int Items, class Iterator, class... Guard>
__device__ __forceinline__ void LoadDirectWarpStriped(int rank, Iterator tile, T (&items)[Items], Guard... guard) {
  cuda_to_hip_detail::load(cuda_to_hip_detail::warp_striped(rank, Items), tile, items, guard...);
}

template <class T, int Items, class Iterator, class... Guard>
__device__ __forceinline__ void StoreDirectBlocked(int rank, Iterator tile, const T (&items)[Items], Guard... guard) {
  cuda_to_hip_detail::store(cuda_to_hip_detail::blocked(rank, Items), tile, items, guard...);
}

template <class T, int Items, class Iterator, class... Guard>
__device__ __forceinline__ void StoreDirectBlockedVectorized(int rank, Iterator tile, const T (&items)[Items],
                                                             Guard... guard) {
  cuda_to_hip_detail::store(cuda_to_hip_detail::blocked(rank, Items), tile, items, guard...);
}

template <int Threads, class T, int Items, class Iterator, class... Guard>
__device__ __forceinline__ void StoreDirectStriped(int rank, Iterator tile, const T (&items)[Items], Guard... guard) {
  cuda_to_hip_detail::store(cuda_to_hip_detail::striped(rank, Threads), tile, items, guard...);
}

template <class T, int Items, class Iterator, class... Guard>
__device__ __forceinline__ void StoreDirectWarpStriped(int rank, Iterator tile, const T (&items)[Items],
                                                       Guard... guard) {
  cuda_to_hip_detail::store(cuda_to_hip_detail::warp_striped(rank, Items), tile, items, guard...);
}

}  // namespace cub
