// Additions and subtractions that pass on a carry, from one asm statement or function to the next.
#pragma once

#include "integers.h"

#ifdef __HIP_DEVICE_COMPILE__
namespace cuda_to_hip::detail::ptx {

// A flag for each thread of the block. Once a chain is inlined, LLVM hands each store to its load and deletes the
// array. As a function's own static it would survive.
[[maybe_unused]] static __shared__ u8 carry_flags[1024];

__device__ __forceinline__ u8& carry_flag() {
  return carry_flags[(threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x];
}

// `carry` is a borrow when subtracting.
template <bool Subtracts, bool Guarded>
__device__ __forceinline__ u32 carry_step(u32 a, u32 b, u32& carry) {
  // See carry-of-a-sum in docs/reference/vendor-faults.md.
  if constexpr (Guarded) a = opaque(a);
  return Subtracts ? __builtin_subc(a, b, carry, &carry) : __builtin_addc(a, b, carry, &carry);
}

// On NVIDIA a subtraction adds the complement, so it sets the flag when it does not borrow. That shows in a chain which
// mixes the two.
template <bool Subtracts, bool Reads, bool Writes, class T>
__device__ __forceinline__ T chained(T a, T b) {
  constexpr bool is_long = sizeof(T) == 8;
  u32 carry = Reads && (carry_flag() != 0) != Subtracts;
  u64 result = carry_step < Subtracts, Reads && (Writes || is_long) > (static_cast<u32>(a), static_cast<u32>(b), carry);
  if constexpr (is_long) {
    result |= u64{carry_step<Subtracts, Writes>(static_cast<u32>(a >> 32), static_cast<u32>(b >> 32), carry)} << 32;
  }
  if constexpr (Writes) carry_flag() = (carry != 0) != Subtracts;
  return static_cast<T>(result);
}

template <class T, class... M>
__device__ __forceinline__ T add_carry_out(T a, T b) {
  return chained<false, false, true>(a, b);
}

template <class T, class... M>
__device__ __forceinline__ T add_carry_in(T a, T b) {
  return chained<false, true, has<mod::cc, M...>>(a, b);
}

template <class T, class... M>
__device__ __forceinline__ T subtract_carry_out(T a, T b) {
  return chained<true, false, true>(a, b);
}

template <class T, class... M>
__device__ __forceinline__ T subtract_carry_in(T a, T b) {
  return chained<true, true, has<mod::cc, M...>>(a, b);
}

template <class T, class... M>
__device__ __forceinline__ T multiply_add_carry_out(T a, T b, T c) {
  return add_carry_out<T>(multiply<T, M...>(a, b), c);
}

template <class T, class... M>
__device__ __forceinline__ T multiply_add_carry_in(T a, T b, T c) {
  return add_carry_in<T, M...>(multiply<T, M...>(a, b), c);
}

}  // namespace cuda_to_hip::detail::ptx
#endif
