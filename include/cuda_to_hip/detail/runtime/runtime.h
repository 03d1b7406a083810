// The runtime API.
#pragma once

#include "../base/mode_guard.h"

#include "checks/begin_calls.h"

#include "../../generated/runtime/functions.h"
#include "error_text.h"

#ifdef __cplusplus
#include "overloads.h"
#endif

#include "checks/end_calls.h"

#if defined(CUDA_TO_HIP_CHECKED) && !defined(__HIP_DEVICE_COMPILE__)
#include "../../generated/runtime/call_sites.h"
#endif

// Programs test these to learn whether the runtime has been included, and which one.
#define __CHANNEL_DESCRIPTOR_H__
#define __CUDA_RUNTIME_API_H__
#define __CUDA_RUNTIME_H__
#define __DRIVER_TYPES_H__
#define __LIBRARY_TYPES_H__
#define CUDART_VERSION CUDA_TO_HIP_CUDA_VERSION
#define __CUDART_API_VERSION CUDA_TO_HIP_CUDA_VERSION

#define CUDARTAPI
#define CUDART_CB
#define CUDART_DEVICE __device__
