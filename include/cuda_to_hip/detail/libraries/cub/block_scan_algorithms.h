// The two ways in which CUB scans a block. Each combines values in its own order, which shows in floating point.
#pragma once

#include "warp_scan.h"

namespace cuda_to_hip::detail::collectives {

// What precedes the block: nothing, or else a function of the aggregate. The first warp calls that function, and lane
// 0's answer counts.
struct no_prefix {};

template <class Prefix>
constexpr bool has_prefix = !std::is_same_v<Prefix, no_prefix>;

// The first warp scans the block's values in shared memory, one run of them a lane.
template <class T, class Block>
struct raking_scan {
  static constexpr int run = Block::warps;
  static constexpr int rakers = (Block::threads + run - 1) / run;

  struct storage {
    // An odd stride keeps the runs on different banks.
    slots<T, Block::threads + 64> values;
    slots<T, 1> aggregate;
  };

  template <bool Inclusive, class Operator, class Prefix>
  __device__ __forceinline__ static T scan(storage& shared, const T& input, Operator& op, Prefix& prefix,
                                           T& aggregate) {
    const int rank = Block::rank();
    T& own = shared.values[rank / run * (run | 1) + rank % run];
    own = input;
    Block::sync();
    if (rank < rakers) rake<Inclusive>(shared, rank, op, prefix);
    Block::sync();
    T output = own;
    aggregate = shared.aggregate[0];
    Block::sync();
    return output;
  }

 private:
  template <bool Inclusive, class Operator, class Prefix>
  __device__ __forceinline__ static void rake(storage& shared, int raker, Operator& op, Prefix& prefix) {
    using Warp = lane_scan<rakers>;
    T* const values = &shared.values[raker * (run | 1)];
    const int count = Block::threads % run == 0 || raker + 1 < rakers ? run : Block::threads % run;
    T running = values[0];
    for (int i = 1; i < count; ++i) running = op(running, values[i]);
    running = Warp::inclusive(running, op);
    T aggregate = Warp::of_lane(running, rakers - 1);
    if (raker == 0) shared.aggregate[0] = aggregate;
    running = Warp::previous(running);
    if constexpr (has_prefix<Prefix>) {
      T first = Warp::template of_lane<T>(prefix(aggregate), 0);
      running = raker == 0 ? first : static_cast<T>(op(first, running));
    }
    for (int i = 0; i < count; ++i) {
      T next = values[i];
      if (has_prefix<Prefix> || raker != 0 || i != 0) next = op(running, next);
      values[i] = Inclusive ? next : running;
      running = next;
    }
  }
};

// Each warp scans its own values, and adds those of the warps before it.
template <class T, class Block>
struct scan_by_warps {
  struct storage {
    slots<T, (Block::threads + 31) / 32> of_warps;
    slots<T, 1> prefix;
  };

  template <bool Inclusive, class Operator, class Prefix>
  __device__ __forceinline__ static T scan(storage& shared, const T& input, Operator& op, Prefix& prefix,
                                           T& aggregate) {
    using Warp = lane_scan<warp_threads>;
    const int rank = Block::rank();
    const int own_warp = rank / warp_threads;
    T value = Warp::inclusive(input, op);
    if (Warp::lane() == warp_threads - 1 || rank == Block::threads - 1) shared.of_warps[own_warp] = value;
    if constexpr (!Inclusive) value = Warp::previous(value);
    Block::sync();

    T total = shared.of_warps[0];
    T before = total;
#pragma unroll
    for (int warp = 1; warp < Block::warps; ++warp) {
      if (warp == own_warp) before = total;
      total = op(total, shared.of_warps[warp]);
    }
    if (own_warp != 0) value = !Inclusive && Warp::lane() == 0 ? before : static_cast<T>(op(before, value));

    if constexpr (has_prefix<Prefix>) {
      if (own_warp == 0) {
        const T first = prefix(total);
        if (rank == 0) shared.prefix[0] = first;
      }
      Block::sync();
      T first = shared.prefix[0];
      value = !Inclusive && rank == 0 ? first : static_cast<T>(op(first, value));
    }
    aggregate = total;
    Block::sync();
    return value;
  }
};

}  // namespace cuda_to_hip::detail::collectives
