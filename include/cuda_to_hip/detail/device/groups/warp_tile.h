// What a thread_block_tile no larger than a warp can do. Its width is a constant, so its shuffles take the fast path.
#pragma once

#include "../../warp/intrinsics.h"
#include "lane_values.h"
#include "thread_group.h"

// A checked build holds a tile's calls to the rules of a mask.
#define CUDA_TO_HIP_DETAIL_TILE_SITE CUDA_TO_HIP_DETAIL_IF_CHECKED(, call_site site = {})
#define CUDA_TO_HIP_DETAIL_CHECK_TILE(call) CUDA_TO_HIP_DETAIL_IF_CHECKED(check_mask(lanes(), call, site))
#define CUDA_TO_HIP_DETAIL_CHECK_SHUFFLE(call, kind, offset) \
  CUDA_TO_HIP_DETAIL_CHECK_TILE(call);                       \
  CUDA_TO_HIP_DETAIL_IF_CHECKED(check_source(lanes(), shuffle_kind::kind, offset, Size, call, site))

namespace cuda_to_hip::detail::groups {

template <unsigned Size>
class warp_tile : public cooperative_groups::thread_group {
 public:
  __device__ static constexpr unsigned num_threads() { return Size; }
  __device__ static constexpr unsigned size() { return Size; }
  __device__ __forceinline__ static unsigned thread_rank() { return lane_in_wave() % Size; }

  __device__ __forceinline__ static void sync(CUDA_TO_HIP_DETAIL_IF_CHECKED(call_site site = {})) {
    CUDA_TO_HIP_DETAIL_CHECK_TILE("a tile's sync");
    sync_warp();
  }

  template <class T>
  __device__ __forceinline__ static std::remove_cv_t<T> shfl(const T& value, int rank CUDA_TO_HIP_DETAIL_TILE_SITE) {
    CUDA_TO_HIP_DETAIL_CHECK_SHUFFLE("a tile's shfl", index, static_cast<unsigned>(rank));
    return shuffle_value<shuffle_kind::index>(value, static_cast<unsigned>(rank), Size);
  }
  template <class T>
  __device__ __forceinline__ static std::remove_cv_t<T> shfl_up(const T& value,
                                                                unsigned delta CUDA_TO_HIP_DETAIL_TILE_SITE) {
    CUDA_TO_HIP_DETAIL_CHECK_SHUFFLE("a tile's shfl_up", up, delta);
    return shuffle_value<shuffle_kind::up>(value, delta, Size);
  }
  template <class T>
  __device__ __forceinline__ static std::remove_cv_t<T> shfl_down(const T& value,
                                                                  unsigned delta CUDA_TO_HIP_DETAIL_TILE_SITE) {
    CUDA_TO_HIP_DETAIL_CHECK_SHUFFLE("a tile's shfl_down", down, delta);
    return shuffle_value<shuffle_kind::down>(value, delta, Size);
  }
  template <class T>
  __device__ __forceinline__ static std::remove_cv_t<T> shfl_xor(const T& value,
                                                                 unsigned bits CUDA_TO_HIP_DETAIL_TILE_SITE) {
    CUDA_TO_HIP_DETAIL_CHECK_SHUFFLE("a tile's shfl_xor", butterfly, bits);
    return shuffle_value<shuffle_kind::butterfly>(value, bits, Size);
  }

  __device__ __forceinline__ static int any(int vote CUDA_TO_HIP_DETAIL_TILE_SITE) {
    CUDA_TO_HIP_DETAIL_CHECK_TILE("a tile's any");
    return lanes_voting(lanes(), vote) != 0;
  }
  __device__ __forceinline__ static int all(int vote CUDA_TO_HIP_DETAIL_TILE_SITE) {
    CUDA_TO_HIP_DETAIL_CHECK_TILE("a tile's all");
    return lanes_voting(lanes(), vote) == lanes();
  }
  __device__ __forceinline__ static warp_mask ballot(int vote CUDA_TO_HIP_DETAIL_TILE_SITE) {
    CUDA_TO_HIP_DETAIL_CHECK_TILE("a tile's ballot");
    return lanes_voting(lanes(), vote) >> first_lane();
  }
  template <class T>
  __device__ __forceinline__ static warp_mask match_any(T value CUDA_TO_HIP_DETAIL_TILE_SITE) {
    CUDA_TO_HIP_DETAIL_CHECK_TILE("a tile's match_any");
    return lanes_with_same(lanes(), value) >> first_lane();
  }
  template <class T>
  __device__ __forceinline__ static warp_mask match_all(T value, int& same CUDA_TO_HIP_DETAIL_TILE_SITE) {
    CUDA_TO_HIP_DETAIL_CHECK_TILE("a tile's match_all");
    return lanes_if_all_same(lanes(), value, same) >> first_lane();
  }

 protected:
  __device__ __forceinline__ warp_tile() : thread_group(lanes_type, lanes()) {}

 private:
  __device__ __forceinline__ static unsigned first_lane() { return lane_in_warp() / Size * Size; }
  __device__ __forceinline__ static warp_mask lanes() { return lanes_up_to(Size - 1) << first_lane(); }
};

}  // namespace cuda_to_hip::detail::groups

#undef CUDA_TO_HIP_DETAIL_CHECK_SHUFFLE
#undef CUDA_TO_HIP_DETAIL_CHECK_TILE
#undef CUDA_TO_HIP_DETAIL_TILE_SITE
