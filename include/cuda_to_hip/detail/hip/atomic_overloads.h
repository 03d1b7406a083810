// HIP's atomic functions, declared so that a program can add its own. CUDA has no atomicMax of floats, for example, and
// many programs define one. To be read after hip_atomics.h, once the names are free. No include guard.
namespace cuda_to_hip::detail {

template <class T>
struct undeduced {
  using type = T;
};

}  // namespace cuda_to_hip::detail

// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types, names and lists
#define CUDA_TO_HIP_DETAIL_ONE_VALUE(T) T value
#define CUDA_TO_HIP_DETAIL_TWO_VALUES(T) T compare, T value

// The types that CUDA has. As templates, they cost nothing until they are used.
#define CUDA_TO_HIP_DETAIL_OVERLOAD(name, Values, T)                                     \
  template <class Same = T>                                                              \
  __device__ __forceinline__ T name(T* address, Values(T)) {                             \
    return cuda_to_hip::detail::hip::call_##name(static_cast<Same*>(address), Values()); \
  }

// The types that only HIP has, which ROCm's libraries use. Adding volatile makes this a worse match than any function
// or template of the program's.
#define CUDA_TO_HIP_DETAIL_LAST_RESORT(name, Values)                                                                  \
  template <class T>                                                                                                  \
  __device__ __forceinline__ auto name(volatile T* address, Values(typename cuda_to_hip::detail::undeduced<T>::type)) \
      -> decltype(cuda_to_hip::detail::hip::call_##name(const_cast<T*>(address), Values())) {                         \
    return cuda_to_hip::detail::hip::call_##name(const_cast<T*>(address), Values());                                  \
  }

#define CUDA_TO_HIP_DETAIL_TYPE(name, T)                             \
  CUDA_TO_HIP_DETAIL_OVERLOAD(name, CUDA_TO_HIP_DETAIL_ONE_VALUE, T) \
  CUDA_TO_HIP_DETAIL_OVERLOAD(name##_system, CUDA_TO_HIP_DETAIL_ONE_VALUE, T)
#define CUDA_TO_HIP_DETAIL_WORDS(name, Values)        \
  CUDA_TO_HIP_DETAIL_OVERLOAD(name, Values, int)      \
  CUDA_TO_HIP_DETAIL_OVERLOAD(name, Values, unsigned) \
  CUDA_TO_HIP_DETAIL_LAST_RESORT(name, Values)
#define CUDA_TO_HIP_DETAIL_INTEGERS(name, Values)               \
  CUDA_TO_HIP_DETAIL_WORDS(name, Values)                        \
  CUDA_TO_HIP_DETAIL_WORDS(name##_system, Values)               \
  CUDA_TO_HIP_DETAIL_OVERLOAD(name, Values, unsigned long long) \
  CUDA_TO_HIP_DETAIL_OVERLOAD(name##_system, Values, unsigned long long)
// NOLINTEND(bugprone-macro-parentheses)

CUDA_TO_HIP_DETAIL_INTEGERS(atomicAdd, CUDA_TO_HIP_DETAIL_ONE_VALUE)
CUDA_TO_HIP_DETAIL_TYPE(atomicAdd, float)
CUDA_TO_HIP_DETAIL_TYPE(atomicAdd, double)
CUDA_TO_HIP_DETAIL_WORDS(atomicSub, CUDA_TO_HIP_DETAIL_ONE_VALUE)
CUDA_TO_HIP_DETAIL_WORDS(atomicSub_system, CUDA_TO_HIP_DETAIL_ONE_VALUE)
CUDA_TO_HIP_DETAIL_INTEGERS(atomicExch, CUDA_TO_HIP_DETAIL_ONE_VALUE)
CUDA_TO_HIP_DETAIL_TYPE(atomicExch, float)
CUDA_TO_HIP_DETAIL_INTEGERS(atomicMin, CUDA_TO_HIP_DETAIL_ONE_VALUE)
CUDA_TO_HIP_DETAIL_TYPE(atomicMin, long long)
CUDA_TO_HIP_DETAIL_INTEGERS(atomicMax, CUDA_TO_HIP_DETAIL_ONE_VALUE)
CUDA_TO_HIP_DETAIL_TYPE(atomicMax, long long)
CUDA_TO_HIP_DETAIL_INTEGERS(atomicAnd, CUDA_TO_HIP_DETAIL_ONE_VALUE)
CUDA_TO_HIP_DETAIL_INTEGERS(atomicOr, CUDA_TO_HIP_DETAIL_ONE_VALUE)
CUDA_TO_HIP_DETAIL_INTEGERS(atomicXor, CUDA_TO_HIP_DETAIL_ONE_VALUE)
CUDA_TO_HIP_DETAIL_INTEGERS(atomicCAS, CUDA_TO_HIP_DETAIL_TWO_VALUES)

#undef CUDA_TO_HIP_DETAIL_ONE_VALUE
#undef CUDA_TO_HIP_DETAIL_TWO_VALUES
#undef CUDA_TO_HIP_DETAIL_OVERLOAD
#undef CUDA_TO_HIP_DETAIL_LAST_RESORT
#undef CUDA_TO_HIP_DETAIL_TYPE
#undef CUDA_TO_HIP_DETAIL_WORDS
#undef CUDA_TO_HIP_DETAIL_INTEGERS
