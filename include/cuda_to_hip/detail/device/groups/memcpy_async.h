// A group's copies between global and shared memory. Each thread has copied its share when the call returns, so
// waiting only synchronises the group.
#pragma once

#include "../pipeline.h"
#include "namespace.h"

namespace cooperative_groups {
inline namespace cuda_to_hip_groups {

// A size is an integer, or converts to one as cuda::aligned_size_t does.
template <class Group, class T, class Size>
__device__ __forceinline__ void memcpy_async(const Group& group, T* destination, const T* source, const Size& bytes) {
  cuda_to_hip::detail::copy_together(group, destination, source, static_cast<size_t>(bytes));
}

// Copies the smaller number of elements.
template <class Group, class T, class DestinationCount, class SourceCount>
__device__ __forceinline__ void memcpy_async(const Group& group, T* destination,
                                             const DestinationCount& destination_count, const T* source,
                                             const SourceCount& source_count) {
  const auto room = static_cast<size_t>(destination_count);
  const auto offered = static_cast<size_t>(source_count);
  cuda_to_hip::detail::copy_together(group, destination, source, (room < offered ? room : offered) * sizeof(T));
}

template <class Group>
__device__ __forceinline__ void wait(const Group& group) {
  group.sync();
}

template <unsigned Stages, class Group>
__device__ __forceinline__ void wait_prior(const Group& group) {
  group.sync();
}

// The forms that CUDA deprecates.
template <class Group, class T>
__device__ __forceinline__ void memcpy_async(const Group& group, T* destination, size_t destination_count,
                                             const T* source, size_t source_count,
                                             nvcuda::experimental::pipeline& pipe) {
  cooperative_groups::memcpy_async(group, destination, destination_count, source, source_count);
  pipe.commit();
}

template <class Group>
__device__ __forceinline__ void wait(const Group& group, nvcuda::experimental::pipeline&, size_t) {
  group.sync();
}

template <unsigned Stages, class Group>
__device__ __forceinline__ void wait_prior(const Group& group, nvcuda::experimental::pipeline&) {
  group.sync();
}

}  // namespace cuda_to_hip_groups
}  // namespace cooperative_groups
