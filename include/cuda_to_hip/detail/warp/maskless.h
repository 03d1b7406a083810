// The maskless spellings mean a warp in a CUDA program, and the wavefront in rocPRIM and hipCUB, which may be included
// at any time. The namespace that a call is made from tells the two apart.
#pragma once

#include "vote.h"

namespace cuda_to_hip::detail {

struct warp_votes {
  using mask = warp_mask;
  __device__ __forceinline__ static mask ballot(bool vote) { return own_warp_bits(ballot_of_wave(vote)); }
};

struct wave_votes {
  using mask = wave_mask;
  __device__ __forceinline__ static mask ballot(bool vote) { return ballot_of_wave(vote); }
};

}  // namespace cuda_to_hip::detail

// Inside ROCm's namespaces their own declaration hides the global one. Behind a using-directive both are found, and
// the global one is the better match.
__device__ cuda_to_hip::detail::warp_votes cuda_to_hip_votes_here(int);

#ifndef __HIPCC_RTC__
#define CUDA_TO_HIP_DETAIL_HAS_WARP_NAMES

namespace rocprim {

__device__ cuda_to_hip::detail::wave_votes cuda_to_hip_votes_here(long);

template <class T>
__device__ T __shfl(T value, int lane, int width = cuda_to_hip::detail::wave_lanes) {
  return cuda_to_hip::detail::hip::shuffle(value, lane, width);
}
template <class T>
__device__ T __shfl_up(T value, unsigned delta, int width = cuda_to_hip::detail::wave_lanes) {
  return cuda_to_hip::detail::hip::shuffle_up(value, delta, width);
}
template <class T>
__device__ T __shfl_down(T value, unsigned delta, int width = cuda_to_hip::detail::wave_lanes) {
  return cuda_to_hip::detail::hip::shuffle_down(value, delta, width);
}
template <class T>
__device__ T __shfl_xor(T value, int bits, int width = cuda_to_hip::detail::wave_lanes) {
  return cuda_to_hip::detail::hip::shuffle_xor(value, bits, width);
}

}  // namespace rocprim

namespace hipcub {
using rocprim::cuda_to_hip_votes_here;
}
#endif

template <class Votes>
__device__ __forceinline__ typename Votes::mask cuda_to_hip_ballot(int pred) {
  return Votes::ballot(pred != 0);
}

template <class Votes>
__device__ __forceinline__ int cuda_to_hip_any(int pred) {
  return Votes::ballot(pred != 0) != 0;
}

template <class Votes>
__device__ __forceinline__ int cuda_to_hip_all(int pred) {
  return Votes::ballot(pred == 0) == 0;
}

// Those libraries write `::__ballot`, which no declaration of ours in their namespace can catch.
#define __ballot(...) cuda_to_hip_ballot<decltype(cuda_to_hip_votes_here(0))>(__VA_ARGS__)
#define __any(...) cuda_to_hip_any<decltype(cuda_to_hip_votes_here(0))>(__VA_ARGS__)
#define __all(...) cuda_to_hip_all<decltype(cuda_to_hip_votes_here(0))>(__VA_ARGS__)
