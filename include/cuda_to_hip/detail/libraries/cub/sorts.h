// hipCUB's block sorts under CUB's template parameters. Included once, by cub/block/block_radix_sort.cuh.
#include <hipcub/block/block_radix_rank.hpp>
#include <hipcub/block/block_radix_sort.hpp>

#include "block_scan.h"
#include "exchange.h"

namespace cub {

template <class Key, int DimX, int Items, class Value = NullType, int RadixBits = 4, bool Memoize = true,
          BlockScanAlgorithm = BLOCK_SCAN_WARP_SCANS, cudaSharedMemConfig = cudaSharedMemBankSizeFourByte, int DimY = 1,
          int DimZ = 1, int LegacyArch = 0>
using BlockRadixSort = hipcub::BlockRadixSort<Key, DimX, Items, Value, RadixBits, Memoize,
                                              hipcub::BLOCK_SCAN_WARP_SCANS, hipSharedMemBankSizeFourByte, DimY, DimZ>;

template <int DimX, int RadixBits, bool Descending, bool Memoize = true, BlockScanAlgorithm = BLOCK_SCAN_WARP_SCANS,
          cudaSharedMemConfig = cudaSharedMemBankSizeFourByte, int DimY = 1, int DimZ = 1, int LegacyArch = 0>
using BlockRadixRank = hipcub::BlockRadixRank<DimX, RadixBits, Descending, Memoize, hipcub::BLOCK_SCAN_WARP_SCANS,
                                              hipSharedMemBankSizeFourByte, DimY, DimZ>;

// Its keys are warp-striped, which hipCUB takes to mean across a wavefront. Here they are ranked as blocked keys.
template <int DimX, int RadixBits, bool Descending, BlockScanAlgorithm Scan = BLOCK_SCAN_WARP_SCANS, int DimY = 1,
          int DimZ = 1, int LegacyArch = 0>
class BlockRadixRankMatch {
  using Blocked = BlockRadixRank<DimX, RadixBits, Descending, true, Scan, cudaSharedMemBankSizeFourByte, DimY, DimZ>;

 public:
  using TempStorage = typename Blocked::TempStorage;
  enum { BINS_TRACKED_PER_THREAD = Blocked::BINS_TRACKED_PER_THREAD };

  __device__ BlockRadixRankMatch(TempStorage& storage) : storage_(storage) {}

  template <class Bits, int Items, class Extractor, class... Prefixes>
  __device__ void RankKeys(Bits (&keys)[Items], int (&ranks)[Items], Extractor extractor, Prefixes&... prefixes) {
    Bits blocked[Items];
    typename Transpose<Bits, Items>::TempStorage none_for_keys;
    typename Transpose<int, Items>::TempStorage none_for_ranks;
    Transpose<Bits, Items>(none_for_keys).StripedToBlocked(keys, blocked);
    Blocked(storage_).RankKeys(blocked, ranks, extractor, prefixes...);
    Transpose<int, Items>(none_for_ranks).BlockedToStriped(ranks, ranks);
  }

 private:
  template <class T, int Items>
  using Transpose = WarpExchange<T, Items, cuda_to_hip_detail::warp_threads, WARP_EXCHANGE_SHUFFLE>;

  TempStorage& storage_;
};

}  // namespace cub
