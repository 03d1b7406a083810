// Address-space predicates and conversions. On AMD, constant memory and kernel arguments are global memory.
#pragma once

#include "declare.h"

namespace cuda_to_hip::detail {

// By their LLVM names, because clang 17 takes its builtins for them to be host functions.
__device__ bool is_shared(const void*) noexcept asm("llvm.amdgcn.is.shared");
__device__ bool is_private(const void*) noexcept asm("llvm.amdgcn.is.private");

using shared_pointer = __attribute__((address_space(3))) char*;
using local_pointer = __attribute__((address_space(5))) char*;

// Only a C-style cast changes a pointer's address space.
template <class Pointer>
__device__ __forceinline__ size_t offset_in_space(const void* pointer) {
  return static_cast<unsigned>(reinterpret_cast<size_t>((Pointer)pointer));
}
template <class Pointer>
__device__ __forceinline__ void* pointer_into_space(size_t offset) {
  return (void*)reinterpret_cast<Pointer>(offset);
}

}  // namespace cuda_to_hip::detail

CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ unsigned __isShared(const void* pointer) {
  return cuda_to_hip::detail::is_shared(pointer);
}
CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ unsigned __isLocal(const void* pointer) {
  return cuda_to_hip::detail::is_private(pointer);
}
CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ unsigned __isGlobal(const void* pointer) {
  return !__isShared(pointer) && !__isLocal(pointer);
}
CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ unsigned __isCtaShared(const void* pointer) { return __isShared(pointer); }

#define CUDA_TO_HIP_DETAIL_WINDOW(from_generic, to_generic, Pointer)                      \
  CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ size_t from_generic(const void* pointer) {     \
    return cuda_to_hip::detail::offset_in_space<cuda_to_hip::detail::Pointer>(pointer);   \
  }                                                                                       \
  CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ void* to_generic(size_t offset) {              \
    return cuda_to_hip::detail::pointer_into_space<cuda_to_hip::detail::Pointer>(offset); \
  }
#define CUDA_TO_HIP_DETAIL_GLOBAL(from_generic, to_generic)                           \
  CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ size_t from_generic(const void* pointer) { \
    return reinterpret_cast<size_t>(pointer);                                         \
  }                                                                                   \
  CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ void* to_generic(size_t address) { return reinterpret_cast<void*>(address); }

CUDA_TO_HIP_DETAIL_WINDOW(__cvta_generic_to_shared, __cvta_shared_to_generic, shared_pointer)
CUDA_TO_HIP_DETAIL_WINDOW(__cvta_generic_to_local, __cvta_local_to_generic, local_pointer)
CUDA_TO_HIP_DETAIL_GLOBAL(__cvta_generic_to_global, __cvta_global_to_generic)
CUDA_TO_HIP_DETAIL_GLOBAL(__cvta_generic_to_constant, __cvta_constant_to_generic)
CUDA_TO_HIP_DETAIL_GLOBAL(__cvta_generic_to_grid_constant, __cvta_grid_constant_to_generic)

#undef CUDA_TO_HIP_DETAIL_WINDOW
#undef CUDA_TO_HIP_DETAIL_GLOBAL

// An internal of nvcc's, which programs declare for themselves.
extern "C" __device__ __forceinline__ unsigned __nvvm_get_smem_pointer(void* pointer) {
  return static_cast<unsigned>(__cvta_generic_to_shared(pointer));
}
