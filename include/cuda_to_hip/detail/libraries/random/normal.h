// Normal and log-normal numbers: by Box and Muller's transform, or by the inverse of the distribution function.
#pragma once

#include <cmath>

#include "uniform.h"

namespace cuda_to_hip::detail::random {

template <class Real>
using pair_of = std::conditional_t<std::is_same_v<Real, float>, float2, double2>;

template <class Real>
__host__ __device__ pair_of<Real> box_muller(Real for_radius, Real turns) {
  const Real radius = std::sqrt(-2 * std::log(for_radius));
  const Real angle = turns * static_cast<Real>(6.283185307179586);
  return {radius * std::sin(angle), radius * std::cos(angle)};
}

template <class Real, class State>
__host__ __device__ pair_of<Real> normal_pair(State* state) {
  if constexpr (std::is_same_v<Real, float>) {
    const float first = curand_uniform(state);
    return box_muller(first, curand_uniform(state));
  } else if constexpr (std::is_same_v<State, curandStatePhilox4_32_10>) {
    const double2 both = curand_uniform2_double(state);
    return box_muller(both.x, both.y);
  } else {
    const double first = curand_uniform_double(state);
    return box_muller(first, curand_uniform_double(state));
  }
}

// The normal number whose quantile a draw stands for. The upper half mirrors the lower, where the digits are.
template <class Real, class Word>
__device__ Real normal_quantile(Word draw) {
  constexpr int bits = sizeof(Word) == 8 && sizeof(Real) == 8 ? 53 : 32;
  constexpr unsigned long long count = 1ULL << bits;
  const unsigned long long place = draw >> (8 * sizeof(Word) - bits);
  const bool upper = place > count / 2;
  const Real twice_tail = (static_cast<Real>(upper ? count - 1 - place : place) + Real{0.5}) * (Real{2} / count);
  Real size = static_cast<Real>(1.4142135623730951);
  if constexpr (std::is_same_v<Real, float>) {
    size *= erfcinvf(twice_tail);
  } else {
    size *= erfcinv(twice_tail);
  }
  return upper ? size : -size;
}

template <class Real>
struct plain {
  static constexpr int kind = 1;
  __host__ __device__ Real operator()(Real value) const { return value; }
};

template <class Real>
struct exponential {
  static constexpr int kind = 2;
  Real mean, deviation;
  __host__ __device__ Real operator()(Real value) const { return std::exp(mean + deviation * value); }
};

// The state keeps the second of a pair, already shaped, for the next call of the same kind.
template <class Real, class State, class Shape>
__host__ __device__ Real first_or_kept(State* state, Shape shape, int& kept_kind, Real& kept) {
  if (kept_kind == Shape::kind) {
    kept_kind = 0;
    return kept;
  }
  const pair_of<Real> pair = normal_pair<Real>(state);
  kept_kind = Shape::kind;
  kept = shape(pair.y);
  return shape(pair.x);
}

template <class State, template <class> class Shape, class Real>
__host__ __device__ Real one_normal(State* state, Shape<Real> shape) {
  if constexpr (!draws_pairs<State>) {
    return shape(normal_quantile<Real>(curand(state)));
  } else if constexpr (std::is_same_v<Real, float>) {
    return first_or_kept(state, shape, state->boxmuller_flag, state->boxmuller_extra);
  } else {
    return first_or_kept(state, shape, state->boxmuller_flag_double, state->boxmuller_extra_double);
  }
}

template <class State, template <class> class Shape, class Real>
__host__ __device__ std::enable_if_t<draws_pairs<State>, pair_of<Real>> two_normals(State* state, Shape<Real> shape) {
  const pair_of<Real> pair = normal_pair<Real>(state);
  return {shape(pair.x), shape(pair.y)};
}

template <class Four, class Shape>
__host__ __device__ Four four_normals(curandStatePhilox4_32_10_t* state, Shape shape) {
  const auto first = two_normals(state, shape), second = two_normals(state, shape);
  return {first.x, first.y, second.x, second.y};
}

}  // namespace cuda_to_hip::detail::random

// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types and parts of names
#define CUDA_TO_HIP_DETAIL_NORMALS(Real, suffix)                                                                    \
  template <class State>                                                                                            \
  __host__ __device__ cuda_to_hip::detail::random::if_state<State, Real> curand_normal##suffix(State* state) {      \
    return one_normal(state, cuda_to_hip::detail::random::plain<Real>{});                                           \
  }                                                                                                                 \
  template <class State>                                                                                            \
  __host__ __device__ cuda_to_hip::detail::random::if_state<State, Real##2> curand_normal2##suffix(State* state) {  \
    return two_normals(state, cuda_to_hip::detail::random::plain<Real>{});                                          \
  }                                                                                                                 \
  __host__ __device__ inline Real##4 curand_normal4##suffix(curandStatePhilox4_32_10_t* state) {                    \
    return cuda_to_hip::detail::random::four_normals<Real##4>(state, cuda_to_hip::detail::random::plain<Real>{});   \
  }                                                                                                                 \
  template <class State>                                                                                            \
  __host__ __device__ cuda_to_hip::detail::random::if_state<State, Real> curand_log_normal##suffix(                 \
      State* state, Real mean, Real stddev) {                                                                       \
    return one_normal(state, cuda_to_hip::detail::random::exponential<Real>{mean, stddev});                         \
  }                                                                                                                 \
  template <class State>                                                                                            \
  __host__ __device__ cuda_to_hip::detail::random::if_state<State, Real##2> curand_log_normal2##suffix(             \
      State* state, Real mean, Real stddev) {                                                                       \
    return two_normals(state, cuda_to_hip::detail::random::exponential<Real>{mean, stddev});                        \
  }                                                                                                                 \
  __host__                                                                                                          \
  __device__ inline Real##4 curand_log_normal4##suffix(curandStatePhilox4_32_10_t* state, Real mean, Real stddev) { \
    using namespace cuda_to_hip::detail::random;                                                                    \
    return four_normals<Real##4>(state, exponential<Real>{mean, stddev});                                           \
  }
// NOLINTEND(bugprone-macro-parentheses)

CUDA_TO_HIP_DETAIL_NORMALS(float, )
CUDA_TO_HIP_DETAIL_NORMALS(double, _double)
#undef CUDA_TO_HIP_DETAIL_NORMALS
