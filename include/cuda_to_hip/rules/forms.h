// What the $ forms of user-defined migration rules stand for. Only a header made by cuda-to-hip-rules includes this.
#pragma once

#include "../detail/hip/api.h"

// The type of a variable that could hold a copy of the value.
#ifdef __cplusplus
#define CUDA_TO_HIP_DETAIL_RULE_TYPE(...) ::std::decay_t<decltype(__VA_ARGS__)>
#else
#define CUDA_TO_HIP_DETAIL_RULE_TYPE(...) __typeof__((void)0, __VA_ARGS__)
#endif

// Without a device this gives -1, which the call that takes it refuses.
CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_rule_device(void) {
  int device = 0;
  return hipGetDevice(&device) == hipSuccess ? device : -1;
}
