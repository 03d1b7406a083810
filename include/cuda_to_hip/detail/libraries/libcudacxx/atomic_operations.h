// The operations of libcu++'s atomics, on the compiler's builtins.
#pragma once

#include <atomic>

#include "standard.h"
#include "waiting.h"

namespace cuda {

enum thread_scope {
  thread_scope_system = 0,
  thread_scope_device = 1,
  thread_scope_block = 2,
  thread_scope_thread = 10
};

}  // namespace cuda

// Calls __hip_atomic_<operation> with the scope in device code, and __atomic_<host_operation> on the host.
#ifdef __HIP_DEVICE_COMPILE__
#define CUDA_TO_HIP_DETAIL_ATOMIC(operation, host_operation, ...) \
  __hip_atomic_##operation(__VA_ARGS__, hip_scope(Scope))
#else
#define CUDA_TO_HIP_DETAIL_ATOMIC(operation, host_operation, ...) __atomic_##host_operation(__VA_ARGS__)
#endif
#define CUDA_TO_HIP_DETAIL_INLINE __host__ __device__ __attribute__((always_inline))

namespace cuda_to_hip::detail::standard {

#ifdef __HIP_DEVICE_COMPILE__
constexpr int hip_scope(cuda::thread_scope scope) {
  if (scope == cuda::thread_scope_system) return __HIP_MEMORY_SCOPE_SYSTEM;
  if (scope == cuda::thread_scope_device) return __HIP_MEMORY_SCOPE_AGENT;
  return scope == cuda::thread_scope_block ? __HIP_MEMORY_SCOPE_WORKGROUP : __HIP_MEMORY_SCOPE_SINGLETHREAD;
}
#endif

template <size_t Bytes>
using word_of =
    std::conditional_t<Bytes == 1, uint8_t,
                       std::conditional_t<Bytes == 2, uint16_t, std::conditional_t<Bytes <= 4, uint32_t, uint64_t>>>;

constexpr std::memory_order order_on_failure(std::memory_order order) {
  if (order == std::memory_order_acq_rel) return std::memory_order_acquire;
  return order == std::memory_order_release ? std::memory_order_relaxed : order;
}

// `Holder` gives the object's address. The members are const and volatile so that atomics and references of every
// qualification can share them.
template <class T, cuda::thread_scope Scope, class Holder>
class atomic_operations : public Holder {
  using Word = word_of<sizeof(T)>;
  using Order = std::memory_order;
  static constexpr Order strongest = std::memory_order_seq_cst;
  static_assert(sizeof(T) <= 8, "CudaToHip's atomics hold at most 8 bytes");

 public:
  using value_type = T;
  using difference_type = std::conditional_t<std::is_pointer_v<T>, ptrdiff_t, T>;
  static constexpr bool is_always_lock_free = true;

  using Holder::Holder;

  CUDA_TO_HIP_DETAIL_INLINE bool is_lock_free() const volatile noexcept { return true; }

  CUDA_TO_HIP_DETAIL_INLINE T load(Order order = strongest) const volatile noexcept {
    return value(CUDA_TO_HIP_DETAIL_ATOMIC(load, load_n, word(), static_cast<int>(order)));
  }
  CUDA_TO_HIP_DETAIL_INLINE void store(T desired, Order order = strongest) const volatile noexcept {
    CUDA_TO_HIP_DETAIL_ATOMIC(store, store_n, word(), bits(desired), static_cast<int>(order));
  }
  CUDA_TO_HIP_DETAIL_INLINE T exchange(T desired, Order order = strongest) const volatile noexcept {
    if (is_local()) return update(order, [=](T) { return desired; });
    return value(CUDA_TO_HIP_DETAIL_ATOMIC(exchange, exchange_n, word(), bits(desired), static_cast<int>(order)));
  }
  CUDA_TO_HIP_DETAIL_INLINE operator T() const volatile noexcept { return load(); }

