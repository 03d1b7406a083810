// How the operands of an asm statement become registers, which hold bits, and how an instruction reads and writes them.
#pragma once

#include "types.h"

#ifdef __HIP_DEVICE_COMPILE__
namespace cuda_to_hip::detail::ptx {

template <class Register, class T>
__device__ __forceinline__ Register from_operand(T value) {
  static_assert(sizeof(T) == sizeof(Register), "CudaToHip: this asm operand has another size than its constraint");
  return raw(value);
}

template <class T, class Register>
__device__ __forceinline__ void to_operand(T& operand, Register bits) {
  static_assert(sizeof(T) == sizeof(Register), "CudaToHip: this asm operand has another size than its constraint");
  operand = as<std::remove_cv_t<T>>(bits);
}

// nvcc writes an "n" operand as a signed number of its own width.
template <class T>
constexpr s64 immediate(T value) {
  return sizeof(T) == 4 ? static_cast<s32>(value) : static_cast<s64>(value);
}

// A register that is wider than the instruction's type gives its low bits.
template <class T, class Register>
__device__ __forceinline__ T get(Register bits) {
  return as<T>(static_cast<word<sizeof(T)>>(bits));
}

// A register that is wider than the result gets it extended by its sign, if it is a signed integer.
template <class Register, class T>
__device__ __forceinline__ void put(Register& bits, T value) {
  if constexpr (std::is_integral_v<T> && std::is_signed_v<T> && sizeof(Register) == 2) {
    // See short-shift-in-sdwa in docs/reference/vendor-faults.md.
    bits = static_cast<Register>(opaque(s32{value}));
  } else if constexpr (std::is_integral_v<T>) {
    bits = static_cast<Register>(value);
  } else {
    bits = raw(value);
  }
}

// The base of an address in a volatile statement. Since the optimiser cannot tell what it points to, the access is
// neither taken out of a loop nor merged with another. A volatile access would also bypass the caches.
template <class Register>
__device__ __forceinline__ Register pinned(Register bits) {
  asm volatile("" : "+v"(bits));
  return bits;
}

template <class T>
__device__ __forceinline__ T move(T a) {
  return a;
}

// What a hint does.
template <class... M, class... Operands>
__device__ __forceinline__ void nothing(Operands...) {}

}  // namespace cuda_to_hip::detail::ptx
#endif
