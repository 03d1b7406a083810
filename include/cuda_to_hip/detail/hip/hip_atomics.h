// HIP's atomic functions, under names that do not depend on the fence hip_atomics. To be read while the real names lead
// to HIP's. No include guard.
namespace cuda_to_hip::detail::hip {

#define CUDA_TO_HIP_DETAIL_CALL(name)                                                                               \
  template <class T, class... Values>                                                                               \
  __device__ __forceinline__ auto call_##name(T* address, Values... values) -> decltype(name(address, values...)) { \
    return name(address, values...);                                                                                \
  }
CUDA_TO_HIP_DETAIL_CALL(atomicAdd)
CUDA_TO_HIP_DETAIL_CALL(atomicAdd_system)
CUDA_TO_HIP_DETAIL_CALL(atomicSub)
CUDA_TO_HIP_DETAIL_CALL(atomicSub_system)
CUDA_TO_HIP_DETAIL_CALL(atomicExch)
CUDA_TO_HIP_DETAIL_CALL(atomicExch_system)
CUDA_TO_HIP_DETAIL_CALL(atomicMin)
CUDA_TO_HIP_DETAIL_CALL(atomicMin_system)
CUDA_TO_HIP_DETAIL_CALL(atomicMax)
CUDA_TO_HIP_DETAIL_CALL(atomicMax_system)
CUDA_TO_HIP_DETAIL_CALL(atomicAnd)
CUDA_TO_HIP_DETAIL_CALL(atomicAnd_system)
CUDA_TO_HIP_DETAIL_CALL(atomicOr)
CUDA_TO_HIP_DETAIL_CALL(atomicOr_system)
CUDA_TO_HIP_DETAIL_CALL(atomicXor)
CUDA_TO_HIP_DETAIL_CALL(atomicXor_system)
CUDA_TO_HIP_DETAIL_CALL(atomicCAS)
CUDA_TO_HIP_DETAIL_CALL(atomicCAS_system)
#undef CUDA_TO_HIP_DETAIL_CALL

}  // namespace cuda_to_hip::detail::hip
