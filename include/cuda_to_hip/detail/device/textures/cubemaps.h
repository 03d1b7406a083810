// Which face of a cubemap a direction points at, and which texels lie beyond a face's edges.
#pragma once

#include "addressing.h"

namespace cuda_to_hip::detail::textures {

// A direction as seen from one face: across it, down it, and out through it.
template <class T>
struct on_face {
  T s, t, out;
  int face;
};

template <class T>
__device__ __forceinline__ on_face<T> seen_from(int face, T x, T y, T z) {
  const T sign = face & 1 ? -1 : 1;
  if (face >= 4) return {sign * x, -y, sign * z, face};
  if (face >= 2) return {x, sign * z, sign * y, face};
  return {-sign * z, -y, sign * x, face};
}

// Ties go to z, and then to y.
template <class T>
__device__ __forceinline__ on_face<T> facing(T x, T y, T z) {
  const T along_x = __builtin_elementwise_abs(x), along_y = __builtin_elementwise_abs(y);
  const T along_z = __builtin_elementwise_abs(z);
  const bool is_z = along_z >= along_x && along_z >= along_y;
  return seen_from(is_z ? 4 + (z < 0) : along_y >= along_x ? 2 + (y < 0) : x < 0, x, y, z);
}

// The texel of the neighbouring face, for one that is a step beyond exactly one edge. The unit is half a texel.
template <class = void>
__device__ __forceinline__ texel_index across_edge(texel_index beyond, int last) {
  const int face = beyond.slice % 6, sign = face & 1 ? -1 : 1;
  const int s = 2 * beyond.x - last, t = 2 * beyond.y - last, out = sign * last;
  const on_face<int> next = face >= 4   ? facing(sign * s, -t, out)
                            : face >= 2 ? facing(s, out, sign * t)
                                        : facing(out, -t, -sign * s);
  return {(next.s + last) / 2, (next.t + last) / 2, beyond.slice - face + next.face};
}

// No texel lies beyond a corner, so the three that meet there share its weight.
template <class = void>
__device__ __forceinline__ void join_faces(texel_index (&at)[4], quad_weights& weights, int last) {
#pragma unroll
  for (int i = 0; i < 4; ++i) {
    const bool x_beyond = at[i].x < 0 || at[i].x > last, y_beyond = at[i].y < 0 || at[i].y > last;
    if (x_beyond && y_beyond) {
      const int third = (weights.of[i] + 1) / 3;
      weights.of[i ^ 1] += third;
      weights.of[i ^ 2] += third;
      weights.of[i] -= 2 * third;
      at[i] = {clamped(at[i].x, last), clamped(at[i].y, last), at[i].slice};
    } else if (x_beyond || y_beyond) {
      at[i] = across_edge(at[i], last);
    }
  }
}

}  // namespace cuda_to_hip::detail::textures
