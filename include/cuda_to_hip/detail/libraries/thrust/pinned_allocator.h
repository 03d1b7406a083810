// The allocator of page-locked memory that Thrust had until CUDA 12. Included once, by its header.
#include <memory>
#include <new>

THRUST_NAMESPACE_BEGIN

namespace system::cuda::experimental {

template <class T>
struct pinned_allocator {
  using value_type = T;
  using pointer = T*;
  using const_pointer = const T*;
  using reference = std::add_lvalue_reference_t<T>;
  using const_reference = std::add_lvalue_reference_t<const T>;
  using size_type = size_t;
  using difference_type = ptrdiff_t;
  template <class U>
  struct rebind {
    using other = pinned_allocator<U>;
  };

  pinned_allocator() = default;
  template <class U>
  constexpr pinned_allocator(const pinned_allocator<U>&) {}

  constexpr size_t max_size() const { return SIZE_MAX / sizeof(T); }

  T* allocate(size_t count, const T* /*hint*/ = nullptr) {
    void* memory = nullptr;
    if (count <= max_size() && cudaMallocHost(&memory, count * sizeof(T)) == cudaSuccess)
      return static_cast<T*>(memory);
    static_cast<void>(cudaGetLastError());
    throw std::bad_alloc();
  }

  void deallocate(T* memory, size_t) {
    const cudaError_t error = cudaFreeHost(memory);
    if (error != cudaSuccess) throw system_error(error, cuda_category());
  }

  constexpr bool operator==(const pinned_allocator&) const { return true; }
  constexpr bool operator!=(const pinned_allocator&) const { return false; }
};

}  // namespace system::cuda::experimental

namespace cuda::experimental {
using system::cuda::experimental::pinned_allocator;
}

THRUST_NAMESPACE_END
