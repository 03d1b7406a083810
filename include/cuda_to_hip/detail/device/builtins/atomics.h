// The atomic functions and overloads that HIP lacks.
#pragma once

#include "declare.h"
#include "host_memory_atomics.h"

// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types and names
#define CUDA_TO_HIP_DETAIL_SIGNED_BITWISE(name)                                                      \
  CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ long long name(long long* address, long long value) {     \
    using bits = unsigned long long;                                                                 \
    return static_cast<long long>(name(reinterpret_cast<bits*>(address), static_cast<bits>(value))); \
  }

// As in CUDA, each element is added atomically, but not the vector as a whole.
#define CUDA_TO_HIP_DETAIL_VECTOR_ADD(name)                                                               \
  CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ float2 name(float2* address, float2 value) {                   \
    auto* const elements = reinterpret_cast<float*>(address);                                             \
    return make_float2(name(elements, value.x), name(elements + 1, value.y));                             \
  }                                                                                                       \
  CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ float4 name(float4* address, float4 value) {                   \
    auto* const elements = reinterpret_cast<float*>(address);                                             \
    return make_float4(name(elements, value.x), name(elements + 1, value.y), name(elements + 2, value.z), \
                       name(elements + 3, value.w));                                                      \
  }

// Device scope includes block scope, and a relaxed atomic is the same instruction at both.
#define CUDA_TO_HIP_DETAIL_BLOCK(name, T)                                        \
  CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ T name##_block(T* address, T value) { \
    CUDA_TO_HIP_DETAIL_DEVICE_RETURN(name(address, value));                      \
  }
#define CUDA_TO_HIP_DETAIL_BLOCK_INTEGERS(name) \
  CUDA_TO_HIP_DETAIL_BLOCK(name, int)           \
  CUDA_TO_HIP_DETAIL_BLOCK(name, unsigned)      \
  CUDA_TO_HIP_DETAIL_BLOCK(name, unsigned long long)
#define CUDA_TO_HIP_DETAIL_BLOCK_ALL_INTEGERS(name) \
  CUDA_TO_HIP_DETAIL_BLOCK_INTEGERS(name)           \
  CUDA_TO_HIP_DETAIL_BLOCK(name, long long)
#define CUDA_TO_HIP_DETAIL_BLOCK_CAS(T)                                                        \
  CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ T atomicCAS_block(T* address, T compare, T value) { \
    return atomicCAS(address, compare, value);                                                 \
  }
// NOLINTEND(bugprone-macro-parentheses)

CUDA_TO_HIP_DETAIL_SIGNED_BITWISE(atomicAnd)
CUDA_TO_HIP_DETAIL_SIGNED_BITWISE(atomicOr)
CUDA_TO_HIP_DETAIL_SIGNED_BITWISE(atomicXor)
CUDA_TO_HIP_DETAIL_VECTOR_ADD(atomicAdd)
CUDA_TO_HIP_DETAIL_VECTOR_ADD(atomicAdd_system)

CUDA_TO_HIP_DETAIL_BLOCK_INTEGERS(atomicAdd)
CUDA_TO_HIP_DETAIL_BLOCK(atomicAdd, float)
CUDA_TO_HIP_DETAIL_BLOCK(atomicAdd, double)
CUDA_TO_HIP_DETAIL_BLOCK(atomicAdd, float2)
CUDA_TO_HIP_DETAIL_BLOCK(atomicAdd, float4)
CUDA_TO_HIP_DETAIL_BLOCK(atomicSub, int)
CUDA_TO_HIP_DETAIL_BLOCK(atomicSub, unsigned)
CUDA_TO_HIP_DETAIL_BLOCK_INTEGERS(atomicExch)
CUDA_TO_HIP_DETAIL_BLOCK(atomicExch, float)
CUDA_TO_HIP_DETAIL_BLOCK_ALL_INTEGERS(atomicMin)
CUDA_TO_HIP_DETAIL_BLOCK_ALL_INTEGERS(atomicMax)
CUDA_TO_HIP_DETAIL_BLOCK_ALL_INTEGERS(atomicAnd)
CUDA_TO_HIP_DETAIL_BLOCK_ALL_INTEGERS(atomicOr)
CUDA_TO_HIP_DETAIL_BLOCK_ALL_INTEGERS(atomicXor)
CUDA_TO_HIP_DETAIL_BLOCK(atomicInc, unsigned)
CUDA_TO_HIP_DETAIL_BLOCK(atomicDec, unsigned)
CUDA_TO_HIP_DETAIL_BLOCK_CAS(int)
CUDA_TO_HIP_DETAIL_BLOCK_CAS(unsigned)
CUDA_TO_HIP_DETAIL_BLOCK_CAS(unsigned long long)

#undef CUDA_TO_HIP_DETAIL_SIGNED_BITWISE
#undef CUDA_TO_HIP_DETAIL_VECTOR_ADD
#undef CUDA_TO_HIP_DETAIL_BLOCK
#undef CUDA_TO_HIP_DETAIL_BLOCK_INTEGERS
#undef CUDA_TO_HIP_DETAIL_BLOCK_ALL_INTEGERS
#undef CUDA_TO_HIP_DETAIL_BLOCK_CAS

CUDA_TO_HIP_DETAIL_NOT_IN_HIP
__device__ unsigned short atomicCAS(unsigned short* address, unsigned short compare, unsigned short value) {
  __hip_atomic_compare_exchange_strong(address, &compare, value, __ATOMIC_RELAXED, __ATOMIC_RELAXED,
                                       __HIP_MEMORY_SCOPE_AGENT);
  return compare;
}
