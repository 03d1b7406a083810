// L'Ecuyer's MRG32k3a: the difference of two linear recurrences, each modulo a prime.
#pragma once

#include "../../hip/runtime.h"

struct curandStateMRG32k3a {
  unsigned s1[3], s2[3];  // oldest first
  int boxmuller_flag, boxmuller_flag_double;
  float boxmuller_extra;
  double boxmuller_extra_double;
};
using curandStateMRG32k3a_t = curandStateMRG32k3a;

namespace cuda_to_hip::detail::random {

struct matrix {
  unsigned at[3][3];
};

// The next value is Oldest, Middle and Newest times the last three.
template <unsigned Modulus, unsigned Oldest, unsigned Middle, unsigned Newest>
struct recurrence {
  static constexpr unsigned modulus = Modulus;

  __host__ __device__ static constexpr unsigned long long times(unsigned long long a, unsigned b) {
    return a * b % Modulus;
  }
  __host__ __device__ static constexpr unsigned dot(const unsigned (&row)[3], unsigned a, unsigned b, unsigned c) {
    return (times(row[0], a) + times(row[1], b) + times(row[2], c)) % Modulus;
  }
  __host__ __device__ static constexpr matrix square(const matrix& m) {
    matrix result{};
    for (int i = 0; i < 3; ++i) {
      for (int j = 0; j < 3; ++j) result.at[i][j] = dot(m.at[i], m.at[0][j], m.at[1][j], m.at[2][j]);
    }
    return result;
  }
  // The matrix that takes 2^scale steps.
  __host__ __device__ static constexpr matrix steps(int scale) {
    matrix result{{{0, 1, 0}, {0, 0, 1}, {Oldest, Middle, Newest}}};
    while (scale-- > 0) result = square(result);
    return result;
  }

  __host__ __device__ static unsigned next(unsigned (&values)[3]) {
    const unsigned made = dot({Oldest, Middle, Newest}, values[0], values[1], values[2]);
    values[0] = values[1];
    values[1] = values[2];
    return values[2] = made;
  }

  // Takes count * 2^Scale steps.
  template <int Scale>
  __host__ __device__ static void jump(unsigned (&values)[3], unsigned long long count) {
    constexpr matrix unit = steps(Scale);
    for (matrix power = unit; count != 0; count >>= 1, power = square(power)) {
      if (count % 2 == 0) continue;
      const unsigned a = values[0], b = values[1], c = values[2];
      for (int i = 0; i < 3; ++i) values[i] = dot(power.at[i], a, b, c);
    }
  }
};

using mrg_first = recurrence<4294967087U, 4294967087U - 810728, 1403580, 0>;
using mrg_second = recurrence<4294944443U, 4294944443U - 1370589, 0, 527612>;

// From 1 to the first modulus.
__host__ __device__ inline unsigned combined(curandStateMRG32k3a_t* state) {
  const unsigned first = mrg_first::next(state->s1), second = mrg_second::next(state->s2);
  return first - second + (first > second ? 0 : mrg_first::modulus);
}

template <int Scale>
__host__ __device__ void jump(curandStateMRG32k3a_t* state, unsigned long long count) {
  mrg_first::jump<Scale>(state->s1, count);
  mrg_second::jump<Scale>(state->s2, count);
}

}  // namespace cuda_to_hip::detail::random

// Stretched to fill 32 bits.
__host__ __device__ inline unsigned curand(curandStateMRG32k3a_t* state) {
  return static_cast<unsigned>(cuda_to_hip::detail::random::combined(state) * 1.000000048662);
}

__host__ __device__ inline void skipahead(unsigned long long n, curandStateMRG32k3a_t* state) {
  cuda_to_hip::detail::random::jump<0>(state, n);
}

// These are templates so that only a program that uses them has the compiler work out their matrices.
template <int Scale = 76>
__host__ __device__ void skipahead_subsequence(unsigned long long n, curandStateMRG32k3a_t* state) {
  cuda_to_hip::detail::random::jump<Scale>(state, n);
}

template <int Scale = 127>
__host__ __device__ void skipahead_sequence(unsigned long long n, curandStateMRG32k3a_t* state) {
  cuda_to_hip::detail::random::jump<Scale>(state, n);
}

template <int Scale = 76>
__host__ __device__ void curand_init(unsigned long long seed, unsigned long long subsequence, unsigned long long offset,
                                     curandStateMRG32k3a_t* state) {
  using namespace cuda_to_hip::detail::random;
  const unsigned low = seed == 0 ? 1 : static_cast<unsigned>(seed) ^ 0x55555555U;
  const unsigned high = seed == 0 ? 1 : static_cast<unsigned>(seed >> 32) ^ 0xaaaaaaaaU;
  *state = {};
  for (int i = 0; i < 3; ++i) {
    state->s1[i] = mrg_first::times(i == 1 ? high : low, 12345);
    state->s2[i] = mrg_second::times(i == 1 ? low : high, 12345);
  }
  skipahead_subsequence<Scale>(subsequence, state);
  skipahead(offset, state);
}
