// atom and red, over CUDA's atomic functions, which know what the host's memory needs.
#pragma once

#include "halves.h"
#include "memory.h"

#ifdef __HIP_DEVICE_COMPILE__
namespace cuda_to_hip::detail::ptx {

template <class Word, class... M>
__device__ __forceinline__ Word swap_if_equal(Word* target, Word expected, Word desired) {
  constexpr int scope = has<mod::sys, M...> ? __HIP_MEMORY_SCOPE_SYSTEM : __HIP_MEMORY_SCOPE_AGENT;
  __hip_atomic_compare_exchange_strong(target, &expected, desired, __ATOMIC_RELAXED, __ATOMIC_RELAXED, scope);
  return expected;
}

template <class... M, class T>
__device__ __forceinline__ T add_halves(T* target, T b) {
  using Word = word<sizeof(T)>;
  auto* const bits = reinterpret_cast<Word*>(target);
  for (Word seen = __ldcg(bits);;) {
    const Word found = swap_if_equal<Word, M...>(bits, seen, raw(half_add<T, mod::rn>(as<T>(seen), b)));
    if (found == seen) return as<T>(seen);
    seen = found;
  }
}

#define CUDA_TO_HIP_DETAIL_PTX_ATOMIC(modifier, function) \
  if constexpr (has<mod::modifier, M...>)                 \
  return has<mod::sys, M...> ? function##_system(target, b) : function(target, b)

template <class... M, class T>
__device__ __forceinline__ T update(T* target, T b) {
  if constexpr (std::is_arithmetic_v<T>) {
    CUDA_TO_HIP_DETAIL_PTX_ATOMIC(add, atomicAdd);
    CUDA_TO_HIP_DETAIL_PTX_ATOMIC(min, atomicMin);
    CUDA_TO_HIP_DETAIL_PTX_ATOMIC(max, atomicMax);
    CUDA_TO_HIP_DETAIL_PTX_ATOMIC(inc, atomicInc);
    CUDA_TO_HIP_DETAIL_PTX_ATOMIC(dec, atomicDec);
    CUDA_TO_HIP_DETAIL_PTX_ATOMIC(and_, atomicAnd);
    CUDA_TO_HIP_DETAIL_PTX_ATOMIC(or_, atomicOr);
    CUDA_TO_HIP_DETAIL_PTX_ATOMIC(xor_, atomicXor);
    CUDA_TO_HIP_DETAIL_PTX_ATOMIC(exch, atomicExch);
  } else {
    return add_halves<M...>(target, b);
  }
}

#undef CUDA_TO_HIP_DETAIL_PTX_ATOMIC

template <class T, class... M>
__device__ __forceinline__ T atomic(address place, T b) {
  release_if_asked<M...>();
  const T old = update<M...>(pointer_to<T, M...>(place), b);
  acquire_if_asked<M...>();
  return old;
}

template <class T, class... M>
__device__ __forceinline__ T atomic_swap_if_equal(address place, T expected, T desired) {
  release_if_asked<M...>();
  const T old = swap_if_equal<T, M...>(pointer_to<T, M...>(place), expected, desired);
  acquire_if_asked<M...>();
  return old;
}

}  // namespace cuda_to_hip::detail::ptx
#endif
