// thread_block_tile: a group whose size is part of its type.
#pragma once

#include "large_tile.h"
#include "warp_tile.h"

namespace cooperative_groups {
inline namespace cuda_to_hip_groups {

template <unsigned Size, class Parent = void>
class thread_block_tile;

// Without its parent's type, a tile remembers its place in the parent.
template <unsigned Size>
class thread_block_tile<Size, void>
    : public std::conditional_t<(Size <= cuda_to_hip_detail::warp_lanes), cuda_to_hip_detail::warp_tile<Size>,
                                cuda_to_hip_detail::large_tile<Size>> {
  static_assert(Size != 0 && (Size & (Size - 1)) == 0 && Size <= cuda_to_hip_detail::max_block_threads,
                "A tile's size must be a power of two, and at most 1024");

 public:
  __device__ unsigned meta_group_rank() const { return meta_rank_; }
  __device__ unsigned meta_group_size() const { return meta_size_; }

 protected:
  friend cuda_to_hip_detail::access;
  __device__ __forceinline__ thread_block_tile(unsigned meta_rank, unsigned meta_size)
      : meta_rank_(meta_rank), meta_size_(meta_size) {}

 private:
  unsigned meta_rank_;
  unsigned meta_size_;
};

template <unsigned Size, class Parent>
class thread_block_tile : public thread_block_tile<Size, void> {
 public:
  __device__ static unsigned meta_group_rank() { return Parent::thread_rank() / Size; }
  __device__ static unsigned meta_group_size() { return (Parent::num_threads() + Size - 1) / Size; }

 private:
  friend cuda_to_hip_detail::access;
  __device__ __forceinline__ thread_block_tile()
      : thread_block_tile<Size, void>(meta_group_rank(), meta_group_size()) {}
};

__device__ __forceinline__ thread_block_tile<1> this_thread() {
  return cuda_to_hip_detail::access::make<thread_block_tile<1>>(0u, 1u);
}

}  // namespace cuda_to_hip_groups
}  // namespace cooperative_groups

namespace cuda_to_hip::detail::groups {

// Zero for any other type.
template <class Group>
inline constexpr unsigned tile_size = 0;
template <unsigned Size, class Parent>
inline constexpr unsigned tile_size<cooperative_groups::thread_block_tile<Size, Parent>> = Size;

}  // namespace cuda_to_hip::detail::groups
