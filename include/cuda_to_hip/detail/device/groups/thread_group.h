// thread_group, which can stand for any group of a warp, a block or the grid; and the block and the grid themselves.
#pragma once

#include "namespace.h"
#include "ranks.h"

#define CUDA_TO_HIP_DETAIL_NO_CLUSTERS \
  __attribute__((unavailable("CudaToHip does not support thread block clusters; use a grid_group and global memory")))
#define CUDA_TO_HIP_DETAIL_NO_MULTI_GRID \
  __attribute__((                        \
      unavailable("CudaToHip does not support multi-grid groups, which CUDA 13 removed; use events between devices")))

namespace cuda_to_hip::detail::groups {

// The values are those of CUDA's get_type().
enum group_type : unsigned { lanes_type = 1, grid_type = 3, block_type = 4 };

}  // namespace cuda_to_hip::detail::groups

namespace cooperative_groups {
inline namespace cuda_to_hip_groups {

class thread_group {
 public:
  __device__ unsigned long long num_threads() const;
  __device__ unsigned long long size() const { return num_threads(); }
  __device__ unsigned long long thread_rank() const;
  __device__ void sync() const;
  __device__ unsigned get_type() const { return type_; }

 protected:
  friend cuda_to_hip_detail::access;
  __device__ explicit thread_group(cuda_to_hip_detail::group_type type, cuda_to_hip_detail::warp_mask members = 0)
      : type_(type), members_(members) {}

  cuda_to_hip_detail::group_type type_;
  cuda_to_hip_detail::warp_mask members_;  // of a group within a warp
};

class thread_block : public thread_group {
 public:
  struct arrival_token {};

  __device__ static dim3 group_index() { return {blockIdx.x, blockIdx.y, blockIdx.z}; }
  __device__ static dim3 thread_index() { return {threadIdx.x, threadIdx.y, threadIdx.z}; }
  __device__ static dim3 dim_threads() { return {blockDim.x, blockDim.y, blockDim.z}; }
  __device__ static dim3 group_dim() { return dim_threads(); }
  __device__ static unsigned num_threads() { return blockDim.x * blockDim.y * blockDim.z; }
  __device__ static unsigned size() { return num_threads(); }
  __device__ static unsigned thread_rank() {
    return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  }

  __device__ __forceinline__ static void sync(CUDA_TO_HIP_DETAIL_IF_CHECKED(cuda_to_hip::detail::call_site site = {})) {
    __syncthreads(CUDA_TO_HIP_DETAIL_IF_CHECKED(site));
  }
  // As in CUDA, the block's whole barrier is in the wait.
  __device__ arrival_token barrier_arrive() const { return {}; }
  __device__ __forceinline__ void barrier_wait(arrival_token&&) const { sync(); }

 private:
  friend cuda_to_hip_detail::access;
  __device__ thread_block() : thread_group(cuda_to_hip_detail::block_type) {}
};

class grid_group : public thread_group {
 public:
  using arrival_token = unsigned;

  __device__ static dim3 dim_blocks() { return {gridDim.x, gridDim.y, gridDim.z}; }
  __device__ static dim3 group_dim() { return dim_blocks(); }
  __device__ static dim3 block_index() { return thread_block::group_index(); }
  __device__ static unsigned long long num_blocks() { return 1ull * gridDim.x * gridDim.y * gridDim.z; }
  __device__ static unsigned long long block_rank() {
    return (1ull * blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  }

  __device__ static dim3 dim_threads() {
    return {gridDim.x * blockDim.x, gridDim.y * blockDim.y, gridDim.z * blockDim.z};
  }
  __device__ static dim3 thread_index() {
    return {blockIdx.x * blockDim.x + threadIdx.x, blockIdx.y * blockDim.y + threadIdx.y,
            blockIdx.z * blockDim.z + threadIdx.z};
  }
  __device__ static unsigned long long num_threads() { return num_blocks() * thread_block::num_threads(); }
  __device__ static unsigned long long size() { return num_threads(); }
  __device__ static unsigned long long thread_rank() {
    return block_rank() * thread_block::num_threads() + thread_block::thread_rank();
  }

  // Whether the launch was cooperative.
  __device__ bool is_valid() const { return __ockl_grid_is_valid() != 0; }

  __device__ __forceinline__ void sync() const {
    require_valid();
    __ockl_grid_sync();
  }
  // ROCm's grid barrier has no halves, so blocks arrive when they wait. As in CUDA, arriving synchronises the block.
  __device__ __forceinline__ arrival_token barrier_arrive() const {
    require_valid();
    thread_block::sync();
    return 0;
  }
  __device__ __forceinline__ void barrier_wait(arrival_token&&) const { sync(); }

  CUDA_TO_HIP_DETAIL_NO_CLUSTERS __device__ static dim3 dim_clusters();
  CUDA_TO_HIP_DETAIL_NO_CLUSTERS __device__ static dim3 cluster_index();
  CUDA_TO_HIP_DETAIL_NO_CLUSTERS __device__ static unsigned long long num_clusters();
  CUDA_TO_HIP_DETAIL_NO_CLUSTERS __device__ static unsigned long long cluster_rank();

 private:
  friend cuda_to_hip_detail::access;
  __device__ grid_group() : thread_group(cuda_to_hip_detail::grid_type) {}

  __device__ __forceinline__ void require_valid() const {
    if (!is_valid()) cuda_to_hip::detail::stop_kernel("a grid can synchronise only under cudaLaunchCooperativeKernel");
  }
};

// Holds nothing, as on compute capability 8.0 and later: tiles larger than a warp bring their own shared memory.
template <unsigned MaxBlockSize = 1024>
struct block_tile_memory {};

__device__ inline thread_block this_thread_block() { return cuda_to_hip_detail::access::make<thread_block>(); }

template <unsigned MaxBlockSize>
__device__ thread_block this_thread_block(block_tile_memory<MaxBlockSize>&) {
  return this_thread_block();
}

__device__ inline grid_group this_grid() { return cuda_to_hip_detail::access::make<grid_group>(); }

class CUDA_TO_HIP_DETAIL_NO_CLUSTERS cluster_group {};
CUDA_TO_HIP_DETAIL_NO_CLUSTERS __device__ cluster_group this_cluster();
class CUDA_TO_HIP_DETAIL_NO_MULTI_GRID multi_grid_group {};
CUDA_TO_HIP_DETAIL_NO_MULTI_GRID __device__ multi_grid_group this_multi_grid();

__device__ __forceinline__ unsigned long long thread_group::num_threads() const {
  if (type_ == cuda_to_hip_detail::lanes_type) return cuda_to_hip_detail::count_lanes(members_);
  return type_ == cuda_to_hip_detail::block_type ? thread_block::num_threads() : grid_group::num_threads();
}

__device__ __forceinline__ unsigned long long thread_group::thread_rank() const {
  if (type_ == cuda_to_hip_detail::lanes_type) return cuda_to_hip_detail::rank_of_lane(members_);
  return type_ == cuda_to_hip_detail::block_type ? thread_block::thread_rank() : grid_group::thread_rank();
}

__device__ __forceinline__ void thread_group::sync() const {
  if (type_ == cuda_to_hip_detail::lanes_type) {
    cuda_to_hip::detail::sync_warp();
  } else if (type_ == cuda_to_hip_detail::block_type) {
    thread_block::sync();
  } else {
    this_grid().sync();
  }
}

template <class Group>
__device__ __forceinline__ void sync(const Group& group) {
  group.sync();
}

#ifdef CUDA_TO_HIP_CHECKED
__device__ __forceinline__ void sync(const thread_block&, cuda_to_hip::detail::call_site site = {}) {
  thread_block::sync(site);
}
#endif

template <class Group>
__device__ __forceinline__ auto thread_rank(const Group& group) -> decltype(group.thread_rank()) {
  return group.thread_rank();
}

template <class Group>
__device__ __forceinline__ auto group_size(const Group& group) -> decltype(group.num_threads()) {
  return group.num_threads();
}

}  // namespace cuda_to_hip_groups
}  // namespace cooperative_groups

#undef CUDA_TO_HIP_DETAIL_NO_CLUSTERS
#undef CUDA_TO_HIP_DETAIL_NO_MULTI_GRID
