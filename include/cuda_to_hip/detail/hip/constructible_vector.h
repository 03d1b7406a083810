// HIP's bfloat16 and 8-bit headers call constructors of float2 and its kin, which CUDA's structs do not have.
#pragma once

#include "runtime.h"

#if CUDA_TO_HIP_DEVICE_LANGUAGE
namespace cuda_to_hip::detail::hip_vectors {

template <class Vector>
struct constructible : Vector {
  using element = decltype(Vector::x);

  constructible() = default;
  __host__ __device__ constexpr constructible(const Vector& vector) : Vector(vector) {}
  __host__ __device__ constexpr constructible(element x, element y) : Vector{x, y} {}
  __host__ __device__ constexpr constructible(element x, element y, element z, element w) : Vector{x, y, z, w} {}
};

using constructible_float2 = constructible<::float2>;
using constructible_float4 = constructible<::float4>;
using constructible_double2 = constructible<::double2>;
using constructible_double4 = constructible<::double4>;

}  // namespace cuda_to_hip::detail::hip_vectors
#endif
