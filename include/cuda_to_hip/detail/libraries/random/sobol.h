// Sobol's quasirandom sequences, in Gray code order. Scrambling flips the same bits of every point.
#pragma once

#include "../../hip/runtime.h"

namespace cuda_to_hip::detail::random {

template <class Word>
struct sobol {
  using word = Word;
  static constexpr int bits = 8 * sizeof(Word);

  Word i, x, c;  // the next index, its point, and the scrambling
  Word direction_vectors[bits];
};

template <class Word>
__host__ __device__ void seek(sobol<Word>* state, Word index) {
  state->i = index;
  state->x = state->c;
  for (int bit = 0; bit < state->bits; ++bit) {
    if (((index ^ (index >> 1)) >> bit) & 1) state->x ^= state->direction_vectors[bit];
  }
}

template <class Word>
__host__ __device__ void start(sobol<Word>* state, const Word* directions, Word scrambling, Word index) {
  for (int bit = 0; bit < state->bits; ++bit) state->direction_vectors[bit] = directions[bit];
  state->c = scrambling;
  seek(state, index);
}

}  // namespace cuda_to_hip::detail::random

struct curandStateSobol32 : cuda_to_hip::detail::random::sobol<unsigned> {};
struct curandStateScrambledSobol32 : cuda_to_hip::detail::random::sobol<unsigned> {};
struct curandStateSobol64 : cuda_to_hip::detail::random::sobol<unsigned long long> {};
struct curandStateScrambledSobol64 : cuda_to_hip::detail::random::sobol<unsigned long long> {};
using curandStateSobol32_t = curandStateSobol32;
using curandStateScrambledSobol32_t = curandStateScrambledSobol32;
using curandStateSobol64_t = curandStateSobol64;
using curandStateScrambledSobol64_t = curandStateScrambledSobol64;

template <class Word>
__host__ __device__ Word curand(cuda_to_hip::detail::random::sobol<Word>* state) {
  const Word point = state->x;
  const Word top = Word{1} << (state->bits - 1);
  state->x ^= state->direction_vectors[__builtin_ctzll(~state->i++ | top)];
  return point;
}

template <class Word>
__host__ __device__ void skipahead(typename cuda_to_hip::detail::random::sobol<Word>::word n,
                                   cuda_to_hip::detail::random::sobol<Word>* state) {
  cuda_to_hip::detail::random::seek(state, state->i + n);
}

__host__ __device__ inline void curand_init(const unsigned* directions, unsigned offset, curandStateSobol32_t* state) {
  cuda_to_hip::detail::random::start(state, directions, 0U, offset);
}

__host__ __device__ inline void curand_init(const unsigned* directions, unsigned scrambling, unsigned offset,
                                            curandStateScrambledSobol32_t* state) {
  cuda_to_hip::detail::random::start(state, directions, scrambling, offset);
}

__host__ __device__ inline void curand_init(const unsigned long long* directions, unsigned long long offset,
                                            curandStateSobol64_t* state) {
  cuda_to_hip::detail::random::start(state, directions, 0ULL, offset);
}

__host__ __device__ inline void curand_init(const unsigned long long* directions, unsigned long long scrambling,
                                            unsigned long long offset, curandStateScrambledSobol64_t* state) {
  cuda_to_hip::detail::random::start(state, directions, scrambling, offset);
}