  CUDA_TO_HIP_DETAIL_INLINE bool compare_exchange_strong(T& expected, T desired, Order success, Order failure) const
      volatile noexcept {
    Word seen = bits(expected);
    if (is_local()) {
      expected = load(std::memory_order_relaxed);
      if (bits(expected) == seen) store(desired, std::memory_order_relaxed);
      return bits(expected) == seen;
    }
#ifdef __HIP_DEVICE_COMPILE__
    const bool swapped = __hip_atomic_compare_exchange_strong(word(), &seen, bits(desired), static_cast<int>(success),
                                                              static_cast<int>(failure), hip_scope(Scope));
#else
    const bool swapped = __atomic_compare_exchange_n(word(), &seen, bits(desired), false, static_cast<int>(success),
                                                     static_cast<int>(failure));
#endif
    if (!swapped) expected = value(seen);
    return swapped;
  }
  CUDA_TO_HIP_DETAIL_INLINE bool compare_exchange_strong(T& expected, T desired, Order order = strongest) const
      volatile noexcept {
    return compare_exchange_strong(expected, desired, order, order_on_failure(order));
  }
  template <class... Orders>
  CUDA_TO_HIP_DETAIL_INLINE bool compare_exchange_weak(T& expected, T desired, Orders... orders) const
      volatile noexcept {
    return compare_exchange_strong(expected, desired, orders...);
  }

  CUDA_TO_HIP_DETAIL_INLINE T fetch_add(difference_type operand, Order order = strongest) const volatile noexcept {
    if constexpr (std::is_pointer_v<T> || std::is_integral_v<T>) {
      if (is_local()) return update(order, [=](T held) { return value(bits(held) + step(operand)); });
      return value(CUDA_TO_HIP_DETAIL_ATOMIC(fetch_add, fetch_add, word(), step(operand), static_cast<int>(order)));
#ifdef __HIP_DEVICE_COMPILE__
    } else if constexpr (std::is_floating_point_v<T>) {
      if (must_swap()) return update(order, [=](T held) { return held + operand; });
      return __hip_atomic_fetch_add(number(), operand, static_cast<int>(order), hip_scope(Scope));
#endif
    } else {
      return update(order, [=](T held) -> T { return held + operand; });
    }
  }
  CUDA_TO_HIP_DETAIL_INLINE T fetch_sub(difference_type operand, Order order = strongest) const volatile noexcept {
    if constexpr (std::is_integral_v<difference_type>) {
      return fetch_add(static_cast<difference_type>(Word{0} - static_cast<Word>(operand)), order);
    } else {
      return fetch_add(-operand, order);
    }
  }
  CUDA_TO_HIP_DETAIL_INLINE T fetch_and(T operand, Order order = strongest) const volatile noexcept {
    if (must_swap()) return update(order, [=](T held) -> T { return held & operand; });
    return CUDA_TO_HIP_DETAIL_ATOMIC(fetch_and, fetch_and, number(), operand, static_cast<int>(order));
  }
  CUDA_TO_HIP_DETAIL_INLINE T fetch_or(T operand, Order order = strongest) const volatile noexcept {
    if (must_swap()) return update(order, [=](T held) -> T { return held | operand; });
    return CUDA_TO_HIP_DETAIL_ATOMIC(fetch_or, fetch_or, number(), operand, static_cast<int>(order));
  }
  CUDA_TO_HIP_DETAIL_INLINE T fetch_xor(T operand, Order order = strongest) const volatile noexcept {
    if (must_swap()) return update(order, [=](T held) -> T { return held ^ operand; });
    return CUDA_TO_HIP_DETAIL_ATOMIC(fetch_xor, fetch_xor, number(), operand, static_cast<int>(order));
  }
  CUDA_TO_HIP_DETAIL_INLINE T fetch_min(T operand, Order order = strongest) const volatile noexcept {
#ifdef __HIP_DEVICE_COMPILE__
    if constexpr (std::is_integral_v<T>) {
      if (!must_swap()) return __hip_atomic_fetch_min(number(), operand, static_cast<int>(order), hip_scope(Scope));
    }
#endif
    return update(order, [=](T held) { return operand < held ? operand : held; });
  }
  CUDA_TO_HIP_DETAIL_INLINE T fetch_max(T operand, Order order = strongest) const volatile noexcept {
#ifdef __HIP_DEVICE_COMPILE__
    if constexpr (std::is_integral_v<T>) {
      if (!must_swap()) return __hip_atomic_fetch_max(number(), operand, static_cast<int>(order), hip_scope(Scope));
    }
#endif
    return update(order, [=](T held) { return held < operand ? operand : held; });
  }

