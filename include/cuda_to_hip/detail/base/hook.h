// How a hook into a vendor's header says that it did not fire. tables/hooks.tsv lists the hooks.
#pragma once

#define CUDA_TO_HIP_DETAIL_TEXT(...) #__VA_ARGS__
#define CUDA_TO_HIP_DETAIL_PRAGMA(...) _Pragma(CUDA_TO_HIP_DETAIL_TEXT(__VA_ARGS__))
// clang-format off
#define CUDA_TO_HIP_DETAIL_HOOK_MESSAGE(name) CUDA_TO_HIP_DETAIL_TEXT(CudaToHip: the hook name did not fire. \
    Either the shims folder is behind ROCm on the include path, or this ROCm or clang has changed. \
    See docs/reference/hooks.md)
// clang-format on

// For a test that the preprocessor makes, and for one that the compiler makes.
#define CUDA_TO_HIP_DETAIL_HOOK_MISSED(name) CUDA_TO_HIP_DETAIL_PRAGMA(GCC error CUDA_TO_HIP_DETAIL_HOOK_MESSAGE(name))
#define CUDA_TO_HIP_DETAIL_HOOK(name, ...) static_assert(__VA_ARGS__, CUDA_TO_HIP_DETAIL_HOOK_MESSAGE(name))
