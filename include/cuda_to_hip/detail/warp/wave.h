// The device's side of cuda_to_hip/wave.h. A wavefront has 64 or 32 lanes on AMD, and is a warp on NVIDIA.
#pragma once

#include "../../config.h"

#if CUDA_TO_HIP_DEVICE_LANGUAGE && CUDA_TO_HIP_AMD
#include "shuffle.h"
#elif CUDA_TO_HIP_DEVICE_LANGUAGE
#include "words.h"
#endif

namespace cuda_to_hip {

// Bounds for sizing arrays: one entry a lane needs the maximum, and one entry a wavefront the minimum as its divisor.
constexpr int min_wavefront_size = 32;
constexpr int max_wavefront_size = 64;

// One bit a lane. It has 64 bits everywhere, so that host and device code agree on its layout.
using lane_mask = unsigned long long;
constexpr lane_mask all_lanes = ~0ull;

// Below, `members` are the lanes that make the call together, as in CUDA's *_sync functions. Lanes that have exited
// may be among them. A shuffle takes any trivially copyable type, and only the low bits of its offset count.
#if CUDA_TO_HIP_DEVICE_LANGUAGE && CUDA_TO_HIP_AMD

// For device code only: one binary may hold both widths, so the host asks get_wavefront_size.
__device__ constexpr int wavefront_size() { return detail::wave_lanes; }

__device__ __forceinline__ int wave_lane() { return static_cast<int>(detail::lane_in_wave()); }

__device__ __forceinline__ lane_mask wave_ballot(bool vote, lane_mask members = all_lanes) {
  return detail::ballot_of_wave(vote) & members;
}

template <class T>
__device__ __forceinline__ T wave_shuffle(T value __attribute__((maybe_undef)), int lane, lane_mask = all_lanes) {
  return detail::shuffle<detail::shuffle_kind::index, detail::wave_lanes>(value, static_cast<unsigned>(lane));
}

template <class T>
__device__ __forceinline__ T wave_shuffle_up(T value __attribute__((maybe_undef)), unsigned delta,
                                             lane_mask = all_lanes) {
  return detail::shuffle<detail::shuffle_kind::up, detail::wave_lanes>(value, delta);
}

template <class T>
__device__ __forceinline__ T wave_shuffle_down(T value __attribute__((maybe_undef)), unsigned delta,
                                               lane_mask = all_lanes) {
  return detail::shuffle<detail::shuffle_kind::down, detail::wave_lanes>(value, delta);
}

template <class T>
__device__ __forceinline__ T wave_shuffle_xor(T value __attribute__((maybe_undef)), int bits, lane_mask = all_lanes) {
  return detail::shuffle<detail::shuffle_kind::butterfly, detail::wave_lanes>(value, static_cast<unsigned>(bits));
}

#elif CUDA_TO_HIP_DEVICE_LANGUAGE

__device__ constexpr int wavefront_size() { return 32; }

__device__ __forceinline__ int wave_lane() {
  int lane;
  asm("mov.u32 %0, %%laneid;" : "=r"(lane));
  return lane;
}

__device__ __forceinline__ lane_mask wave_ballot(bool vote, lane_mask members = all_lanes) {
  return __ballot_sync(static_cast<unsigned>(members), vote);
}

template <class T>
__device__ __forceinline__ T wave_shuffle(T value, int lane, lane_mask members = all_lanes) {
  return detail::move_words(value,
                            [=](unsigned word) { return __shfl_sync(static_cast<unsigned>(members), word, lane); });
}

template <class T>
__device__ __forceinline__ T wave_shuffle_up(T value, unsigned delta, lane_mask members = all_lanes) {
  return detail::move_words(value,
                            [=](unsigned word) { return __shfl_up_sync(static_cast<unsigned>(members), word, delta); });
}

template <class T>
__device__ __forceinline__ T wave_shuffle_down(T value, unsigned delta, lane_mask members = all_lanes) {
  return detail::move_words(
      value, [=](unsigned word) { return __shfl_down_sync(static_cast<unsigned>(members), word, delta); });
}

template <class T>
__device__ __forceinline__ T wave_shuffle_xor(T value, int bits, lane_mask members = all_lanes) {
  return detail::move_words(value,
                            [=](unsigned word) { return __shfl_xor_sync(static_cast<unsigned>(members), word, bits); });
}

#endif

}  // namespace cuda_to_hip
