// Loads and stores with a cache operator.
//
// Programs use .cg, .cv and .wt to see other blocks' or the host's writes, so those are more than hints: they become
// relaxed atomic accesses, which bypass the caches that are not coherent at that scope.
#pragma once

#include "declare.h"

namespace cuda_to_hip::detail {

enum class caching { normal, streaming, device_coherent, system_coherent };

template <unsigned bytes>
struct access_word {
  typedef unsigned long long __attribute__((may_alias)) type;
};
template <>
struct access_word<4> {
  typedef unsigned __attribute__((may_alias)) type;
};
template <>
struct access_word<2> {
  typedef unsigned short __attribute__((may_alias)) type;
};
template <>
struct access_word<1> {
  using type = unsigned char;
};

template <class T>
struct hinted_access {
  using value = T;
  using word = typename access_word<alignof(T)>::type;
  static constexpr unsigned count = sizeof(T) / sizeof(word);  // NOLINT(bugprone-sizeof-expression)

  template <caching policy>
  static constexpr int scope =
      policy == caching::device_coherent ? __HIP_MEMORY_SCOPE_AGENT : __HIP_MEMORY_SCOPE_SYSTEM;

  template <caching policy>
  __device__ __forceinline__ static T load(const T* address) {
    if constexpr (policy == caching::normal) {
      return *address;
    } else {
      const word* const source = reinterpret_cast<const word*>(address);
      word words[count];
      for (unsigned i = 0; i < count; ++i) {
        words[i] = policy == caching::streaming ? __builtin_nontemporal_load(source + i)
                                                : __hip_atomic_load(source + i, __ATOMIC_RELAXED, scope<policy>);
      }
      T result;
      __builtin_memcpy(static_cast<void*>(&result), words, sizeof(T));
      return result;
    }
  }

  template <caching policy>
  __device__ __forceinline__ static void store(T* address, const T& stored) {
    if constexpr (policy == caching::normal) {
      *address = stored;
    } else {
      word* const target = reinterpret_cast<word*>(address);
      word words[count];
      __builtin_memcpy(words, static_cast<const void*>(&stored), sizeof(T));
      for (unsigned i = 0; i < count; ++i) {
        if constexpr (policy == caching::streaming) {
          __builtin_nontemporal_store(words[i], target + i);
        } else {
          __hip_atomic_store(target + i, words[i], __ATOMIC_RELAXED, scope<policy>);
        }
      }
    }
  }
};

}  // namespace cuda_to_hip::detail

// The empty pack makes these less specialised than a program's own template for other types, which is then called.
#define CUDA_TO_HIP_DETAIL_LOAD(name, policy)                                                                   \
  template <class T, class... None>                                                                             \
  __device__ __forceinline__ T name(const T* address, None...) {                                                \
    static_assert(sizeof...(None) == 0, #name " takes one argument");                                           \
    return cuda_to_hip::detail::hinted_access<T>::template load<cuda_to_hip::detail::caching::policy>(address); \
  }
#define CUDA_TO_HIP_DETAIL_STORE(name, policy)                                                                    \
  template <class T>                                                                                              \
  __device__ __forceinline__ void name(T* address, typename cuda_to_hip::detail::hinted_access<T>::value value) { \
    cuda_to_hip::detail::hinted_access<T>::template store<cuda_to_hip::detail::caching::policy>(address, value);  \
  }

CUDA_TO_HIP_DETAIL_LOAD(__ldg, normal)
CUDA_TO_HIP_DETAIL_LOAD(__ldca, normal)
CUDA_TO_HIP_DETAIL_LOAD(__ldcs, streaming)
CUDA_TO_HIP_DETAIL_LOAD(__ldlu, streaming)
CUDA_TO_HIP_DETAIL_LOAD(__ldcg, device_coherent)
CUDA_TO_HIP_DETAIL_LOAD(__ldcv, system_coherent)
CUDA_TO_HIP_DETAIL_STORE(__stwb, normal)
CUDA_TO_HIP_DETAIL_STORE(__stcs, streaming)
CUDA_TO_HIP_DETAIL_STORE(__stcg, device_coherent)
CUDA_TO_HIP_DETAIL_STORE(__stwt, system_coherent)

// Such a template is often written in terms of CUDA's overloads, and would call itself without them.
// NOLINTNEXTLINE(bugprone-macro-parentheses): the parameter is a type
#define CUDA_TO_HIP_DETAIL_LDG(T) \
  CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ T __ldg(const T* address) { return *address; }
CUDA_TO_HIP_DETAIL_LDG(char2)
CUDA_TO_HIP_DETAIL_LDG(char4)
CUDA_TO_HIP_DETAIL_LDG(short2)
CUDA_TO_HIP_DETAIL_LDG(short4)
CUDA_TO_HIP_DETAIL_LDG(int2)
CUDA_TO_HIP_DETAIL_LDG(int4)
CUDA_TO_HIP_DETAIL_LDG(longlong2)
CUDA_TO_HIP_DETAIL_LDG(uchar2)
CUDA_TO_HIP_DETAIL_LDG(uchar4)
CUDA_TO_HIP_DETAIL_LDG(ushort2)
CUDA_TO_HIP_DETAIL_LDG(ushort4)
CUDA_TO_HIP_DETAIL_LDG(uint2)
CUDA_TO_HIP_DETAIL_LDG(uint4)
CUDA_TO_HIP_DETAIL_LDG(ulonglong2)
CUDA_TO_HIP_DETAIL_LDG(float2)
CUDA_TO_HIP_DETAIL_LDG(float4)
CUDA_TO_HIP_DETAIL_LDG(double2)

#undef CUDA_TO_HIP_DETAIL_LDG
#undef CUDA_TO_HIP_DETAIL_LOAD
#undef CUDA_TO_HIP_DETAIL_STORE
