// cuda::memcpy_async is ordinary loads and stores. Each thread has copied its share when the call returns, and its next
// arrival or commit publishes that.
#pragma once

#include "../../../config.h"
#include "../../device/copies.h"

namespace cuda {

enum class async_contract_fulfillment { none, async };

template <size_t Alignment>
struct aligned_size_t {
  static constexpr size_t align = Alignment;

  constexpr explicit aligned_size_t(size_t bytes) : value(bytes) {}
  constexpr operator size_t() const { return value; }

  size_t value;
};

}  // namespace cuda

namespace cuda_to_hip::detail::standard {

// Barriers and pipelines specialise this.
template <class Object>
constexpr bool tracks_copies = false;

template <class Object>
using fulfillment_for = std::enable_if_t<tracks_copies<Object>, cuda::async_contract_fulfillment>;

struct one_thread {
  constexpr unsigned thread_rank() const { return 0; }
  constexpr unsigned size() const { return 1; }
};

}  // namespace cuda_to_hip::detail::standard

namespace cuda {

template <class Group, class Size, class Object>
__host__ __device__ cuda_to_hip::detail::standard::fulfillment_for<Object> memcpy_async(const Group& group,
                                                                                        void* destination,
                                                                                        const void* source, Size bytes,
                                                                                        Object&) {
  cuda_to_hip::detail::copy_together(group, destination, source, static_cast<size_t>(bytes));
  return async_contract_fulfillment::none;
}

template <class Group, size_t Alignment, class Object>
__host__ __device__ cuda_to_hip::detail::standard::fulfillment_for<Object> memcpy_async(
    const Group& group, void* destination, const void* source, aligned_size_t<Alignment> bytes, Object&) {
  cuda_to_hip::detail::copy_pieces<(Alignment < 16 ? Alignment : 16)>(group, static_cast<char*>(destination),
                                                                      static_cast<const char*>(source), bytes);
  return async_contract_fulfillment::none;
}

template <class Size, class Object>
__host__ __device__ cuda_to_hip::detail::standard::fulfillment_for<Object> memcpy_async(void* destination,
                                                                                        const void* source, Size bytes,
                                                                                        Object& object) {
  return ::cuda::memcpy_async(cuda_to_hip::detail::standard::one_thread(), destination, source, bytes, object);
}

}  // namespace cuda