  CUDA_TO_HIP_DETAIL_INLINE T operator+=(difference_type operand) const volatile noexcept {
    return fetch_add(operand) + operand;
  }
  CUDA_TO_HIP_DETAIL_INLINE T operator-=(difference_type operand) const volatile noexcept {
    return fetch_sub(operand) - operand;
  }
  CUDA_TO_HIP_DETAIL_INLINE T operator&=(T operand) const volatile noexcept { return fetch_and(operand) & operand; }
  CUDA_TO_HIP_DETAIL_INLINE T operator|=(T operand) const volatile noexcept { return fetch_or(operand) | operand; }
  CUDA_TO_HIP_DETAIL_INLINE T operator^=(T operand) const volatile noexcept { return fetch_xor(operand) ^ operand; }
  CUDA_TO_HIP_DETAIL_INLINE T operator++() const volatile noexcept { return *this += 1; }
  CUDA_TO_HIP_DETAIL_INLINE T operator--() const volatile noexcept { return *this -= 1; }
  CUDA_TO_HIP_DETAIL_INLINE T operator++(int) const volatile noexcept { return fetch_add(1); }
  CUDA_TO_HIP_DETAIL_INLINE T operator--(int) const volatile noexcept { return fetch_sub(1); }

  // Waiting polls, so there is nobody to notify.
  __host__ __device__ void wait(T old, Order order = strongest) const volatile noexcept {
    wait_until([&] { return bits(load(order)) != bits(old); });
  }
  __host__ __device__ void notify_one() const volatile noexcept {}
  __host__ __device__ void notify_all() const volatile noexcept {}

 private:
  CUDA_TO_HIP_DETAIL_INLINE T* number() const volatile {
    return const_cast<const atomic_operations*>(this)->Holder::address();
  }
  CUDA_TO_HIP_DETAIL_INLINE Word* word() const volatile { return reinterpret_cast<Word*>(number()); }

  // libcu++ allows an atomic on a thread's stack, where AMD's hardware drops atomic instructions.
  CUDA_TO_HIP_DETAIL_INLINE bool is_local() const volatile {
#ifdef __HIP_DEVICE_COMPILE__
    return __builtin_amdgcn_is_private(word());
#else
    return false;
#endif
  }

  // Only addition, exchange and compare-and-swap reach the host's memory: see dropped-atomics in
  // docs/reference/vendor-faults.md.
  CUDA_TO_HIP_DETAIL_INLINE bool must_swap() const volatile {
#ifdef __HIP_DEVICE_COMPILE__
    if (Scope == cuda::thread_scope_system || host_memory_atomics) return !__builtin_amdgcn_is_shared(word());
#endif
    return is_local();
  }

  CUDA_TO_HIP_DETAIL_INLINE static Word bits(const T& from) {
    Word result = 0;
    __builtin_memcpy(&result, static_cast<const void*>(&from), sizeof(T));
    return result;
  }
  CUDA_TO_HIP_DETAIL_INLINE static T value(Word from) {
    struct {
      unsigned char bytes[sizeof(T)];
    } raw;
    __builtin_memcpy(&raw, &from, sizeof(T));
    return __builtin_bit_cast(T, raw);
  }
  CUDA_TO_HIP_DETAIL_INLINE static Word step(difference_type count) {
    return static_cast<Word>(static_cast<Word>(count) * (std::is_pointer_v<T> ? sizeof(std::remove_pointer_t<T>) : 1));
  }

  template <class Change>
  CUDA_TO_HIP_DETAIL_INLINE T update(Order order, Change change) const volatile {
    T held = load(std::memory_order_relaxed);
    while (!compare_exchange_strong(held, change(held), order)) {
    }
    return held;
  }
};

}  // namespace cuda_to_hip::detail::standard

#undef CUDA_TO_HIP_DETAIL_ATOMIC
#undef CUDA_TO_HIP_DETAIL_INLINE
