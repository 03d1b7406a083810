// atomicAdd for halves and bfloat16s. Each function returns the old value.
#pragma once

#include "operations.h"

#if CUDA_TO_HIP_DEVICE_LANGUAGE
#include "../builtins/swapping.h"

namespace cuda_to_hip::detail::narrow {

#if CUDA_TO_HIP_DETAIL_HAS_PAIR_ATOMICS
// The instruction rounds to even and keeps subnormals, as CUDA does, but stores AMD's NaN. A sum that may be NaN is
// mended afterwards, which no other addition can undo.
template <class Pair>
__device__ __forceinline__ unsigned add_pair(unsigned* target, unsigned value) {
  using Format = format_of<Pair>;
  unsigned old = 0;
  if constexpr (is_half<Pair>) {
    old = as<unsigned>(
        __builtin_amdgcn_flat_atomic_fadd_v2f16(reinterpret_cast<native_pair*>(target), as<native_pair>(value)));
  } else {
    old = as<unsigned>(
        __builtin_amdgcn_flat_atomic_fadd_v2bf16(reinterpret_cast<short_pair*>(target), as<short_pair>(value)));
  }
  // One more in an exponent carries into the sign only from infinity or NaN. Every sum that is NaN has such a term.
  constexpr unsigned exponents = Format::infinity * 0x10001u, ones = 0x80008000 - exponents;
  const bool may_be_nan = ((((old & exponents) + ones) | ((value & exponents) + ones)) & 0x80008000) != 0;
  if (!fast_math && __builtin_expect(may_be_nan, false)) {
    update_by_swapping(target, [](unsigned sum) { return with_nvidias_nans<Format>(sum); });
  }
  return old;
}
#endif

template <class T>
__device__ __forceinline__ T atomic_add(T* address, T value) {
  using Word = std::conditional_t<is_pair<T>, unsigned, unsigned short>;
  auto* const target = reinterpret_cast<Word*>(address);
#if CUDA_TO_HIP_DETAIL_HAS_PAIR_ATOMICS
  if constexpr (is_pair<T>) return as<T>(add_pair<T>(target, as<Word>(value)));
#endif
  if constexpr (is_native<T> && is_pair<T>) {
    // A product that the caller passes must not fuse with the sum.
    const T term = as<T>(opaque_unless_constant(as<Word>(value)));
    return as<T>(
        update_by_swapping(target, [=](Word old) { return with_nvidias_nans<fp16>(as<Word>(add(as<T>(old), term))); }));
  }
  return as<T>(update_by_swapping(target, [=](Word old) { return as<Word>(add_rn(as<T>(old), value)); }));
}

}  // namespace cuda_to_hip::detail::narrow
#endif
