// What CUB's collectives share: a thread's place in its logical warp and its block, and temporary storage.
//
// The collectives take values by reference. Programs pass variables that only the valid threads have set, and from an
// argument passed by value clang concludes that every thread set it.
#pragma once

#include "../../warp/shuffle.h"
#include "../../warp/vote.h"

namespace cuda_to_hip::detail::collectives {

constexpr int warp_threads = warp_lanes;

constexpr bool is_power_of_two(int n) { return (n & (n - 1)) == 0; }

template <shuffle_kind Kind>
__device__ __forceinline__ unsigned read_word(unsigned word __attribute__((maybe_undef)), int offset, int width) {
  return shuffle<Kind>(word, static_cast<unsigned>(offset), static_cast<unsigned>(width));
}

// A warp holds several logical warps if their size is a power of two, and otherwise only one.
template <int Lanes>
struct logical_warp {
  static_assert(Lanes >= 1 && Lanes <= warp_threads, "A logical warp cannot be larger than a warp");
  static constexpr int width = is_power_of_two(Lanes) ? Lanes : warp_threads;

  __device__ __forceinline__ static int lane() { return static_cast<int>(lane_in_wave() % width); }

  template <shuffle_kind Kind, class T>
  __device__ __forceinline__ static T read(const T& value, int offset) {
    T result = value;
    unsigned words[(sizeof(T) + 3) / 4] = {};
    __builtin_memcpy(words, static_cast<const void*>(&value), sizeof(T));
#pragma unroll
    for (unsigned& word : words) word = read_word<Kind>(word, offset, width);
    __builtin_memcpy(static_cast<void*>(&result), words, sizeof(T));
    return result;
  }
};

template <int DimX, int DimY, int DimZ>
struct block_shape {
  static constexpr int threads = DimX * DimY * DimZ;
  static constexpr int warps = (threads + warp_threads - 1) / warp_threads;
  static_assert(threads > 0, "A block needs at least one thread");

  __device__ __forceinline__ static int rank() {
    return static_cast<int>((DimZ == 1 ? 0 : threadIdx.z * DimX * DimY) + (DimY == 1 ? 0 : threadIdx.y * DimX) +
                            threadIdx.x);
  }

  // Programs lean on the barriers inside CUB's collectives, so two warps get one even when they share a wavefront.
  __device__ __forceinline__ static void sync() {
    if constexpr (warps > 1) {
      __syncthreads();
    } else {
      sync_warp();
    }
  }
};

// Room for Count values in shared memory, whatever constructors they have.
template <class T, int Count>
struct slots {
  __device__ __forceinline__ T& operator[](int index) { return reinterpret_cast<T*>(bytes)[index]; }

  alignas(T) unsigned char bytes[sizeof(T) * Count];
};

// The storage of a collective that was constructed without any.
template <class Storage>
__device__ __forceinline__ Storage& private_storage() {
  __shared__ Storage storage;
  return storage;
}

struct add {
  template <class T>
  __device__ __forceinline__ T operator()(const T& a, const T& b) const {
    return a + b;
  }
};

template <class Result, int Count, class T, class Operator>
__device__ __forceinline__ Result fold(const T* items, Operator& op) {
  Result result = items[0];
#pragma unroll
  for (int i = 1; i < Count; ++i) {
    Result item = items[i];
    result = op(result, item);
  }
  return result;
}

}  // namespace cuda_to_hip::detail::collectives

namespace cub {

namespace cuda_to_hip_detail = cuda_to_hip::detail::collectives;

template <class T, int Count, class Operator>
__device__ __forceinline__ auto ThreadReduce(const T (&items)[Count], Operator op) {
  return cuda_to_hip_detail::fold<std::decay_t<decltype(op(items[0], items[0]))>, Count>(items, op);
}

template <class T, int Count, class Operator, class Prefix>
__device__ __forceinline__ auto ThreadReduce(const T (&items)[Count], Operator op, Prefix prefix) {
  std::decay_t<decltype(op(prefix, items[0]))> result = prefix;
  for (const T& item : items) result = op(result, item);
  return result;
}

}  // namespace cub
