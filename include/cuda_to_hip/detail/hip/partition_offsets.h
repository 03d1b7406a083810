// rocPRIM's three-way partition, which its segmented sorts use, adds its offsets as uint2. CUDA's has no operator+, and
// one that the program defines need not mean this.
#pragma once

#ifdef CUDA_TO_HIP_DETAIL_OWN_VECTOR_TYPES
#include <rocprim/functional.hpp>

template <>
struct rocprim::plus<uint2> {
  __host__ __device__ constexpr uint2 operator()(const uint2& a, const uint2& b) const {
    return {a.x + b.x, a.y + b.y};
  }
};
#endif
