// Includes HIP. Every other header reaches HIP's runtime through this one.
#pragma once

#include "../../config.h"
#include "../base/hook.h"
#include "handles.h"
#include "standard_assertions.h"

// These come first so that the definition of `nodiscard` below never reaches the standard library.
#include <limits.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#ifdef __cplusplus
#include <array>
#include <climits>
#include <cstdint>
#include <cstdlib>
#include <iosfwd>
#include <type_traits>
#include <utility>
#endif
// As under nvcc, this makes sqrt(x), isnan(x) and their kin take a float on the host.
#if CUDA_TO_HIP_DEVICE_LANGUAGE
#include <math.h>
#endif

#include "../../generated/hip/begin_short_names.h"

#if CUDA_TO_HIP_DEVICE_LANGUAGE && !defined(HIP_INCLUDE_HIP_HIP_RUNTIME_H)
#define CUDA_TO_HIP_DETAIL_ATOMICS_MOVED
#include "../../generated/hip/begin_hip_atomics.h"
#endif

#include "vector_types.h"

// CUDA's dim3 converts to uint3. This adds the conversion in front of the constructor that HIP declares.
#if defined(__cplusplus) && defined(CUDA_TO_HIP_DETAIL_OWN_VECTOR_TYPES)
#define dim3(...)                              \
  operator uint3() const { return {x, y, z}; } \
  constexpr __host__ __device__ dim3(__VA_ARGS__)
#endif

// CUDA programs ignore results freely, but HIP marks hipError_t [[nodiscard]] and has no switch for that.
#pragma push_macro("nodiscard")
#undef nodiscard
#define nodiscard
#include <hip/hip_runtime_api.h>
#pragma pop_macro("nodiscard")

#ifndef HIP_INCLUDE_HIP_HIP_RUNTIME_API_H
CUDA_TO_HIP_DETAIL_HOOK_MISSED(api_guard)
#endif
#ifdef __cplusplus
CUDA_TO_HIP_DETAIL_HOOK(
    handles, std::is_same<void(hipArray_t, hipCtx_t, hipEvent_t, hipGraph_t, hipModule_t, hipFunction_t, hipStream_t),
                          void(struct cudaArray*, struct CUctx_st*, struct CUevent_st*, struct CUgraph_st*,
                               struct CUmod_st*, struct CUfunc_st*, struct CUstream_st*)>::value);
CUDA_TO_HIP_DETAIL_HOOK(
    handles,
    std::is_same<void(hipGraphExec_t, hipGraphNode_t, hipGraphicsResource_t, hipMipmappedArray_t, hipUserObject_t,
                      hipMemPool_t),
                 void(struct CUgraphExec_st*, struct CUgraphNode_st*, struct cudaGraphicsResource*,
                      struct cudaMipmappedArray*, struct CUuserObject_st*, struct CUmemPoolHandle_st*)>::value);
#endif

#ifdef dim3
#undef dim3
CUDA_TO_HIP_DETAIL_HOOK(dim3, std::is_convertible<dim3, uint3>::value);
__host__ __device__ constexpr uint3::operator dim3() const { return {x, y, z}; }
#endif

#include <hip/hip_vector_types.h>

// Before ROCm 7, HIP defines this as nothing for a host compiler, which breaks the standard library's attributes.
#if !CUDA_TO_HIP_DEVICE_LANGUAGE
#undef __noinline__
#endif

#if CUDA_TO_HIP_DEVICE_LANGUAGE
#ifndef HIP_INCLUDE_HIP_AMD_DETAIL_WARP_FUNCTIONS_H
#define CUDA_TO_HIP_DETAIL_HIP_NAMES_MOVED
#endif

// The shims then leave out HIP's texture and surface functions, since device/textures.h has them all.
#define CUDA_TO_HIP_DETAIL_OWN_TEXTURE_FUNCTIONS

#include "../../generated/hip/begin_hip_vectors.h"
#include "../../generated/hip/begin_hip_warp.h"

#include <hip/hip_runtime.h>

#include "../../generated/hip/end_hip_vectors.h"

#ifndef HIP_INCLUDE_HIP_HIP_RUNTIME_H
CUDA_TO_HIP_DETAIL_HOOK_MISSED(runtime_guard)
#endif
#ifndef HIP_INCLUDE_HIP_AMD_DETAIL_WARP_FUNCTIONS_H
CUDA_TO_HIP_DETAIL_HOOK_MISSED(warp_guard)
#endif
CUDA_TO_HIP_DETAIL_HOOK(warp_names, sizeof(__shfl_xor(0, 0, warpSize)) != 0);
CUDA_TO_HIP_DETAIL_HOOK(atomics, sizeof(atomicAdd(static_cast<int*>(nullptr), 0)) != 0);

#ifdef CUDA_TO_HIP_DETAIL_OWN_VECTOR_TYPES
CUDA_TO_HIP_DETAIL_HOOK(coordinates, sizeof(cuda_to_hip_moved_gridDim) != 0);
#include "coordinates.h"
#endif

namespace cuda_to_hip::detail::hip {

// HIP's wave-wide intrinsics, under names that do not depend on the order of inclusion.
template <class T>
__device__ T shuffle(T value, int lane, int width) {
  return __shfl(value, lane, width);
}
template <class T>
__device__ T shuffle_up(T value, unsigned delta, int width) {
  return __shfl_up(value, delta, width);
}
template <class T>
__device__ T shuffle_down(T value, unsigned delta, int width) {
  return __shfl_down(value, delta, width);
}
template <class T>
__device__ T shuffle_xor(T value, int bits, int width) {
  return __shfl_xor(value, bits, width);
}

}  // namespace cuda_to_hip::detail::hip

#include "../../generated/hip/end_hip_warp.h"

#ifndef CUDA_TO_HIP_DETAIL_HIP_NAMES_MOVED
// HIP's came first and have the real names, so ours are declared under the moved ones, and the macros stay.
#include "../../generated/hip/move_hip_warp.h"
#endif
#endif

#ifdef CUDA_TO_HIP_DETAIL_ATOMICS_MOVED
#include "hip_atomics.h"

#include "../../generated/hip/end_hip_atomics.h"

#include "atomic_overloads.h"
#endif

#include "../../generated/hip/end_short_names.h"

#if CUDA_TO_HIP_DEVICE_LANGUAGE
// <cstdio> has named printf before HIP declared the device's.
namespace std {
using ::printf;  // NOLINT(bugprone-std-namespace-modification)
}
#endif
