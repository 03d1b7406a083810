// The warp intrinsics under CUDA's names and signatures.
//
// Each has one overload for each type that CUDA takes, so that arguments convert as they do there. The overloads are
// templates only so that a file pays for just those it uses, and so that a program's own fallback wins over ours.
#pragma once

#include "maskless.h"
#include "match.h"
#include "reduce.h"
#include "shuffle.h"
#include "vote.h"
#include "warp_size.h"

#ifdef CUDA_TO_HIP_CHECKED
#include "checks/calls.h"
#endif

// A checked build's last parameter, and its checks.
#define CUDA_TO_HIP_DETAIL_SITE CUDA_TO_HIP_DETAIL_IF_CHECKED(, cuda_to_hip::detail::call_site site = {})
#define CUDA_TO_HIP_DETAIL_CHECK(check, argument, name) \
  CUDA_TO_HIP_DETAIL_IF_CHECKED(cuda_to_hip::detail::check_##check(argument, name, site))
#define CUDA_TO_HIP_DETAIL_CHECK_SOURCE(mask, kind, name)                                                        \
  CUDA_TO_HIP_DETAIL_IF_CHECKED(cuda_to_hip::detail::check_source(mask, cuda_to_hip::detail::shuffle_kind::kind, \
                                                                  static_cast<unsigned>(offset),                 \
                                                                  static_cast<unsigned>(width), name, site))

struct __half;
struct __half2;
struct __hip_bfloat16;
struct __hip_bfloat162;

namespace cuda_to_hip::detail {

template <class T, bool = __is_same(T, __half) || __is_same(T, __half2) || __is_same(T, __hip_bfloat16) ||
                          __is_same(T, __hip_bfloat162)>
struct if_half_type {};
template <class T>
struct if_half_type<T, true> {
  using type = void;
};

}  // namespace cuda_to_hip::detail

// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types and names

// Programs often shuffle a variable that only the source lane has set. Without maybe_undef, clang concludes from such
// a call that every lane set it.
#define CUDA_TO_HIP_DETAIL_SHUFFLE(name, maskless_name, kind, Offset, T, ...)                                        \
  template <__VA_ARGS__>                                                                                             \
  __device__ __forceinline__ T name(cuda_to_hip::detail::member_mask CUDA_TO_HIP_DETAIL_IF_CHECKED(mask),            \
                                    T var __attribute__((maybe_undef)), Offset offset,                               \
                                    int width = cuda_to_hip::detail::warp_lanes CUDA_TO_HIP_DETAIL_SITE) {           \
    CUDA_TO_HIP_DETAIL_CHECK(mask, mask, #name);                                                                     \
    CUDA_TO_HIP_DETAIL_CHECK(width, width, #name);                                                                   \
    CUDA_TO_HIP_DETAIL_CHECK_SOURCE(mask, kind, #name);                                                              \
    return cuda_to_hip::detail::shuffle<cuda_to_hip::detail::shuffle_kind::kind>(var, static_cast<unsigned>(offset), \
                                                                                 static_cast<unsigned>(width));      \
  }                                                                                                                  \
  template <__VA_ARGS__>                                                                                             \
  __device__ __forceinline__ T maskless_name(T var __attribute__((maybe_undef)), Offset offset,                      \
                                             int width = cuda_to_hip::detail::warp_lanes CUDA_TO_HIP_DETAIL_SITE) {  \
    CUDA_TO_HIP_DETAIL_CHECK(width, width, #maskless_name);                                                          \
    CUDA_TO_HIP_DETAIL_CHECK_SOURCE(cuda_to_hip::detail::whole_warp, kind, #maskless_name);                          \
    return cuda_to_hip::detail::shuffle<cuda_to_hip::detail::shuffle_kind::kind>(var, static_cast<unsigned>(offset), \
                                                                                 static_cast<unsigned>(width));      \
  }

#define CUDA_TO_HIP_DETAIL_SHUFFLES(...)                                                 \
  CUDA_TO_HIP_DETAIL_SHUFFLE(__shfl_sync, __shfl, index, int, __VA_ARGS__)               \
  CUDA_TO_HIP_DETAIL_SHUFFLE(__shfl_up_sync, __shfl_up, up, unsigned, __VA_ARGS__)       \
  CUDA_TO_HIP_DETAIL_SHUFFLE(__shfl_down_sync, __shfl_down, down, unsigned, __VA_ARGS__) \
  CUDA_TO_HIP_DETAIL_SHUFFLE(__shfl_xor_sync, __shfl_xor, butterfly, int, __VA_ARGS__)

#define CUDA_TO_HIP_DETAIL_SHUFFLES_AND_MATCHES(T)                                                                  \
  CUDA_TO_HIP_DETAIL_SHUFFLES(T, class = void)                                                                      \
  template <class = void>                                                                                           \
  __device__ __forceinline__ cuda_to_hip::detail::warp_mask __match_any_sync(cuda_to_hip::detail::member_mask mask, \
                                                                             T value CUDA_TO_HIP_DETAIL_SITE) {     \
    CUDA_TO_HIP_DETAIL_CHECK(mask, mask, "__match_any_sync");                                                       \
    return cuda_to_hip::detail::match_any(mask, value);                                                             \
  }                                                                                                                 \
  template <class = void>                                                                                           \
  __device__ __forceinline__ cuda_to_hip::detail::warp_mask __match_all_sync(                                       \
      cuda_to_hip::detail::member_mask mask, T value, int* pred CUDA_TO_HIP_DETAIL_SITE) {                          \
    CUDA_TO_HIP_DETAIL_CHECK(mask, mask, "__match_all_sync");                                                       \
    return cuda_to_hip::detail::match_all(mask, value, pred);                                                       \
  }

#define CUDA_TO_HIP_DETAIL_REDUCE(name, operation, T)                                                         \
  template <class = void>                                                                                     \
  __device__ __forceinline__ T name(cuda_to_hip::detail::member_mask mask, T value CUDA_TO_HIP_DETAIL_SITE) { \
    CUDA_TO_HIP_DETAIL_CHECK(mask, mask, #name);                                                              \
    return cuda_to_hip::detail::reduce<cuda_to_hip::detail::reduction::operation>(mask, value);               \
  }

// NOLINTEND(bugprone-macro-parentheses)

CUDA_TO_HIP_DETAIL_SHUFFLES_AND_MATCHES(int)
CUDA_TO_HIP_DETAIL_SHUFFLES_AND_MATCHES(unsigned)
CUDA_TO_HIP_DETAIL_SHUFFLES_AND_MATCHES(long)
CUDA_TO_HIP_DETAIL_SHUFFLES_AND_MATCHES(unsigned long)
CUDA_TO_HIP_DETAIL_SHUFFLES_AND_MATCHES(long long)
CUDA_TO_HIP_DETAIL_SHUFFLES_AND_MATCHES(unsigned long long)
CUDA_TO_HIP_DETAIL_SHUFFLES_AND_MATCHES(float)
CUDA_TO_HIP_DETAIL_SHUFFLES_AND_MATCHES(double)
CUDA_TO_HIP_DETAIL_SHUFFLES(Half, class Half, class = typename cuda_to_hip::detail::if_half_type<Half>::type)

CUDA_TO_HIP_DETAIL_REDUCE(__reduce_add_sync, add, int)
CUDA_TO_HIP_DETAIL_REDUCE(__reduce_add_sync, add, unsigned)
CUDA_TO_HIP_DETAIL_REDUCE(__reduce_min_sync, min, int)
CUDA_TO_HIP_DETAIL_REDUCE(__reduce_min_sync, min, unsigned)
CUDA_TO_HIP_DETAIL_REDUCE(__reduce_max_sync, max, int)
CUDA_TO_HIP_DETAIL_REDUCE(__reduce_max_sync, max, unsigned)
CUDA_TO_HIP_DETAIL_REDUCE(__reduce_and_sync, bit_and, unsigned)
CUDA_TO_HIP_DETAIL_REDUCE(__reduce_or_sync, bit_or, unsigned)
CUDA_TO_HIP_DETAIL_REDUCE(__reduce_xor_sync, bit_xor, unsigned)

#undef CUDA_TO_HIP_DETAIL_SHUFFLE
#undef CUDA_TO_HIP_DETAIL_SHUFFLES
#undef CUDA_TO_HIP_DETAIL_SHUFFLES_AND_MATCHES
#undef CUDA_TO_HIP_DETAIL_REDUCE

template <class = void>
__device__ __forceinline__ cuda_to_hip::detail::warp_mask __ballot_sync(cuda_to_hip::detail::member_mask mask,
                                                                        int pred CUDA_TO_HIP_DETAIL_SITE) {
  CUDA_TO_HIP_DETAIL_CHECK(mask, mask, "__ballot_sync");
  return cuda_to_hip::detail::ballot(mask, pred != 0);
}

template <class = void>
__device__ __forceinline__ int __all_sync(cuda_to_hip::detail::member_mask mask, int pred CUDA_TO_HIP_DETAIL_SITE) {
  CUDA_TO_HIP_DETAIL_CHECK(mask, mask, "__all_sync");
  return cuda_to_hip::detail::all(mask, pred != 0);
}

template <class = void>
__device__ __forceinline__ int __any_sync(cuda_to_hip::detail::member_mask mask, int pred CUDA_TO_HIP_DETAIL_SITE) {
  CUDA_TO_HIP_DETAIL_CHECK(mask, mask, "__any_sync");
  return cuda_to_hip::detail::any(mask, pred != 0);
}

template <class = void>
__device__ __forceinline__ int __uni_sync(cuda_to_hip::detail::member_mask mask, int pred CUDA_TO_HIP_DETAIL_SITE) {
  CUDA_TO_HIP_DETAIL_CHECK(mask, mask, "__uni_sync");
  return cuda_to_hip::detail::unanimous(mask, pred != 0);
}

template <class = void>
__device__ __forceinline__ cuda_to_hip::detail::warp_mask __activemask() {
  return cuda_to_hip::detail::active_lanes();
}

template <class = void>
__device__ __forceinline__ void __syncwarp(cuda_to_hip::detail::member_mask CUDA_TO_HIP_DETAIL_IF_CHECKED(mask) =
                                               cuda_to_hip::detail::whole_warp CUDA_TO_HIP_DETAIL_SITE) {
  CUDA_TO_HIP_DETAIL_CHECK(mask, mask, "__syncwarp");
  cuda_to_hip::detail::sync_warp();
}

#undef CUDA_TO_HIP_DETAIL_CHECK
#undef CUDA_TO_HIP_DETAIL_CHECK_SOURCE
#undef CUDA_TO_HIP_DETAIL_SITE
