// One thread's copies from global to shared memory. They are ordinary loads and stores, which the thread sees at once,
// so there is nothing to commit or to wait for.
#pragma once

#include "copies.h"

// Writes 4, 8 or 16 bytes, of which the last `zfill` are zeros and are not read from the source.
__device__ __forceinline__ void __pipeline_memcpy_async(void* dst_shared, const void* src_global, size_t size_and_align,
                                                        size_t zfill = 0) {
  if ((size_and_align != 4 && size_and_align != 8 && size_and_align != 16) || zfill > size_and_align) __builtin_trap();
  if (zfill != 0) {
    for (size_t i = 0; i < size_and_align; ++i) {
      static_cast<char*>(dst_shared)[i] = i + zfill < size_and_align ? static_cast<const char*>(src_global)[i] : '\0';
    }
  } else if (size_and_align == 16) {
    cuda_to_hip::detail::copy_aligned<16>(dst_shared, src_global);
  } else if (size_and_align == 8) {
    cuda_to_hip::detail::copy_aligned<8>(dst_shared, src_global);
  } else {
    cuda_to_hip::detail::copy_aligned<4>(dst_shared, src_global);
  }
}

__device__ __forceinline__ void __pipeline_commit() {}
__device__ __forceinline__ void __pipeline_wait_prior(size_t) {}

using __mbarrier_t = uint64_t;
__device__ __forceinline__ void __pipeline_arrive_on(__mbarrier_t*) {}

namespace nvcuda::experimental {

class pipeline {
 public:
  pipeline() = default;
  pipeline(const pipeline&) = delete;
  pipeline& operator=(const pipeline&) = delete;

  // Returns the number of the batch.
  __device__ size_t commit() { return batches_++; }
  __device__ void commit_and_wait() { commit(); }
  __device__ void wait(size_t) {}
  template <unsigned Batches>
  __device__ void wait_prior() {}
  template <class Barrier>
  __device__ void arrive_on(Barrier&) {}

 private:
  size_t batches_ = 0;
};

template <size_t Count, class T>
__device__ auto segment(T* first) -> T (*)[Count] {
  return reinterpret_cast<T(*)[Count]>(first);
}

template <class T>
__device__ void memcpy_async(T& destination, const T& source, pipeline&) {
  if constexpr (std::is_trivially_copyable_v<T>) {
    __builtin_memcpy(&destination, &source, sizeof(T));
  } else {
    destination = source;
  }
}

// Fills what the source does not cover with zeros.
template <class T, size_t DestinationCount, size_t SourceCount>
__device__ void memcpy_async(T (*destination)[DestinationCount], const T (*source)[SourceCount], pipeline&) {
  static_assert(SourceCount <= DestinationCount, "The source must fit in the destination");
  for (size_t i = 0; i < DestinationCount; ++i) (*destination)[i] = i < SourceCount ? (*source)[i] : T();
}

}  // namespace nvcuda::experimental
