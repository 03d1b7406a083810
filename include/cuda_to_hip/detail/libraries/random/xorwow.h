// Marsaglia's XORWOW, seeded and skipped as cuRAND does, so that it gives NVIDIA's numbers.
#pragma once

#include "../../../generated/libraries/xorwow_jumps.h"
#include "../../hip/runtime.h"

struct curandStateXORWOW {
  unsigned d, v[5];
  int boxmuller_flag, boxmuller_flag_double;
  float boxmuller_extra;
  double boxmuller_extra_double;
};
using curandStateXORWOW_t = curandStateXORWOW;
using curandState_t = curandStateXORWOW;
using curandState = curandStateXORWOW;

namespace cuda_to_hip::detail::random {

inline constexpr unsigned weyl_step = 362437;
inline constexpr int log_subsequence_length = 67;

__host__ __device__ inline void shift(unsigned (&words)[5]) {
  const unsigned oldest = words[0] ^ (words[0] >> 2), newest = words[4];
  for (int i = 0; i < 4; ++i) words[i] = words[i + 1];
  words[4] = newest ^ (newest << 4) ^ oldest ^ (oldest << 1);
}

// Takes count * 2^scale steps. Each jump is the sum of those of the next 160 states that its polynomial selects.
__host__ __device__ inline void jump(unsigned (&state)[5], unsigned long long count, int scale) {
  unsigned words[5] = {state[0], state[1], state[2], state[3], state[4]};
  for (; count != 0; count >>= 1, ++scale) {
    if (count % 2 == 0) continue;
    unsigned sum[5] = {};
    for (int power = 0; power < 160; ++power) {
      if ((xorwow_jumps[scale][power / 32] >> (power % 32)) & 1) {
        for (int i = 0; i < 5; ++i) sum[i] ^= words[i];
      }
      shift(words);
    }
    for (int i = 0; i < 5; ++i) words[i] = sum[i];
  }
  for (int i = 0; i < 5; ++i) state[i] = words[i];
}

}  // namespace cuda_to_hip::detail::random

__host__ __device__ inline unsigned curand(curandStateXORWOW_t* state) {
  cuda_to_hip::detail::random::shift(state->v);
  state->d += cuda_to_hip::detail::random::weyl_step;
  return state->d + state->v[4];
}

__host__ __device__ inline void skipahead(unsigned long long n, curandStateXORWOW_t* state) {
  cuda_to_hip::detail::random::jump(state->v, n, 0);
  state->d += cuda_to_hip::detail::random::weyl_step * static_cast<unsigned>(n);
}

__host__ __device__ inline void skipahead_sequence(unsigned long long n, curandStateXORWOW_t* state) {
  cuda_to_hip::detail::random::jump(state->v, n, cuda_to_hip::detail::random::log_subsequence_length);
}

__host__ __device__ inline void curand_init(unsigned long long seed, unsigned long long subsequence,
                                            unsigned long long offset, curandStateXORWOW_t* state) {
  const unsigned low = 1099087573U * (static_cast<unsigned>(seed) ^ 0xaad26b49U);
  const unsigned high = 2591861531U * (static_cast<unsigned>(seed >> 32) ^ 0xf7dcefddU);
  *state = {6615241U + low + high,
            {123456789U + low, 362436069U ^ low, 521288629U + high, 88675123U ^ high, 5783321U + low},
            0,
            0,
            0,
            0};
  skipahead_sequence(subsequence, state);
  skipahead(offset, state);
}
