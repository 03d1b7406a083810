// Addresses and their state spaces. Global and constant addresses are generic ones, and the others are offsets.
#pragma once

#include "modifiers.h"

#ifdef __HIP_DEVICE_COMPILE__
namespace cuda_to_hip::detail::ptx {

// An operand in brackets.
struct address {
  u64 base;
  s64 offset;
};

// Only a C-style cast changes a pointer's address space. Passing through one tells LLVM which instructions to use.
template <class T, class... M>
__device__ __forceinline__ T* pointer_to(address place) {
  char* base = nullptr;
  if constexpr (has<mod::shared, M...>) {
    base = (char*)(reinterpret_cast<__attribute__((address_space(3))) char*>(place.base) + place.offset);
  } else if constexpr (has<mod::local, M...>) {
    base = (char*)(reinterpret_cast<__attribute__((address_space(5))) char*>(place.base) + place.offset);
  } else if constexpr (has<mod::global, M...> || has<mod::const_, M...>) {
    base = (char*)(reinterpret_cast<__attribute__((address_space(1))) char*>(place.base) + place.offset);
  } else {
    base = reinterpret_cast<char*>(place.base) + place.offset;
  }
  return reinterpret_cast<T*>(base);
}

template <class T, class... M>
__device__ __forceinline__ u64 convert_address(u64 a) {
  if constexpr (!has<mod::to, M...>) return reinterpret_cast<u64>(pointer_to<char, M...>({a, 0}));
  if constexpr (has<mod::shared, M...>) return __cvta_generic_to_shared(reinterpret_cast<void*>(a));
  return has<mod::local, M...> ? __cvta_generic_to_local(reinterpret_cast<void*>(a)) : a;
}

template <class Space>
__device__ __forceinline__ pred is_in_space(u64 a) {
  const auto* const pointer = reinterpret_cast<const void*>(a);
  if constexpr (has<Space, mod::shared>) return __isShared(pointer) != 0;
  return (has<Space, mod::local> ? __isLocal(pointer) : __isGlobal(pointer)) != 0;
}

}  // namespace cuda_to_hip::detail::ptx
#endif
