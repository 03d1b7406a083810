// Makes files that disagree about CUDA_TO_HIP_NATIVE_WARP or CUDA_TO_HIP_HARDWARE_TEXTURES fail to link.
//
// A program's own inline functions and kernel templates have one name in both modes, so the linker would keep one
// mode's definition for all callers. Every file therefore defines the symbol below, as thread-local in one mode only,
// which ELF linkers refuse to merge. Like those inline functions, it is exported from a shared library unless the
// library hides its symbols.
#pragma once

#if defined(_WIN32)
#ifdef CUDA_TO_HIP_NATIVE_WARP
#pragma detect_mismatch("CUDA_TO_HIP_NATIVE_WARP", "defined")
#else
#pragma detect_mismatch("CUDA_TO_HIP_NATIVE_WARP", "not defined")
#endif
#elif !defined(__HIP_DEVICE_COMPILE__)
#ifdef CUDA_TO_HIP_NATIVE_WARP
// NOLINTNEXTLINE(misc-definitions-in-headers)
__attribute__((weak)) __thread char every_file_must_agree_on_CUDA_TO_HIP_NATIVE_WARP = 1;
#else
// NOLINTNEXTLINE(misc-definitions-in-headers)
__attribute__((weak)) char every_file_must_agree_on_CUDA_TO_HIP_NATIVE_WARP = 1;
#endif
#endif

#if defined(_WIN32)
#ifdef CUDA_TO_HIP_HARDWARE_TEXTURES
#pragma detect_mismatch("CUDA_TO_HIP_HARDWARE_TEXTURES", "defined")
#else
#pragma detect_mismatch("CUDA_TO_HIP_HARDWARE_TEXTURES", "not defined")
#endif
#elif !defined(__HIP_DEVICE_COMPILE__)
#ifdef CUDA_TO_HIP_HARDWARE_TEXTURES
// NOLINTNEXTLINE(misc-definitions-in-headers)
__attribute__((weak)) __thread char every_file_must_agree_on_CUDA_TO_HIP_HARDWARE_TEXTURES = 1;
#else
// NOLINTNEXTLINE(misc-definitions-in-headers)
__attribute__((weak)) char every_file_must_agree_on_CUDA_TO_HIP_HARDWARE_TEXTURES = 1;
#endif
#endif
