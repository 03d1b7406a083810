// Uniform numbers in (0, 1], from as many draws as cuRAND takes for each generator.
#pragma once

#include "../../../generated/libraries/curand_kernel_types.h"
#include "mrg32k3a.h"
#include "mtgp32.h"
#include "philox.h"
#include "sobol.h"
#include "xorwow.h"

namespace cuda_to_hip::detail::random {

template <class State, class... Kinds>
inline constexpr bool is_one_of = (std::is_same_v<State, Kinds> || ...);

// These make normal numbers in pairs. The rest turn each draw into one number, which keeps a quasirandom order.
template <class State>
inline constexpr bool draws_pairs = is_one_of<State, curandStateXORWOW, curandStatePhilox4_32_10, curandStateMRG32k3a>;

// Keeps the templates that have cuRAND's names from matching a program's own types.
template <class State, class Result>
using if_state =
    std::enable_if_t<draws_pairs<State> ||
                         is_one_of<State, curandStateMtgp32, curandStateSobol32, curandStateScrambledSobol32,
                                   curandStateSobol64, curandStateScrambledSobol64>,
                     Result>;

__host__ __device__ inline float unit_float(unsigned bits) { return bits * 0x1p-32F + 0x1p-33F; }
__host__ __device__ inline float unit_float(unsigned long long bits) {
  return unit_float(static_cast<unsigned>(bits >> 32));
}

__host__ __device__ inline double unit_double(unsigned bits) { return bits * 0x1p-32 + 0x1p-32; }
__host__ __device__ inline double unit_double(unsigned long long bits) { return (bits >> 11) * 0x1p-53 + 0x1p-54; }
__host__ __device__ inline double unit_double(unsigned first, unsigned second) {
  return unit_double((first ^ (static_cast<unsigned long long>(second) << 21)) << 11);
}

}  // namespace cuda_to_hip::detail::random

template <class State>
__host__ __device__ cuda_to_hip::detail::random::if_state<State, double> curand_uniform_double(State* state) {
  using namespace cuda_to_hip::detail::random;
  if constexpr (std::is_same_v<State, curandStateMRG32k3a>) {
    return combined(state) * 2.3283065498378288e-10;
  } else if constexpr (std::is_same_v<State, curandStateXORWOW>) {
    const unsigned first = curand(state);
    return unit_double(first, curand(state));
  } else {
    return unit_double(curand(state));
  }
}

template <class State>
__host__ __device__ cuda_to_hip::detail::random::if_state<State, float> curand_uniform(State* state) {
  if constexpr (std::is_same_v<State, curandStateMRG32k3a>) {
    return static_cast<float>(curand_uniform_double(state));
  } else {
    return cuda_to_hip::detail::random::unit_float(curand(state));
  }
}

__host__ __device__ inline float4 curand_uniform4(curandStatePhilox4_32_10_t* state) {
  using cuda_to_hip::detail::random::unit_float;
  const uint4 bits = curand4(state);
  return {unit_float(bits.x), unit_float(bits.y), unit_float(bits.z), unit_float(bits.w)};
}

__host__ __device__ inline double2 curand_uniform2_double(curandStatePhilox4_32_10_t* state) {
  using cuda_to_hip::detail::random::unit_double;
  const uint4 bits = curand4(state);
  return {unit_double(bits.x, bits.y), unit_double(bits.z, bits.w)};
}

__host__ __device__ inline double4 curand_uniform4_double(curandStatePhilox4_32_10_t* state) {
  const double2 first = curand_uniform2_double(state), second = curand_uniform2_double(state);
  return {first.x, first.y, second.x, second.y};
}
