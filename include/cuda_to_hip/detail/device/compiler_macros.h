// The macros by which a program knows that it is being compiled as CUDA. __NVCC__ stays undefined: HIP takes it to
// mean NVIDIA, and programs use it to guard nvcc's pragmas.
#pragma once

#include "../../config.h"

#if CUDA_TO_HIP_AMD && CUDA_TO_HIP_DEVICE_LANGUAGE

#ifndef __CUDACC__
#define __CUDACC__ 1
#endif
#define __CUDACC_VER_MAJOR__ (CUDA_TO_HIP_CUDA_VERSION / 1000)
#define __CUDACC_VER_MINOR__ (CUDA_TO_HIP_CUDA_VERSION % 1000 / 10)
#define __CUDACC_VER_BUILD__ 0

// What nvcc needs an option for, clang always allows.
#define __CUDACC_EXTENDED_LAMBDA__ 1
#define __CUDACC_RELAXED_CONSTEXPR__ 1

#ifdef __CLANG_RDC__
#define __CUDACC_RDC__ 1
#endif
#if defined(__HIPCC_RTC__) && !defined(__CUDACC_RTC__)
#define __CUDACC_RTC__ 1
#endif

#define __CUDA_ARCH_LIST__ CUDA_TO_HIP_ARCH
#if defined(__HIP_DEVICE_COMPILE__) && !defined(__CUDA_ARCH__)
#define __CUDA_ARCH__ CUDA_TO_HIP_ARCH
#endif

#endif
