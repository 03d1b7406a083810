// cuda/atomic and cuda/std/atomic.
#pragma once

#include "atomic_operations.h"

namespace cuda_to_hip::detail::standard {

// Its default constructor does nothing, so that an atomic may be __shared__.
template <class T>
class own_object {
 public:
  own_object() = default;
  constexpr own_object(T value) noexcept : value_(value) {}
  own_object(const own_object&) = delete;
  own_object& operator=(const own_object&) = delete;

 protected:
  __host__ __device__ T* address() const { return &value_; }

 private:
  static_assert(sizeof(T) == sizeof(word_of<sizeof(T)>), "CudaToHip's atomics hold 1, 2, 4 or 8 bytes");
  alignas(sizeof(T)) mutable T value_;
};

template <class T>
class other_object {
 public:
  static constexpr size_t required_alignment = sizeof(T);

  constexpr explicit other_object(T& object) noexcept : address_(const_cast<std::remove_cv_t<T>*>(&object)) {}
  other_object(const other_object&) = default;
  other_object& operator=(const other_object&) = delete;

 protected:
  __host__ __device__ std::remove_cv_t<T>* address() const { return address_; }

 private:
  static_assert(sizeof(T) == sizeof(word_of<sizeof(T)>), "CudaToHip's atomics hold 1, 2, 4 or 8 bytes");
  std::remove_cv_t<T>* address_;
};

}  // namespace cuda_to_hip::detail::standard

namespace cuda {

using ::std::memory_order;
using ::std::memory_order_acq_rel;
using ::std::memory_order_acquire;
using ::std::memory_order_consume;
using ::std::memory_order_relaxed;
using ::std::memory_order_release;
using ::std::memory_order_seq_cst;

template <class T, thread_scope Scope = thread_scope_system>
struct atomic
    : cuda_to_hip::detail::standard::atomic_operations<T, Scope, cuda_to_hip::detail::standard::own_object<T>> {
  using atomic::atomic_operations::atomic_operations;

  // NOLINTNEXTLINE(misc-unconventional-assign-operator)
  __host__ __device__ T operator=(T desired) noexcept { return this->store(desired), desired; }
  // NOLINTNEXTLINE(misc-unconventional-assign-operator)
  __host__ __device__ T operator=(T desired) volatile noexcept { return this->store(desired), desired; }
};

template <class T, thread_scope Scope = thread_scope_system>
struct atomic_ref : cuda_to_hip::detail::standard::atomic_operations<::std::remove_cv_t<T>, Scope,
                                                                     cuda_to_hip::detail::standard::other_object<T>> {
  constexpr explicit atomic_ref(T& object) noexcept : atomic_ref::atomic_operations(object) {}

  // NOLINTNEXTLINE(misc-unconventional-assign-operator)
  __host__ __device__ ::std::remove_cv_t<T> operator=(::std::remove_cv_t<T> desired) const noexcept {
    return this->store(desired), desired;
  }
};

// Any order but relaxed gives a fence of both kinds.
__host__ __device__ inline void atomic_thread_fence(memory_order order,
                                                    [[maybe_unused]] thread_scope scope = thread_scope_system) {
  if (order == memory_order_relaxed) return;
#ifdef __HIP_DEVICE_COMPILE__
  if (scope == thread_scope_system) {
    __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "");
  } else if (scope == thread_scope_device) {
    __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "agent");
  } else {
    __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "workgroup");
  }
#else
  __atomic_thread_fence(__ATOMIC_SEQ_CST);
#endif
}

__host__ __device__ inline void atomic_signal_fence(memory_order) { __atomic_signal_fence(__ATOMIC_SEQ_CST); }

}  // namespace cuda

namespace cuda::std {

template <class T>
struct atomic : ::cuda::atomic<T> {
  using ::cuda::atomic<T>::atomic;
  using ::cuda::atomic<T>::operator=;
};

template <class T>
struct atomic_ref : ::cuda::atomic_ref<T> {
  constexpr explicit atomic_ref(T& object) noexcept : ::cuda::atomic_ref<T>(object) {}
  using ::cuda::atomic_ref<T>::operator=;
};

using ::cuda::atomic_signal_fence;
using ::cuda::atomic_thread_fence;

class atomic_flag {
 public:
  atomic_flag() = default;
  constexpr atomic_flag(bool set) noexcept : set_(set) {}

