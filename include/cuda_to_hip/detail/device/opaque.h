// Keeps the device's optimiser from looking through a value. Neither function emits an instruction.
#pragma once

#include "../hip/runtime.h"

namespace cuda_to_hip::detail {

#ifdef __HIP_DEVICE_COMPILE__
// Hides where a value comes from and where it goes.
template <class T>
__device__ __forceinline__ T opaque(T value) {
  asm("" : "+v"(value));
  return value;
}
#endif

template <class T>
__host__ __device__ __forceinline__ T opaque_unless_constant(T value) {
#ifdef __HIP_DEVICE_COMPILE__
  if (!__builtin_constant_p(value)) value = opaque(value);
#endif
  return value;
}

}  // namespace cuda_to_hip::detail
