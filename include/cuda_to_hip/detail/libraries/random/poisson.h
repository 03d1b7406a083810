// Poisson numbers, for a mean that is given with each call or from a table that the host API made.
#pragma once

#include "../../../generated/libraries/curand_types.h"
#include "normal.h"

// rocRAND's table, which curandCreatePoissonDistribution leaves in device memory.
struct curandDiscreteDistribution_st {
  unsigned size, offset;
  unsigned* alias;
  double* probability;
  double* cdf;
};

namespace cuda_to_hip::detail::random {

__host__ __device__ inline unsigned poisson_near_normal(double normal, double mean) {
  // NOLINTNEXTLINE(bugprone-incorrect-roundings): this is how cuRAND rounds
  return static_cast<unsigned>(std::sqrt(mean) * normal + mean + 0.5);
}

// Knuth's method, in cuRAND's precision: counts the uniform factors that keep e^mean above 1.
template <class State>
__host__ __device__ unsigned poisson_by_products(State* state, float mean) {
  unsigned count = 0;
  float product = std::exp(mean);
  while ((product *= curand_uniform(state)) > 1) ++count;
  return count;
}

// Hoermann's transformed rejection with squeeze, for a mean of 10 or more.
template <class State>
__host__ __device__ unsigned poisson_by_rejection(State* state, double mean) {
  const double b = 0.931 + 2.53 * std::sqrt(mean), a = 0.02483 * b - 0.059;
  while (true) {
    const double u = curand_uniform_double(state) - 0.5, v = curand_uniform_double(state);
    const double margin = 0.5 - std::fabs(u);
    const double k = std::floor((2 * a / margin + b) * u + mean + 0.43);
    if (margin >= 0.07 && v <= 0.9277 - 3.6224 / (b - 2)) return static_cast<unsigned>(k);
    if (k < 0 || (margin < 0.013 && v > margin)) continue;
    const double hat = v * (1.1239 + 1.1328 / (b - 3.4)) / (a / (margin * margin) + b);
    if (std::log(hat) <= k * std::log(mean) - mean - std::lgamma(k + 1)) return static_cast<unsigned>(k);
  }
}

// Sums the probabilities until they pass the draw. Both are scaled up, since e^-mean alone may underflow.
template <class Word>
__host__ __device__ unsigned poisson_by_inversion(Word draw, double mean) {
  const double quantile = sizeof(Word) == 4 ? unit_double(draw) - 0x1p-33 : unit_double(draw);
  const double goal = quantile * std::exp(mean / 2);
  double term = std::exp(-mean / 2), sum = term;
  unsigned count = 0;
  while (sum < goal && (count < mean || sum + term > sum)) {
    term *= mean / ++count;
    sum += term;
  }
  return count;
}

}  // namespace cuda_to_hip::detail::random

template <class State>
__host__ __device__ cuda_to_hip::detail::random::if_state<State, unsigned> curand_poisson(State* state, double lambda) {
  using namespace cuda_to_hip::detail::random;
  if constexpr (draws_pairs<State>) {
    if (lambda > 4000) return poisson_near_normal(curand_normal_double(state), lambda);
    return lambda >= 64 ? poisson_by_rejection(state, lambda) : poisson_by_products(state, static_cast<float>(lambda));
  } else {
    const auto draw = curand(state);
    return lambda < 1000 ? poisson_by_inversion(draw, lambda)
                         : poisson_near_normal(normal_quantile<double>(draw), lambda);
  }
}

__host__ __device__ inline uint4 curand_poisson4(curandStatePhilox4_32_10_t* state, double lambda) {
  if (lambda > 4000) {
    using cuda_to_hip::detail::random::poisson_near_normal;
    const double4 normal = curand_normal4_double(state);
    return {poisson_near_normal(normal.x, lambda), poisson_near_normal(normal.y, lambda),
            poisson_near_normal(normal.z, lambda), poisson_near_normal(normal.w, lambda)};
  }
  return {curand_poisson(state, lambda), curand_poisson(state, lambda), curand_poisson(state, lambda),
          curand_poisson(state, lambda)};
}

template <class State>
__host__ __device__ cuda_to_hip::detail::random::if_state<State, unsigned> curand_discrete(
    State* state, curandDiscreteDistribution_t table) {
  const double quantile = cuda_to_hip::detail::random::unit_double(curand(state));
  unsigned first = 0, last = table->size - 1;
  while (first < last) {
    const unsigned middle = first + (last - first) / 2;
    if (table->cdf[middle] < quantile) {
      first = middle + 1;
    } else {
      last = middle;
    }
  }
  return table->offset + first;
}

__host__ __device__ inline uint4 curand_discrete4(curandStatePhilox4_32_10_t* state,
                                                  curandDiscreteDistribution_t table) {
  return {curand_discrete(state, table), curand_discrete(state, table), curand_discrete(state, table),
          curand_discrete(state, table)};
}
