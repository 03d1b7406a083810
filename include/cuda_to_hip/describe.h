// One line about the build and the device, for bug reports, on AMD and NVIDIA alike.
#pragma once

#include "wave.h"

#if CUDA_TO_HIP_AMD
#include "detail/runtime/runtime.h"
#endif

namespace cuda_to_hip {

// Text that needs no header of the standard library.
struct description {
  char text[512];

  const char* c_str() const { return text; }
  operator const char*() const { return text; }
};

namespace detail {

// Appends strings and numbers, and cuts what does not fit.
template <class Text>
struct writer {
  Text written = {};
  unsigned length = 0;

  writer& operator<<(const char* text) {
    while (*text != '\0' && length + 1 < sizeof written.text) written.text[length++] = *text++;
    return *this;
  }
  writer& operator<<(int number) {  // NOLINT(misc-no-recursion): one level for each digit
    if (number >= 10) *this << number / 10;
    const char digit[] = {static_cast<char>('0' + number % 10), '\0'};
    return *this << digit;
  }
};

template <class Writer>
static inline void describe_build(Writer& out) {
  out << "CudaToHip " << CUDA_TO_HIP_VERSION_MAJOR << "." << CUDA_TO_HIP_VERSION_MINOR << "."
      << CUDA_TO_HIP_VERSION_PATCH;
  int runtime = 0;
#if CUDA_TO_HIP_AMD
  static_cast<void>(hipRuntimeGetVersion(&runtime));
  out << "; platform AMD; HIP " << HIP_VERSION_MAJOR << "." << HIP_VERSION_MINOR << "." << HIP_VERSION_PATCH
      << ", runtime " << runtime / 10000000 << "." << runtime / 100000 % 100 << "." << runtime % 100000 << ", as CUDA "
      << CUDART_VERSION / 1000 << "." << CUDART_VERSION % 1000 / 10
      << (native_warp ? "; mode native warps" : "; mode 32-lane warps");
#ifdef CUDA_TO_HIP_CHECKED
  out << ", checked";
#endif
#ifdef CUDA_TO_HIP_ZERO_ALLOCATIONS
  out << ", zeroed allocations";
#endif
#ifdef CUDA_TO_HIP_HARDWARE_TEXTURES
  out << ", hardware textures";
#endif
#ifdef CUDA_TO_HIP_HOST_MEMORY_ATOMICS
  out << ", host memory atomics";
#endif
#ifdef CUDA_TO_HIP_NO_FAST_PATH
  out << ", no fast path";
#endif
#else
  static_cast<void>(cudaDriverGetVersion(&runtime));
  out << "; platform NVIDIA; CUDA " << CUDART_VERSION / 1000 << "." << CUDART_VERSION % 1000 / 10 << ", driver "
      << runtime / 1000 << "." << runtime % 1000 / 10 << "; mode passthrough";
#endif
#ifdef __clang__
  out << "; clang " << __clang_major__ << "." << __clang_minor__;
#elif defined(__GNUC__)
  out << "; gcc " << __GNUC__ << "." << __GNUC_MINOR__;
#endif
}

template <class Writer>
static inline void describe_device(Writer& out, int device) {
  cudaDeviceProp properties;
  int width = 0;
  cudaError_t result = device < 0 ? cudaGetDevice(&device) : cudaSuccess;
  if (result == cudaSuccess) result = cudaGetDeviceProperties(&properties, device);
  if (result != cudaSuccess) {
    out << "; no device: " << cudaGetErrorName(result);
    return;
  }
  out << "; device " << device << ": " << properties.name << ", ";
#if CUDA_TO_HIP_AMD
  out << properties.gcnArchName << " as ";
  result = wavefront_size_of<Writer>(&width, device);
#else
  width = properties.warpSize;
#endif
  out << "sm_" << properties.major << properties.minor << ", " << properties.multiProcessorCount
      << " multiprocessors, ";
  if (result == cudaSuccess) {
    out << "wave" << width;
  } else {
    out << "but this file's kernels do not load on it: " << cudaGetErrorName(result);
  }
}

}  // namespace detail

// Describes the calling file's build, and a device: the current one by default. A failure is part of the text.
template <class Text = description>
static inline Text describe(int device = -1) {
  detail::writer<Text> out;
  detail::describe_build(out);
  detail::describe_device(out, device);
  return out.written;
}

}  // namespace cuda_to_hip
