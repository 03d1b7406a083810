// Atomics that also work on the host's memory.
//
// PCIe carries integer addition, exchange and compare-and-swap, and many GPUs drop any other atomic without an error:
// see dropped-atomics in docs/reference/vendor-faults.md. Whether HIP's _system forms avoid those depends on its
// release and on clang's, so ours are loops of compare-and-swap everywhere.
#pragma once

#include "declare.h"
#include "swapping.h"

// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types and names
#define CUDA_TO_HIP_DETAIL_SWAPPING(name, T, changed)                                                    \
  CUDA_TO_HIP_DETAIL_OVER_HIP __device__ T name(T* address, T value) {                                   \
    CUDA_TO_HIP_DETAIL_DEVICE_RETURN(cuda_to_hip::detail::update_by_swapping<__HIP_MEMORY_SCOPE_SYSTEM>( \
        address, [=](T old) -> T { return changed; }));                                                  \
  }
#ifdef CUDA_TO_HIP_HOST_MEMORY_ATOMICS
#define CUDA_TO_HIP_DETAIL_FORMS(name, T, changed) \
  CUDA_TO_HIP_DETAIL_SWAPPING(name, T, changed) CUDA_TO_HIP_DETAIL_SWAPPING(name##_system, T, changed)
#else
#define CUDA_TO_HIP_DETAIL_FORMS(name, T, changed) CUDA_TO_HIP_DETAIL_SWAPPING(name##_system, T, changed)
#endif
#define CUDA_TO_HIP_DETAIL_INTEGERS(name, changed)   \
  CUDA_TO_HIP_DETAIL_FORMS(name, int, changed)       \
  CUDA_TO_HIP_DETAIL_FORMS(name, unsigned, changed)  \
  CUDA_TO_HIP_DETAIL_FORMS(name, long long, changed) \
  CUDA_TO_HIP_DETAIL_FORMS(name, unsigned long long, changed)
// NOLINTEND(bugprone-macro-parentheses)

CUDA_TO_HIP_DETAIL_INTEGERS(atomicMin, value < old ? value : old)
CUDA_TO_HIP_DETAIL_INTEGERS(atomicMax, old < value ? value : old)
CUDA_TO_HIP_DETAIL_INTEGERS(atomicAnd, old& value)
CUDA_TO_HIP_DETAIL_INTEGERS(atomicOr, old | value)
CUDA_TO_HIP_DETAIL_INTEGERS(atomicXor, old ^ value)
CUDA_TO_HIP_DETAIL_FORMS(atomicInc, unsigned, old >= value ? 0 : old + 1)
CUDA_TO_HIP_DETAIL_FORMS(atomicDec, unsigned, old == 0 || old > value ? value : old - 1)
CUDA_TO_HIP_DETAIL_FORMS(atomicAdd, float, old + value)
CUDA_TO_HIP_DETAIL_FORMS(atomicAdd, double, old + value)

#undef CUDA_TO_HIP_DETAIL_SWAPPING
#undef CUDA_TO_HIP_DETAIL_FORMS
#undef CUDA_TO_HIP_DETAIL_INTEGERS

// From release 23, LLVM turns the addition of a negated value into a subtraction, which PCIe does not carry.
#if __clang_major__ >= 23 && defined(__HIP_DEVICE_COMPILE__) && CUDA_TO_HIP_DETAIL_CDNA < 3 && \
    CUDA_TO_HIP_DETAIL_RDNA < 4
// NOLINTBEGIN(bugprone-macro-parentheses): the parameter is a type
#define CUDA_TO_HIP_DETAIL_ADDING(T)                                                           \
  CUDA_TO_HIP_DETAIL_OVER_HIP __device__ T atomicAdd(T* address, T value) {                    \
    value = cuda_to_hip::detail::opaque_unless_constant(value);                                \
    return __hip_atomic_fetch_add(address, value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT); \
  }                                                                                            \
  CUDA_TO_HIP_DETAIL_OVER_HIP __device__ T atomicSub(T* address, T value) {                    \
    return atomicAdd(address, cuda_to_hip::detail::opaque(static_cast<T>(0ull - value)));      \
  }
// NOLINTEND(bugprone-macro-parentheses)
CUDA_TO_HIP_DETAIL_ADDING(int)
CUDA_TO_HIP_DETAIL_ADDING(unsigned)
CUDA_TO_HIP_DETAIL_ADDING(unsigned long long)
#undef CUDA_TO_HIP_DETAIL_ADDING
#endif
