// The version, the platform, and the options that a program may set. docs/options.md describes them.
#pragma once

#define CUDA_TO_HIP_VERSION_MAJOR 0
#define CUDA_TO_HIP_VERSION_MINOR 1
#define CUDA_TO_HIP_VERSION_PATCH 0

// A plain host compiler names no platform. There the include path decides, since the shadow headers are never on
// NVIDIA's.
#if defined(__HIP__)
#define CUDA_TO_HIP_AMD 1
#elif defined(__CUDACC__)
#define CUDA_TO_HIP_AMD 0
#elif __has_include(<cuda_to_hip_shims.h>) || defined(__HIP_PLATFORM_AMD__)
#define CUDA_TO_HIP_AMD 1
#elif __has_include(<cuda_runtime_api.h>)
#define CUDA_TO_HIP_AMD 0
#else
#define CUDA_TO_HIP_AMD 1
#endif

// Whether this file may hold kernels.
#if defined(__HIP__) || defined(__CUDACC__)
#define CUDA_TO_HIP_DEVICE_LANGUAGE 1
#else
#define CUDA_TO_HIP_DEVICE_LANGUAGE 0
#endif

// Programs include CUDA's C headers inside `extern "C"`, which would forbid our overloads and templates.
#ifdef __cplusplus
#define CUDA_TO_HIP_DETAIL_BEGIN_C_HEADER extern "C++" {
#define CUDA_TO_HIP_DETAIL_END_C_HEADER }
#else
#define CUDA_TO_HIP_DETAIL_BEGIN_C_HEADER
#define CUDA_TO_HIP_DETAIL_END_C_HEADER
#endif

#if CUDA_TO_HIP_AMD

// hiprtc has no headers on its include path, and predefines the version.
#if !defined(__HIPCC_RTC__) && !__has_include(<hip/hip_version.h>)
#error "CudaToHip: the headers of neither HIP nor CUDA are on the include path"
#endif
#ifndef __HIP_PLATFORM_AMD__
#define __HIP_PLATFORM_AMD__ 1
#endif
#ifndef __HIPCC_RTC__
#include <hip/hip_version.h>
#endif

// 507 is ROCm 5.7.
#define CUDA_TO_HIP_ROCM (HIP_VERSION_MAJOR * 100 + HIP_VERSION_MINOR)

#if CUDA_TO_HIP_ROCM < 507
#define CUDA_TO_HIP_DETAIL_REFUSED
#error "CudaToHip needs ROCm 5.7 or later"
// A file without kernels can use the runtime and the driver from C++11 on.
#elif defined(__cplusplus) && __cplusplus < (CUDA_TO_HIP_DEVICE_LANGUAGE ? 201703L : 201103L) && \
    !(defined(_MSVC_LANG) && _MSVC_LANG >= 201703L)
#define CUDA_TO_HIP_DETAIL_REFUSED
#error "CudaToHip needs C++17 or later on AMD: compile with -std=c++17"
#endif

// Neither compiler turns this into an error under -Werror.
#if CUDA_TO_HIP_ROCM > 702 && !defined(CUDA_TO_HIP_NO_VERSION_NOTICE) && !defined(__HIP_DEVICE_COMPILE__)
#pragma message("CudaToHip is tested up to ROCm 7.2, and this one is newer. CUDA_TO_HIP_NO_VERSION_NOTICE hides this.")
#endif

// The CUDA release that version macros and queries report. C++ gets both CUDA 12's and CUDA 13's signatures whatever it
// says. Later releases turn on programs' use of features that ROCm lacks.
#ifndef CUDA_TO_HIP_CUDA_VERSION
#define CUDA_TO_HIP_CUDA_VERSION 12040
#endif

// The compute capability that programs see. AMD's own numbers would send gfx9 down a program's Hopper path.
#ifndef CUDA_TO_HIP_ARCH
#define CUDA_TO_HIP_ARCH 700
#endif

#include "detail/base/capabilities.h"

#endif
