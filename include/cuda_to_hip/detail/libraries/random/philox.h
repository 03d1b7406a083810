// Philox 4x32-10 of Salmon, Moraes, Dror and Shaw. The key is the seed, and the counter's high half the subsequence.
#pragma once

#include "../../hip/runtime.h"

struct curandStatePhilox4_32_10 {
  uint4 ctr;
  uint4 output;  // the block for `ctr`
  uint2 key;
  unsigned STATE;  // the word of it that is next
  int boxmuller_flag, boxmuller_flag_double;
  float boxmuller_extra;
  double boxmuller_extra_double;
};
using curandStatePhilox4_32_10_t = curandStatePhilox4_32_10;

__host__ __device__ inline uint4 curand_Philox4x32_10(uint4 block, uint2 key) {
  for (int round = 0; round < 10; ++round) {
    const unsigned long long first = 0xd2511f53ULL * block.x, second = 0xcd9e8d57ULL * block.z;
    block = {static_cast<unsigned>(second >> 32) ^ block.y ^ key.x, static_cast<unsigned>(second),
             static_cast<unsigned>(first >> 32) ^ block.w ^ key.y, static_cast<unsigned>(first)};
    key = {key.x + 0x9e3779b9U, key.y + 0xbb67ae85U};
  }
  return block;
}

namespace cuda_to_hip::detail::random {

__host__ __device__ inline void advance(curandStatePhilox4_32_10_t* state, unsigned long long subsequences,
                                        unsigned long long blocks) {
  const uint4 old = state->ctr;
  const unsigned long long low = (static_cast<unsigned long long>(old.y) << 32 | old.x) + blocks;
  const unsigned long long high =
      (static_cast<unsigned long long>(old.w) << 32 | old.z) + subsequences + (low < blocks);
  state->ctr = {static_cast<unsigned>(low), static_cast<unsigned>(low >> 32), static_cast<unsigned>(high),
                static_cast<unsigned>(high >> 32)};
  state->output = curand_Philox4x32_10(state->ctr, state->key);
}

// A word of two blocks laid end to end. Indexing an array would move the state out of registers.
__host__ __device__ inline unsigned word(uint4 first, uint4 second, unsigned place) {
  const uint4 block = place < 4 ? first : second;
  return place & 2 ? (place & 1 ? block.w : block.z) : (place & 1 ? block.y : block.x);
}

}  // namespace cuda_to_hip::detail::random

__host__ __device__ inline unsigned curand(curandStatePhilox4_32_10_t* state) {
  const unsigned result = cuda_to_hip::detail::random::word(state->output, state->output, state->STATE);
  state->STATE = (state->STATE + 1) % 4;
  if (state->STATE == 0) cuda_to_hip::detail::random::advance(state, 0, 1);
  return result;
}

__host__ __device__ inline uint4 curand4(curandStatePhilox4_32_10_t* state) {
  using cuda_to_hip::detail::random::word;
  const uint4 old = state->output;
  cuda_to_hip::detail::random::advance(state, 0, 1);
  const uint4 next = state->output;
  const unsigned at = state->STATE;
  return {word(old, next, at), word(old, next, at + 1), word(old, next, at + 2), word(old, next, at + 3)};
}

__host__ __device__ inline void skipahead(unsigned long long n, curandStatePhilox4_32_10_t* state) {
  const unsigned place = state->STATE + n % 4;
  state->STATE = place % 4;
  cuda_to_hip::detail::random::advance(state, 0, n / 4 + place / 4);
}

__host__ __device__ inline void skipahead_sequence(unsigned long long n, curandStatePhilox4_32_10_t* state) {
  cuda_to_hip::detail::random::advance(state, n, 0);
}

__host__ __device__ inline void curand_init(unsigned long long seed, unsigned long long subsequence,
                                            unsigned long long offset, curandStatePhilox4_32_10_t* state) {
  *state = {};
  state->key = {static_cast<unsigned>(seed), static_cast<unsigned>(seed >> 32)};
  state->STATE = offset % 4;
  cuda_to_hip::detail::random::advance(state, subsequence, offset / 4);
}
