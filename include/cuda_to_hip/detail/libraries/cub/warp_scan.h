// WarpScan. Values combine in NVIDIA's order on both widths, so floating-point results agree.
#pragma once

#include "threads.h"

namespace cuda_to_hip::detail::collectives {

template <int Lanes>
struct lane_scan : logical_warp<Lanes> {
  using Warp = logical_warp<Lanes>;

  template <class T, class Operator>
  __device__ __forceinline__ static T inclusive(const T& input, Operator& op) {
    T value = input;
#pragma unroll
    for (int offset = 1; offset < Lanes; offset *= 2) {
      T earlier = Warp::template read<shuffle_kind::up>(value, offset);
      if (Warp::lane() >= offset) value = op(earlier, value);
    }
    return value;
  }

  // The first lane keeps its own.
  template <class T>
  __device__ __forceinline__ static T previous(const T& value) {
    return Warp::template read<shuffle_kind::up>(value, 1);
  }

  template <class T>
  __device__ __forceinline__ static T of_lane(const T& value, int lane) {
    return Warp::template read<shuffle_kind::index>(value, lane);
  }
};

}  // namespace cuda_to_hip::detail::collectives

namespace cub {

// An aggregate never includes the initial value.
template <class T, int Lanes = cuda_to_hip_detail::warp_threads, int LegacyArch = 0>
class WarpScan {
  using Warp = cuda_to_hip_detail::lane_scan<Lanes>;
  using Add = cuda_to_hip_detail::add;

 public:
  struct TempStorage {};

  __device__ WarpScan(TempStorage&) {}

  __device__ __forceinline__ T Broadcast(const T& input, unsigned lane) { return Warp::of_lane(input, lane); }

  template <class Operator>
  __device__ __forceinline__ void InclusiveScan(const T& input, T& output, Operator op) {
    output = Warp::inclusive(input, op);
  }
  template <class Operator>
  __device__ __forceinline__ void InclusiveScan(const T& input, T& output, Operator op, T& aggregate) {
    output = Warp::inclusive(input, op);
    aggregate = Warp::of_lane(output, Lanes - 1);
  }
  template <class Operator>
  __device__ __forceinline__ void InclusiveScan(const T& input, T& output, T initial, Operator op) {
    output = Warp::inclusive(input, op);
    output = op(initial, output);
  }
  template <class Operator>
  __device__ __forceinline__ void InclusiveScan(const T& input, T& output, T initial, Operator op, T& aggregate) {
    InclusiveScan(input, output, op, aggregate);
    output = op(initial, output);
  }

  template <class Operator>
  __device__ __forceinline__ void ExclusiveScan(const T& input, T& output, Operator op) {
    output = Warp::previous(Warp::inclusive(input, op));
  }
  template <class Operator>
  __device__ __forceinline__ void ExclusiveScan(const T& input, T& output, Operator op, T& aggregate) {
    InclusiveScan(input, output, op, aggregate);
    output = Warp::previous(output);
  }
  template <class Operator>
  __device__ __forceinline__ void ExclusiveScan(const T& input, T& output, T initial, Operator op) {
    InclusiveScan(input, output, initial, op);
    output = previous_or(output, initial);
  }
  template <class Operator>
  __device__ __forceinline__ void ExclusiveScan(const T& input, T& output, T initial, Operator op, T& aggregate) {
    InclusiveScan(input, output, initial, op, aggregate);
    output = previous_or(output, initial);
  }

  template <class Operator>
  __device__ __forceinline__ void Scan(const T& input, T& inclusive, T& exclusive, Operator op) {
    inclusive = Warp::inclusive(input, op);
    exclusive = Warp::previous(inclusive);
  }
  template <class Operator>
  __device__ __forceinline__ void Scan(const T& input, T& inclusive, T& exclusive, T initial, Operator op) {
    InclusiveScan(input, inclusive, initial, op);
    exclusive = previous_or(inclusive, initial);
  }

  __device__ __forceinline__ void InclusiveSum(const T& input, T& output) { InclusiveScan(input, output, Add()); }
  __device__ __forceinline__ void InclusiveSum(const T& input, T& output, T& aggregate) {
    InclusiveScan(input, output, Add(), aggregate);
  }
  __device__ __forceinline__ void ExclusiveSum(const T& input, T& output) { ExclusiveScan(input, output, T{}, Add()); }
  __device__ __forceinline__ void ExclusiveSum(const T& input, T& output, T& aggregate) {
    ExclusiveScan(input, output, T{}, Add(), aggregate);
  }

 private:
  __device__ __forceinline__ static T previous_or(const T& value, const T& first) {
    const T previous = Warp::previous(value);
    return Warp::lane() == 0 ? first : previous;
  }
};

}  // namespace cub
