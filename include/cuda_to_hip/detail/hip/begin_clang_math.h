// Moves aside clang's powi and powif, and its templates for min and max. No include guard.

// Some releases include this from there, and it must not meet the macros below.
#include <algorithm>

#pragma push_macro("min")
#undef min
#pragma push_macro("max")
#undef max
#pragma push_macro("powi")
#undef powi
#pragma push_macro("powif")
#undef powif

// The templates are the overloads whose parameters start with T. Pasted onto the probe, only that word makes a macro,
// whose commas put another name in second place.
#define CUDA_TO_HIP_DETAIL_PROBE_MIN_T , cuda_to_hip_moved_min,
#define CUDA_TO_HIP_DETAIL_PROBE_MAX_T , cuda_to_hip_moved_max,
#define CUDA_TO_HIP_DETAIL_SECOND(first, second, ...) second
#define CUDA_TO_HIP_DETAIL_PICK(probe, name) CUDA_TO_HIP_DETAIL_SECOND(probe, name, )
#define min(a, b) CUDA_TO_HIP_DETAIL_PICK(CUDA_TO_HIP_DETAIL_PROBE_MIN_##a, min)(a, b)
#define max(a, b) CUDA_TO_HIP_DETAIL_PICK(CUDA_TO_HIP_DETAIL_PROBE_MAX_##a, max)(a, b)
#define powi cuda_to_hip_moved_powi
#define powif cuda_to_hip_moved_powif
