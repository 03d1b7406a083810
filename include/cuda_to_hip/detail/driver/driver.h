// The driver API.
#pragma once

#include "../base/mode_guard.h"

#include "../runtime/checks/begin_calls.h"

#include "../../generated/driver/functions.h"
#include "entry_points.h"

#include "../runtime/checks/end_calls.h"

#if defined(CUDA_TO_HIP_CHECKED) && !defined(__HIP_DEVICE_COMPILE__)
#include "../../generated/driver/call_sites.h"
#endif

// Programs test these to learn whether the driver API has been included, and which one.
#define __cuda_cuda_h__
#define CUDA_VERSION CUDA_TO_HIP_CUDA_VERSION

#define CUDAAPI
#define CUDA_CB
