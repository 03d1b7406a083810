// coalesced_group: any set of lanes of one warp.
#pragma once

#include "lane_values.h"
#include "thread_group.h"

namespace cooperative_groups {
inline namespace cuda_to_hip_groups {

class coalesced_group : public thread_group {
  using mask = cuda_to_hip_detail::warp_mask;

 public:
  __device__ unsigned num_threads() const { return cuda_to_hip_detail::count_lanes(members_); }
  __device__ unsigned size() const { return num_threads(); }
  __device__ unsigned thread_rank() const { return cuda_to_hip_detail::rank_of_lane(members_); }
  __device__ unsigned meta_group_rank() const { return meta_rank_; }
  __device__ unsigned meta_group_size() const { return meta_size_; }

  __device__ __forceinline__ void sync() const { cuda_to_hip::detail::sync_warp(); }

  template <class T>
  __device__ __forceinline__ std::remove_cv_t<T> shfl(const T& value, int rank) const {
    const unsigned source = static_cast<unsigned>(rank) % cuda_to_hip_detail::warp_lanes;
    return cuda_to_hip_detail::value_of_lane(value, cuda_to_hip_detail::lane_of_rank(members_, source));
  }
  template <class T>
  __device__ __forceinline__ std::remove_cv_t<T> shfl_up(const T& value, int delta) const {
    const unsigned rank = thread_rank();
    const auto distance = static_cast<unsigned>(delta);
    return shfl(value, distance <= rank ? rank - distance : rank);
  }
  template <class T>
  __device__ __forceinline__ std::remove_cv_t<T> shfl_down(const T& value, unsigned delta) const {
    const unsigned rank = thread_rank();
    return shfl(value, delta < size() - rank ? rank + delta : rank);
  }

  __device__ __forceinline__ int any(int vote) const { return cuda_to_hip_detail::lanes_voting(members_, vote) != 0; }
  __device__ __forceinline__ int all(int vote) const {
    return cuda_to_hip_detail::lanes_voting(members_, vote) == members_;
  }
  __device__ __forceinline__ mask ballot(int vote) const {
    return ranks(cuda_to_hip_detail::lanes_voting(members_, vote));
  }
  template <class T>
  __device__ __forceinline__ mask match_any(T value) const {
    return ranks(cuda_to_hip_detail::lanes_with_same(members_, value));
  }
  template <class T>
  __device__ __forceinline__ mask match_all(T value, int& same) const {
    return ranks(cuda_to_hip_detail::lanes_if_all_same(members_, value, same));
  }

 private:
  friend cuda_to_hip_detail::access;
  __device__ coalesced_group(mask members, unsigned meta_rank, unsigned meta_size)
      : thread_group(cuda_to_hip_detail::lanes_type, members), meta_rank_(meta_rank), meta_size_(meta_size) {}

  __device__ __forceinline__ mask ranks(mask lanes) const {
    return cuda_to_hip_detail::ranks_of_lanes(members_, lanes);
  }

  unsigned meta_rank_;
  unsigned meta_size_;
};

__device__ __forceinline__ coalesced_group coalesced_threads() {
  return cuda_to_hip_detail::access::make<coalesced_group>(cuda_to_hip::detail::active_lanes(), 0u, 1u);
}

}  // namespace cuda_to_hip_groups
}  // namespace cooperative_groups
