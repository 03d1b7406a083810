// Tells clang's templates for min and max from its other overloads, for the fence clang_maths. No include guard.

// Some releases include this from there, and it must not meet the fence.
#include <algorithm>

// The templates are the overloads whose parameters start with T. Pasted onto the probe, only that word makes a macro,
// whose commas put another name in second place.
#define CUDA_TO_HIP_DETAIL_PROBE_MIN_T , cuda_to_hip_moved_min,
#define CUDA_TO_HIP_DETAIL_PROBE_MAX_T , cuda_to_hip_moved_max,
#define CUDA_TO_HIP_DETAIL_SECOND(first, second, ...) second
#define CUDA_TO_HIP_DETAIL_PICK(probe, name) CUDA_TO_HIP_DETAIL_SECOND(probe, name, )
#define CUDA_TO_HIP_DETAIL_TEMPLATE_OR_min(a, b) CUDA_TO_HIP_DETAIL_PICK(CUDA_TO_HIP_DETAIL_PROBE_MIN_##a, min)(a, b)
#define CUDA_TO_HIP_DETAIL_TEMPLATE_OR_max(a, b) CUDA_TO_HIP_DETAIL_PICK(CUDA_TO_HIP_DETAIL_PROBE_MAX_##a, max)(a, b)
