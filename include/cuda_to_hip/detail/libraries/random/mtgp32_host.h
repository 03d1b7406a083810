// Sets up MTGP32 states in device memory. The table of parameters and the seeding are rocRAND's.
#pragma once

#if __has_include(<rocrand/rocrand_mtgp32.h>)
#include <vector>

#include "../../../generated/libraries/curand_types.h"
#include "../../../generated/runtime/functions.h"
#include "mtgp32.h"

#include <rocrand/rocrand_mtgp32.h>

inline curandStatus_t curandMakeMTGP32Constants(const mtgp32_params_fast_t* parameters,
                                                mtgp32_kernel_params_t* result) {
  using cuda_to_hip::detail::random::twister;
  constexpr size_t bytes = CURAND_NUM_MTGP32_PARAMS * sizeof(twister);
  static_assert(bytes <= sizeof *result);
  std::vector<twister> twisters(CURAND_NUM_MTGP32_PARAMS);
  for (size_t i = 0; i < twisters.size(); ++i) {
    twisters[i].middle = parameters[i].pos;
    twisters[i].left_shift = parameters[i].sh1;
    twisters[i].right_shift = parameters[i].sh2;
    twisters[i].mask = parameters[0].mask;
    memcpy(twisters[i].recursion, parameters[i].tbl, sizeof twisters[i].recursion);
    memcpy(twisters[i].tempering, parameters[i].tmp_tbl, sizeof twisters[i].tempering);
  }
  const cudaError_t error = cudaMemcpy(result, twisters.data(), bytes, cudaMemcpyHostToDevice);
  return error == cudaSuccess ? CURAND_STATUS_SUCCESS : CURAND_STATUS_INITIALIZATION_FAILED;
}

inline curandStatus_t curandMakeMTGP32KernelState(curandStateMtgp32_t* result, mtgp32_params_fast_t* parameters,
                                                  mtgp32_kernel_params_t* constants, int count,
                                                  unsigned long long seed) {
  if (count < 0 || count > CURAND_NUM_MTGP32_PARAMS) return CURAND_STATUS_OUT_OF_RANGE;
  std::vector<curandStateMtgp32_t> states(count);
  for (int i = 0; i < count; ++i) {
    rocrand_device::rocrand_mtgp32_init_state(states[i].s, &parameters[i],
                                              static_cast<unsigned>(seed ^ (seed >> 32)) + i + 1);
    states[i].pIdx = i;
    states[i].k = constants;
  }
  const cudaError_t error = cudaMemcpy(result, states.data(), count * sizeof *result, cudaMemcpyHostToDevice);
  return error == cudaSuccess ? CURAND_STATUS_SUCCESS : CURAND_STATUS_INITIALIZATION_FAILED;
}
#endif
