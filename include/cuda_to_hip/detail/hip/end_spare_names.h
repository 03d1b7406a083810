// Closes begin_spare_names.h. No include guard.
#pragma pop_macro("B")
#pragma pop_macro("F")
#pragma pop_macro("FP")
#pragma pop_macro("MASK1")
#pragma pop_macro("MASK2")

#ifdef CUDA_TO_HIP_DETAIL_ATOMICS_MOVED
#undef CUDA_TO_HIP_DETAIL_ATOMICS_MOVED
#include "hip_atomics.h"

#undef atomicAdd
#undef atomicAdd_system
#undef atomicSub
#undef atomicSub_system
#undef atomicExch
#undef atomicExch_system
#undef atomicMin
#undef atomicMin_system
#undef atomicMax
#undef atomicMax_system
#undef atomicAnd
#undef atomicAnd_system
#undef atomicOr
#undef atomicOr_system
#undef atomicXor
#undef atomicXor_system
#undef atomicCAS
#undef atomicCAS_system

#include "atomic_overloads.h"
#endif
