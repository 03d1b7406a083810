// Makes files that disagree about an option fail to link.
//
// A program's own inline functions and kernel templates have one name in both modes, so the linker would keep one
// mode's definition for all callers. Every file therefore defines a symbol, as thread-local in one mode only, which
// ELF linkers refuse to merge. Like those inline functions, it is exported from a shared library unless the library
// hides its symbols.
#pragma once

// The argument is the option's name without its CUDA_TO_HIP_.
#if defined(_WIN32)
#define CUDA_TO_HIP_DETAIL_GUARD_ON(option) __pragma(detect_mismatch("CUDA_TO_HIP_" #option, "defined"))
#define CUDA_TO_HIP_DETAIL_GUARD_OFF(option) __pragma(detect_mismatch("CUDA_TO_HIP_" #option, "not defined"))
#elif defined(__HIP_DEVICE_COMPILE__)
#define CUDA_TO_HIP_DETAIL_GUARD_ON(option)
#define CUDA_TO_HIP_DETAIL_GUARD_OFF(option)
#else
#define CUDA_TO_HIP_DETAIL_GUARD_ON(option) \
  __attribute__((weak)) __thread char every_file_must_agree_on_CUDA_TO_HIP_##option = 1;
#define CUDA_TO_HIP_DETAIL_GUARD_OFF(option) \
  __attribute__((weak)) char every_file_must_agree_on_CUDA_TO_HIP_##option = 1;
#endif
