// hipCUB's WarpMergeSort with CUB's default width. Included once, by cub/warp/warp_merge_sort.cuh.
#include <hipcub/warp/warp_merge_sort.hpp>

#include "lanes.h"

namespace cub {

template <class Key, int Items, int Lanes = cuda_to_hip_detail::warp_threads, class Value = NullType,
          int LegacyArch = 0>
struct WarpMergeSort : hipcub::WarpMergeSort<Key, Items, Lanes, Value> {
  using hipcub::WarpMergeSort<Key, Items, Lanes, Value>::WarpMergeSort;

  __device__ cuda_to_hip_mask get_member_mask() const { return WarpMask<Lanes>(LaneId() / Lanes); }
};

}  // namespace cub
