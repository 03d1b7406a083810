// CUDA's texture fetches. Each returns its texel, or stores it through a pointer that comes first.
#pragma once

#include "request.h"

#ifdef __HIP_DEVICE_COMPILE__
#include "dispatch.h"
#endif

// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are names and lists
#define CUDA_TO_HIP_DETAIL_LIST(...) __VA_ARGS__

// The host pass needs only the signatures. A texture is never sparse, so every texel is resident.
#ifdef __HIP_DEVICE_COMPILE__
#define CUDA_TO_HIP_DETAIL_FETCH(name, shape, form, parameters, ...)                                         \
  template <class T = void, class Handle>                                                                    \
  __device__ __forceinline__ cuda_to_hip::detail::textures::result_t<T, Handle> name(                        \
      Handle handle, CUDA_TO_HIP_DETAIL_LIST parameters) {                                                   \
    return cuda_to_hip::detail::textures::fetch<T, cuda_to_hip::detail::textures::shape,                     \
                                                cuda_to_hip::detail::textures::form>(handle, __VA_ARGS__);   \
  }                                                                                                          \
  template <class T, class Handle>                                                                           \
  __device__ __forceinline__ void name(T* texel, Handle handle, CUDA_TO_HIP_DETAIL_LIST parameters) {        \
    *texel = cuda_to_hip::detail::textures::fetch<T, cuda_to_hip::detail::textures::shape,                   \
                                                  cuda_to_hip::detail::textures::form>(handle, __VA_ARGS__); \
  }
#else
#define CUDA_TO_HIP_DETAIL_FETCH(name, shape, form, parameters, ...)                                               \
  template <class T = void, class Handle>                                                                          \
  __device__ cuda_to_hip::detail::textures::result_t<T, Handle> name(Handle, CUDA_TO_HIP_DETAIL_LIST parameters) { \
    __builtin_unreachable();                                                                                       \
  }                                                                                                                \
  template <class T, class Handle>                                                                                 \
  __device__ void name(T*, Handle, CUDA_TO_HIP_DETAIL_LIST parameters) {                                           \
    __builtin_unreachable();                                                                                       \
  }
#endif
// NOLINTEND(bugprone-macro-parentheses)

// clang-format off
CUDA_TO_HIP_DETAIL_FETCH(tex1Dfetch, buffer, plain, (int x), {0, 0, 0, x})

CUDA_TO_HIP_DETAIL_FETCH(tex1D, line, plain, (float x), {x})
CUDA_TO_HIP_DETAIL_FETCH(tex2D, plane, plain, (float x, float y, bool* resident = nullptr), {x, y}, {}, resident)
CUDA_TO_HIP_DETAIL_FETCH(tex3D, volume, plain, (float x, float y, float z, bool* resident = nullptr),
                         {x, y, z}, {}, resident)
CUDA_TO_HIP_DETAIL_FETCH(tex1DLayered, lines, plain, (float x, int layer), {x, 0, 0, layer})
CUDA_TO_HIP_DETAIL_FETCH(tex2DLayered, planes, plain, (float x, float y, int layer, bool* resident = nullptr),
                         {x, y, 0, layer}, {}, resident)
CUDA_TO_HIP_DETAIL_FETCH(texCubemap, cube, plain, (float x, float y, float z), {x, y, z})
CUDA_TO_HIP_DETAIL_FETCH(texCubemapLayered, cubes, plain, (float x, float y, float z, int layer), {x, y, z, layer})

CUDA_TO_HIP_DETAIL_FETCH(tex1DLod, line, by_level, (float x, float level), {x}, {level})
CUDA_TO_HIP_DETAIL_FETCH(tex2DLod, plane, by_level, (float x, float y, float level, bool* resident = nullptr),
                         {x, y}, {level}, resident)
CUDA_TO_HIP_DETAIL_FETCH(tex3DLod, volume, by_level, (float x, float y, float z, float level, bool* resident = nullptr),
                         {x, y, z}, {level}, resident)
CUDA_TO_HIP_DETAIL_FETCH(tex1DLayeredLod, lines, by_level, (float x, int layer, float level), {x, 0, 0, layer}, {level})
CUDA_TO_HIP_DETAIL_FETCH(tex2DLayeredLod, planes, by_level, (float x, float y, int layer, float level, bool* resident = nullptr),
                         {x, y, 0, layer}, {level}, resident)
CUDA_TO_HIP_DETAIL_FETCH(texCubemapLod, cube, by_level, (float x, float y, float z, float level), {x, y, z}, {level})
CUDA_TO_HIP_DETAIL_FETCH(texCubemapLayeredLod, cubes, by_level, (float x, float y, float z, int layer, float level),
                         {x, y, z, layer}, {level})

CUDA_TO_HIP_DETAIL_FETCH(tex1DGrad, line, by_gradient, (float x, float dx, float dy), {x}, {0, {dx}, {dy}})
CUDA_TO_HIP_DETAIL_FETCH(tex2DGrad, plane, by_gradient, (float x, float y, float2 dx, float2 dy, bool* resident = nullptr),
                         {x, y}, {0, {dx.x, dx.y}, {dy.x, dy.y}}, resident)
CUDA_TO_HIP_DETAIL_FETCH(tex3DGrad, volume, by_gradient, (float x, float y, float z, float4 dx, float4 dy, bool* resident = nullptr),
                         {x, y, z}, {0, {dx.x, dx.y, dx.z}, {dy.x, dy.y, dy.z}}, resident)
CUDA_TO_HIP_DETAIL_FETCH(tex1DLayeredGrad, lines, by_gradient, (float x, int layer, float dx, float dy),
                         {x, 0, 0, layer}, {0, {dx}, {dy}})
CUDA_TO_HIP_DETAIL_FETCH(tex2DLayeredGrad, planes, by_gradient, (float x, float y, int layer, float2 dx, float2 dy, bool* resident = nullptr),
                         {x, y, 0, layer}, {0, {dx.x, dx.y}, {dy.x, dy.y}}, resident)
CUDA_TO_HIP_DETAIL_FETCH(texCubemapGrad, cube, by_gradient, (float x, float y, float z, float4 dx, float4 dy),
                         {x, y, z}, {0, {dx.x, dx.y, dx.z}, {dy.x, dy.y, dy.z}})
CUDA_TO_HIP_DETAIL_FETCH(texCubemapLayeredGrad, cubes, by_gradient, (float x, float y, float z, int layer, float4 dx, float4 dy),
                         {x, y, z, layer}, {0, {dx.x, dx.y, dx.z}, {dy.x, dy.y, dy.z}})

CUDA_TO_HIP_DETAIL_FETCH(tex2Dgather, plane, gather, (float x, float y, int channel = 0), {x, y, 0, channel})
CUDA_TO_HIP_DETAIL_FETCH(tex2Dgather, plane, gather, (float x, float y, bool* resident, int channel = 0),
                         {x, y, 0, channel}, {}, resident)
// clang-format on

#undef CUDA_TO_HIP_DETAIL_FETCH
#undef CUDA_TO_HIP_DETAIL_LIST
