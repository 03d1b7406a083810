// The ways to divide a group: into tiles, by a condition, and by a label.
#pragma once

#include "coalesced_group.h"
#include "thread_block_tile.h"

namespace cuda_to_hip::detail::groups {

template <class Group>
inline constexpr bool is_coalesced = std::is_same_v<Group, cooperative_groups::coalesced_group>;

template <class Group>
__device__ __forceinline__ warp_mask lanes_to_partition(const Group& parent) {
  static_assert(is_coalesced<Group> || (tile_size<Group> != 0 && tile_size<Group> <= warp_lanes),
                "Only a coalesced_group or a tile no larger than a warp can be partitioned by value");
  return access::members(parent);
}

// The caller's run of `size` ranks among `members`.
__device__ __forceinline__ warp_mask lanes_of_tile(warp_mask members, unsigned size) {
  if (size - 1 >= warp_lanes || (size & (size - 1)) != 0) {
    stop_kernel("a tile size given at run time must be a power of two, and no larger than a warp");
  }
  const unsigned first_rank = rank_of_lane(members) & ~(size - 1);
  const warp_mask earlier = lanes_up_to(lane_of_rank(members, first_rank)) >> 1;
  return members & ~earlier & lanes_up_to(lane_of_rank(members, first_rank + size - 1));
}

// The lanes that the block has in the caller's warp. Only its last warp may lack some.
__device__ __forceinline__ warp_mask lanes_of_block() {
  using block = cooperative_groups::thread_block;
  const unsigned left = block::num_threads() - (block::thread_rank() - lane_in_warp());
  return left < warp_lanes ? lanes_up_to(left - 1) : whole_warp;
}

}  // namespace cuda_to_hip::detail::groups

namespace cooperative_groups {
inline namespace cuda_to_hip_groups {

// As in CUDA, making tiles larger than a warp synchronises the parent.
template <unsigned Size, class Parent>
__device__ __forceinline__ thread_block_tile<Size, Parent> tiled_partition([[maybe_unused]] const Parent& parent) {
  static_assert(std::is_same_v<Parent, thread_block> || Size <= cuda_to_hip_detail::tile_size<Parent>,
                "tiled_partition<Size> divides a thread_block, or a thread_block_tile of at least that size");
  if constexpr (Size > cuda_to_hip_detail::warp_lanes) cuda_to_hip_detail::tile_barrier<Size>::prepare(parent);
  return cuda_to_hip_detail::access::make<thread_block_tile<Size, Parent>>();
}

__device__ __forceinline__ thread_group tiled_partition(const thread_group& parent, unsigned size) {
  namespace own = cuda_to_hip_detail;
  const auto members = parent.get_type() == own::lanes_type ? own::access::members(parent) : own::lanes_of_block();
  return own::access::make<thread_group>(own::lanes_type, own::lanes_of_tile(members, size));
}

__device__ __forceinline__ coalesced_group tiled_partition(const coalesced_group& parent, unsigned size) {
  namespace own = cuda_to_hip_detail;
  const auto members = own::lanes_of_tile(own::access::members(parent), size);
  if (parent.size() <= size) return parent;
  return own::access::make<coalesced_group>(members, parent.thread_rank() / size, (parent.size() + size - 1) / size);
}

// If the members disagree, the group that says false has meta rank 0.
template <class Group>
__device__ __forceinline__ coalesced_group binary_partition(const Group& parent, bool side) {
  namespace own = cuda_to_hip_detail;
  const auto members = own::lanes_to_partition(parent);
  const auto agreeing = own::lanes_voting(members, side);
  const bool divided = agreeing != 0 && agreeing != members;
  return own::access::make<coalesced_group>(side ? agreeing : members & ~agreeing, divided && side ? 1u : 0u,
                                            divided ? 2u : 1u);
}

// The groups are ranked by their first lanes.
template <class Label, class Group>
__device__ __forceinline__ coalesced_group labeled_partition(const Group& parent, Label label) {
  namespace own = cuda_to_hip_detail;
  static_assert(std::is_integral_v<Label> || std::is_pointer_v<Label>, "A label must be an integer or a pointer");
  if constexpr (std::is_same_v<Label, bool>) {
    return binary_partition(parent, label);
  } else {
    const auto members = own::lanes_to_partition(parent);
    const auto peers = own::lanes_with_same(members, label);
    const auto leaders = own::lanes_voting(members, own::rank_of_lane(peers) == 0);
    return own::access::make<coalesced_group>(peers, own::rank_of_lane(leaders, own::lane_of_rank(peers, 0)),
                                              own::count_lanes(leaders));
  }
}

}  // namespace cuda_to_hip_groups
}  // namespace cooperative_groups
