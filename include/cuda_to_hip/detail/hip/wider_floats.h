// HIP's headers of narrow floats include these by a relative path, which would bypass their hooks. No include guard.
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
