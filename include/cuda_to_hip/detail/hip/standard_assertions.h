// From release 14, libstdc++'s constexpr functions name a host function for their assertions, which keeps device code
// from calling them. clang 21 declares a device twin, and this does so for older releases. It has to come before the
// standard headers that use it.
#pragma once

#include "../../config.h"

#if CUDA_TO_HIP_DEVICE_LANGUAGE
#include <cstddef>

#if defined(__GLIBCXX__) && !defined(__CLANG_CUDA_WRAPPERS_BITS_CPP_CONFIG)
namespace std {

// As a template, this gives way to any other twin.
template <class... Details>
__attribute__((device, noreturn)) void __glibcxx_assert_fail(Details...) noexcept {
  __builtin_trap();
}

}  // namespace std
#endif
#endif
