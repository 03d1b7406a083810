// Loads, stores, fences and copies.
#pragma once

#include "addresses.h"

#ifdef __HIP_DEVICE_COMPILE__
namespace cuda_to_hip::detail::ptx {

// The builtin takes neither its order nor its scope from a template.
#define CUDA_TO_HIP_DETAIL_PTX_FENCE(order)     \
  if constexpr (has<mod::cta, M...>) {          \
    __builtin_amdgcn_fence(order, "workgroup"); \
  } else if constexpr (has<mod::sys, M...>) {   \
    __builtin_amdgcn_fence(order, "");          \
  } else {                                      \
    __builtin_amdgcn_fence(order, "agent");     \
  }

// An access that releases or acquires is a relaxed one, with a fence before or after it.
template <class... M>
__device__ __forceinline__ void release_if_asked() {
  if constexpr (has<mod::release, M...> || has<mod::acq_rel, M...>) {
    CUDA_TO_HIP_DETAIL_PTX_FENCE(__ATOMIC_RELEASE)
  }
}

template <class... M>
__device__ __forceinline__ void acquire_if_asked() {
  if constexpr (has<mod::acquire, M...> || has<mod::acq_rel, M...>) {
    CUDA_TO_HIP_DETAIL_PTX_FENCE(__ATOMIC_ACQUIRE)
  }
}

// The strongest order serves for all, and is the same code as acquiring and releasing.
template <class... M>
__device__ __forceinline__ void fence() {
  CUDA_TO_HIP_DETAIL_PTX_FENCE(__ATOMIC_SEQ_CST)
}

#undef CUDA_TO_HIP_DETAIL_PTX_FENCE

template <class T, class... M>
using accessed = several<T, has<mod::v4, M...>   ? 4
                            : has<mod::v2, M...> ? 2
                                                 : 1>;

// Whether an access has to go past the caches that are not coherent with the host, or with the rest of the device.
template <class... M>
inline constexpr bool reaches_system =
    has<mod::sys, M...> || has<mod::volatile_, M...> || has<mod::cv, M...> || has<mod::wt, M...>;
template <class... M>
inline constexpr bool reaches_device = has<mod::gpu, M...> || has<mod::cta, M...> || has<mod::cg, M...>;

template <class T, class... M>
__device__ __forceinline__ accessed<T, M...> load(address place) {
  const auto* const source = pointer_to<accessed<T, M...>, M...>(place);
  if constexpr (reaches_system<M...> || reaches_device<M...>) {
    const auto values = reaches_system<M...> ? __ldcv(source) : __ldcg(source);
    acquire_if_asked<M...>();
    return values;
  } else {
    return *source;
  }
}

template <class T, class... M>
__device__ __forceinline__ void store(address place, accessed<T, M...> values) {
  auto* const target = pointer_to<accessed<T, M...>, M...>(place);
  release_if_asked<M...>();
  if constexpr (reaches_system<M...>) {
    __stwt(target, values);
  } else if constexpr (reaches_device<M...>) {
    __stcg(target, values);
  } else {
    *target = values;
  }
}

// The thread sees its copy at once, so there is nothing to commit or to wait for. Only `read` bytes come from the
// source, and the rest are zeros.
template <class... M, u64 Bytes>
__device__ __forceinline__ void copy_async(address to, address from, constant<Bytes>, u32 read = Bytes) {
  static_assert(Bytes == 4 || Bytes == 8 || Bytes == 16, "CudaToHip: cp.async copies 4, 8 or 16 bytes");
  using Piece = several<u32, Bytes / 4>;
  Piece piece{};
  if (read >= Bytes) {
    piece = *pointer_to<Piece, mod::global>(from);
  } else if (read != 0) {
#pragma unroll
    for (u32 i = 0; i < Bytes - 1; ++i) {
      if (i < read) piece.at[i / 4] |= u32{pointer_to<u8, mod::global>(from)[i]} << i % 4 * 8;
    }
  }
  *pointer_to<Piece, mod::shared>(to) = piece;
}

template <class... M, u64 Bytes>
__device__ __forceinline__ void copy_async(address to, address from, constant<Bytes> bytes, pred ignores_source) {
  copy_async(to, from, bytes, ignores_source ? 0u : u32{Bytes});
}

// A cache policy is a hint, which the accesses that take one ignore.
template <class... M, class... Operands>
__device__ __forceinline__ u64 create_policy(Operands...) {
  return 0;
}

}  // namespace cuda_to_hip::detail::ptx
#endif
