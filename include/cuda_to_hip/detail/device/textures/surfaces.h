// CUDA's surface reads and writes. A read returns its value, or stores it through a pointer that comes first.
#pragma once

#include "request.h"

#ifdef __HIP_DEVICE_COMPILE__
#include "dispatch.h"
#endif

// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are names and lists
#define CUDA_TO_HIP_DETAIL_PLACE(...) __VA_ARGS__, int mode = cudaBoundaryModeTrap

// The host pass needs only the signatures.
#ifdef __HIP_DEVICE_COMPILE__
#define CUDA_TO_HIP_DETAIL_SURFACE(read, write, shape, parameters, ...)                                             \
  template <class T, class Handle>                                                                                  \
  __device__ __forceinline__ T read(Handle handle, CUDA_TO_HIP_DETAIL_PLACE parameters) {                           \
    return cuda_to_hip::detail::textures::access<false, cuda_to_hip::detail::textures::shape>(handle, T{},          \
                                                                                              __VA_ARGS__, mode);   \
  }                                                                                                                 \
  template <class T, class Handle>                                                                                  \
  __device__ __forceinline__ void read(T* value, Handle handle, CUDA_TO_HIP_DETAIL_PLACE parameters) {              \
    *value = cuda_to_hip::detail::textures::access<false, cuda_to_hip::detail::textures::shape>(handle, T{},        \
                                                                                                __VA_ARGS__, mode); \
  }                                                                                                                 \
  template <class T, class Handle>                                                                                  \
  __device__ __forceinline__ void write(T value, Handle handle, CUDA_TO_HIP_DETAIL_PLACE parameters) {              \
    cuda_to_hip::detail::textures::access<true, cuda_to_hip::detail::textures::shape>(handle, value, __VA_ARGS__,   \
                                                                                      mode);                        \
  }
#else
#define CUDA_TO_HIP_DETAIL_SURFACE(read, write, shape, parameters, ...)   \
  template <class T, class Handle>                                        \
  __device__ T read(Handle, CUDA_TO_HIP_DETAIL_PLACE parameters) {        \
    __builtin_unreachable();                                              \
  }                                                                       \
  template <class T, class Handle>                                        \
  __device__ void read(T*, Handle, CUDA_TO_HIP_DETAIL_PLACE parameters) { \
    __builtin_unreachable();                                              \
  }                                                                       \
  template <class T, class Handle>                                        \
  __device__ void write(T, Handle, CUDA_TO_HIP_DETAIL_PLACE parameters) { \
    __builtin_unreachable();                                              \
  }
#endif
// NOLINTEND(bugprone-macro-parentheses)

// clang-format off
CUDA_TO_HIP_DETAIL_SURFACE(surf1Dread, surf1Dwrite, line, (int x), x, 0, 0)
CUDA_TO_HIP_DETAIL_SURFACE(surf2Dread, surf2Dwrite, plane, (int x, int y), x, y, 0)
CUDA_TO_HIP_DETAIL_SURFACE(surf3Dread, surf3Dwrite, volume, (int x, int y, int z), x, y, z)
CUDA_TO_HIP_DETAIL_SURFACE(surf1DLayeredread, surf1DLayeredwrite, lines, (int x, int layer), x, 0, layer)
CUDA_TO_HIP_DETAIL_SURFACE(surf2DLayeredread, surf2DLayeredwrite, planes, (int x, int y, int layer), x, y, layer)
CUDA_TO_HIP_DETAIL_SURFACE(surfCubemapread, surfCubemapwrite, cube, (int x, int y, int face), x, y, face)
CUDA_TO_HIP_DETAIL_SURFACE(surfCubemapLayeredread, surfCubemapLayeredwrite, cubes, (int x, int y, int face), x, y, face)
// clang-format on

#undef CUDA_TO_HIP_DETAIL_SURFACE
#undef CUDA_TO_HIP_DETAIL_PLACE
