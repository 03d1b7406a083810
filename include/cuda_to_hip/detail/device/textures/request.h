// The terms in which the public fetches are passed on to the software sampler or to the hardware.
#pragma once

#include "../../../generated/hip/runtime_types.h"
#include "../builtins/declare.h"

// Elsewhere the runtime API has these.
#ifdef __HIPCC_RTC__
typedef unsigned long long cudaTextureObject_t, cudaSurfaceObject_t, CUtexObject, CUsurfObject;
enum cudaSurfaceBoundaryMode { cudaBoundaryModeZero, cudaBoundaryModeClamp, cudaBoundaryModeTrap };
#endif

namespace cuda_to_hip::detail::textures {

enum shape { buffer, line, plane, volume, lines, planes, cube, cubes };

// How the mipmap level is chosen. A gather returns four texels of the first.
enum form { plain, by_level, by_gradient, gather };

struct point {
  float x = 0, y = 0, z = 0;
  int index = 0;  // the layer, the element of a buffer, or the channel to gather
};

struct level_choice {
  float level = 0;
  float by_x[3] = {}, by_y[3] = {};
};

// HIP's texture references imply their result, and everything else states it.
template <class T, class Handle>
struct result {
  using type = T;
};

template <class T, class Handle>
using result_t = typename result<T, Handle>::type;

template <class T, class = void>
struct channel {
  using type = T;
};

template <class T>
struct channel<T, decltype(void(sizeof(T::x)))> {
  using type = decltype(T::x);
};

template <class T>
using channel_t = typename channel<T>::type;

template <class T>
constexpr int channels = sizeof(T) / sizeof(channel_t<T>);  // NOLINT(bugprone-sizeof-expression)

template <int Channels>
__device__ auto float_texel() {
  if constexpr (Channels == 1) return float{};
  if constexpr (Channels == 2) return float2{};
  if constexpr (Channels == 4) return float4{};
}

template <class Element, int Dimensions>
struct result<void, ::texture<Element, Dimensions, hipReadModeElementType>> {
  using type = Element;
};

template <class Element, int Dimensions>
struct result<void, ::texture<Element, Dimensions, hipReadModeNormalizedFloat>> {
  using type = decltype(float_texel<channels<Element>>());
};

}  // namespace cuda_to_hip::detail::textures
