// An atomic that no instruction has, as a loop of compare-and-swap.
#pragma once

#include "../language.h"

namespace cuda_to_hip::detail {

// Returns the old value. Bits are compared, so the loop ends for a NaN too.
template <int Scope = __HIP_MEMORY_SCOPE_AGENT, class T, class Change>
__device__ __forceinline__ T update_by_swapping(T* address, Change change) {
  using Word = std::conditional_t<sizeof(T) == 2, unsigned short,
                                  std::conditional_t<sizeof(T) == 4, unsigned, unsigned long long>>;
  auto* const word = reinterpret_cast<Word*>(address);
  Word seen = __hip_atomic_load(word, __ATOMIC_RELAXED, Scope);
  while (!__hip_atomic_compare_exchange_strong(word, &seen,
                                               __builtin_bit_cast(Word, change(__builtin_bit_cast(T, seen))),
                                               __ATOMIC_RELAXED, __ATOMIC_RELAXED, Scope)) {
  }
  return __builtin_bit_cast(T, seen);
}

}  // namespace cuda_to_hip::detail
