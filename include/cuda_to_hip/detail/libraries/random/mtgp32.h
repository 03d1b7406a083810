// Saito and Matsumoto's Mersenne Twister for GPUs. A block of up to 256 threads shares a state, and draws together.
#pragma once

#include "../../hip/runtime.h"

#define CURAND_NUM_MTGP32_PARAMS 200

// hipRAND gives its own table the same name, so this is that type. It only serves as room for the twisters below.
namespace rocrand_device {
struct mtgp32_params;
}
using mtgp32_kernel_params = rocrand_device::mtgp32_params;
using mtgp32_kernel_params_t = mtgp32_kernel_params;

namespace cuda_to_hip::detail::random {
struct twister {
  unsigned middle, left_shift, right_shift, mask, recursion[16], tempering[16];
};
}  // namespace cuda_to_hip::detail::random

struct curandStateMtgp32 {
  unsigned s[1024];  // a ring, in which the 351 words from `offset` are live
  int offset;
  int pIdx;
  mtgp32_kernel_params_t* k;
};
using curandStateMtgp32_t = curandStateMtgp32;

#if CUDA_TO_HIP_DEVICE_LANGUAGE
__device__ inline unsigned curand(curandStateMtgp32_t* state) {
  const auto& twister = reinterpret_cast<const cuda_to_hip::detail::random::twister*>(state->k)[state->pIdx];
  const unsigned thread = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  const unsigned start = state->offset + thread;
  const auto ring = [&](unsigned ahead) -> unsigned& { return state->s[(start + ahead) % 1024]; };

  unsigned made = (ring(0) & twister.mask) ^ ring(1);
  made ^= (made << twister.left_shift) ^ (ring(twister.middle) >> twister.right_shift);
  made ^= twister.recursion[made % 16];
  ring(351) = made;
  unsigned folded = ring(twister.middle - 1);
  folded ^= folded >> 16;
  folded ^= folded >> 8;

  __syncthreads();
  if (thread == 0) state->offset = (start + blockDim.x * blockDim.y * blockDim.z) % 1024;
  __syncthreads();
  return made ^ twister.tempering[folded % 16];
}
#endif
