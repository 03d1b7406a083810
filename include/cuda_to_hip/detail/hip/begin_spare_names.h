// From here to end_spare_names.h, HIP's headers cannot take the names that CUDA leaves to programs. No include guard.
#pragma push_macro("B")
#undef B
#pragma push_macro("F")
#undef F
#pragma push_macro("FP")
#undef FP
#pragma push_macro("MASK1")
#undef MASK1
#pragma push_macro("MASK2")
#undef MASK2

#if CUDA_TO_HIP_DEVICE_LANGUAGE && !defined(HIP_INCLUDE_HIP_HIP_RUNTIME_H)
#define CUDA_TO_HIP_DETAIL_ATOMICS_MOVED
#include "moved_atomics.h"
#endif