  __host__ __device__ bool test(memory_order order = memory_order_seq_cst) const noexcept {
    return set_.load(order) != 0;
  }
  __host__ __device__ bool test_and_set(memory_order order = memory_order_seq_cst) noexcept {
    return set_.exchange(1, order) != 0;
  }
  __host__ __device__ void clear(memory_order order = memory_order_seq_cst) noexcept { set_.store(0, order); }
  __host__ __device__ void wait(bool old, memory_order order = memory_order_seq_cst) const noexcept {
    set_.wait(old, order);
  }
  __host__ __device__ void notify_one() noexcept {}
  __host__ __device__ void notify_all() noexcept {}

 private:
  ::cuda::atomic<unsigned> set_;
};

using atomic_bool = atomic<bool>;
using atomic_char = atomic<char>;
using atomic_schar = atomic<signed char>;
using atomic_uchar = atomic<unsigned char>;
using atomic_short = atomic<short>;
using atomic_ushort = atomic<unsigned short>;
using atomic_int = atomic<int>;
using atomic_uint = atomic<unsigned>;
using atomic_long = atomic<long>;
using atomic_ulong = atomic<unsigned long>;
using atomic_llong = atomic<long long>;
using atomic_ullong = atomic<unsigned long long>;
using atomic_int8_t = atomic<int8_t>;
using atomic_uint8_t = atomic<uint8_t>;
using atomic_int16_t = atomic<int16_t>;
using atomic_uint16_t = atomic<uint16_t>;
using atomic_int32_t = atomic<int32_t>;
using atomic_uint32_t = atomic<uint32_t>;
using atomic_int64_t = atomic<int64_t>;
using atomic_uint64_t = atomic<uint64_t>;
using atomic_intptr_t = atomic<intptr_t>;
using atomic_uintptr_t = atomic<uintptr_t>;
using atomic_size_t = atomic<size_t>;
using atomic_ptrdiff_t = atomic<ptrdiff_t>;

// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are names
#define CUDA_TO_HIP_DETAIL_FREE_FUNCTION(name, member)                                                              \
  template <class Atomic, class... Arguments>                                                                       \
  __host__ __device__ auto name(Atomic* target, Arguments... arguments) -> decltype(target->member(arguments...)) { \
    return target->member(arguments...);                                                                            \
  }
#define CUDA_TO_HIP_DETAIL_FREE_FUNCTIONS(member)           \
  CUDA_TO_HIP_DETAIL_FREE_FUNCTION(atomic_##member, member) \
  CUDA_TO_HIP_DETAIL_FREE_FUNCTION(atomic_##member##_explicit, member)
// NOLINTEND(bugprone-macro-parentheses)
CUDA_TO_HIP_DETAIL_FREE_FUNCTIONS(load)
CUDA_TO_HIP_DETAIL_FREE_FUNCTIONS(store)
CUDA_TO_HIP_DETAIL_FREE_FUNCTIONS(exchange)
CUDA_TO_HIP_DETAIL_FREE_FUNCTIONS(fetch_add)
CUDA_TO_HIP_DETAIL_FREE_FUNCTIONS(fetch_sub)
CUDA_TO_HIP_DETAIL_FREE_FUNCTIONS(fetch_and)
CUDA_TO_HIP_DETAIL_FREE_FUNCTIONS(fetch_or)
CUDA_TO_HIP_DETAIL_FREE_FUNCTIONS(fetch_xor)
CUDA_TO_HIP_DETAIL_FREE_FUNCTIONS(wait)
CUDA_TO_HIP_DETAIL_FREE_FUNCTION(atomic_init, store)
#undef CUDA_TO_HIP_DETAIL_FREE_FUNCTIONS
#undef CUDA_TO_HIP_DETAIL_FREE_FUNCTION

}  // namespace cuda::std
