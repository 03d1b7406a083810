// The ways in which threads hold a tile of items, and the moves between them. An arrangement gives the place in the
// tile of the caller's item i.
#pragma once

#include "threads.h"

namespace cuda_to_hip::detail::collectives {

struct arrangement {
  int first;
  int stride;

  __device__ __forceinline__ int operator()(int item) const { return first + item * stride; }
};

__device__ __forceinline__ arrangement blocked(int rank, int items) { return {rank * items, 1}; }

__device__ __forceinline__ arrangement striped(int rank, int threads) { return {rank, threads}; }

// The last warp of `threads` may be partial. Zero means that every warp is whole.
__device__ __forceinline__ arrangement warp_striped(int rank, int items, int threads = 0) {
  const int first = rank / warp_threads * warp_threads;
  const bool whole = threads % warp_threads == 0 || threads - first >= warp_threads;
  return {first * items + rank - first, whole ? warp_threads : threads - first};
}

template <class Iterator, class T, int Items>
__device__ __forceinline__ void load(arrangement place, Iterator tile, T (&items)[Items]) {
#pragma unroll
  for (int i = 0; i < Items; ++i) items[i] = tile[place(i)];
}

template <class Iterator, class T, int Items>
__device__ __forceinline__ void load(arrangement place, Iterator tile, T (&items)[Items], int valid) {
#pragma unroll
  for (int i = 0; i < Items; ++i) {
    if (place(i) < valid) items[i] = tile[place(i)];
  }
}

template <class Iterator, class T, int Items, class Default>
__device__ __forceinline__ void load(arrangement place, Iterator tile, T (&items)[Items], int valid, Default beyond) {
#pragma unroll
  for (int i = 0; i < Items; ++i) items[i] = beyond;
  collectives::load(place, tile, items, valid);
}

template <class Iterator, class T, int Items>
__device__ __forceinline__ void store(arrangement place, Iterator tile, const T (&items)[Items]) {
#pragma unroll
  for (int i = 0; i < Items; ++i) tile[place(i)] = items[i];
}

template <class Iterator, class T, int Items>
__device__ __forceinline__ void store(arrangement place, Iterator tile, const T (&items)[Items], int valid) {
#pragma unroll
  for (int i = 0; i < Items; ++i) {
    if (place(i) < valid) tile[place(i)] = items[i];
  }
}

struct own_warp {
  __device__ __forceinline__ static void sync() { sync_warp(); }
};

// A tile in shared memory. A gap after every 32 items keeps long blocked runs on different banks.
template <class T, int Threads, int Items>
class shared_tile {
 public:
  // `Group` holds every thread that gives or takes one of the caller's items. An item whose place is negative is left
  // out. The tile is free again on return.
  template <class Group, class Output, class From>
  __device__ __forceinline__ void exchange(const T (&input)[Items], Output (&output)[Items], From from,
                                           arrangement to) {
#pragma unroll
    for (int i = 0; i < Items; ++i) {
      if (from(i) >= 0) at(from(i)) = input[i];
    }
    Group::sync();
#pragma unroll
    for (int i = 0; i < Items; ++i) output[i] = at(to(i));
    Group::sync();
  }

 private:
  static constexpr bool has_gaps = Items > 4 && is_power_of_two(Items);

  __device__ __forceinline__ T& at(unsigned place) { return slots_[place + (has_gaps ? place / 32 : 0)]; }

  slots<T, Threads * Items + (has_gaps ? Threads * Items / 32 : 0)> slots_;
};

template <class Rank, int Items>
__device__ __forceinline__ auto ranked(const Rank (&ranks)[Items]) {
  return [&ranks](int item) { return static_cast<int>(ranks[item]); };
}

}  // namespace cuda_to_hip::detail::collectives
