// $context of user-defined migration rules. It is apart from the other forms because it needs the driver API.
#pragma once

#include "../detail/driver/driver.h"

// Without a device this gives null, which the call that takes it refuses.
CUDA_TO_HIP_DETAIL_API CUcontext cuda_to_hip_detail_rule_context(void) {
  CUcontext context = NULL;
  return cuCtxGetCurrent(&context) == CUDA_SUCCESS ? context : NULL;
}
