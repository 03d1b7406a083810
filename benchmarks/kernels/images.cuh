// Image processing. A block works on one line of `threads` pixels, or of `row_length` for the histogram.
#pragma once

#include "common.cuh"

extern "C" __global__ void histogram(unsigned* bins, const uchar4* pixels) {
  __shared__ unsigned counts[threads];
  counts[threadIdx.x] = 0;
  __syncthreads();
  for (int i = threadIdx.x; i < row_length; i += threads) {
    const uchar4 pixel = pixels[blockIdx.x * row_length + i];
    atomicAdd(&counts[(77 * pixel.x + 150 * pixel.y + 29 * pixel.z) >> 8], 1u);
  }
  __syncthreads();
  atomicAdd(&bins[threadIdx.x], counts[threadIdx.x]);
}

extern "C" __global__ void sobel(unsigned char* out, const unsigned char* in) {
  const int x = threadIdx.x, y = blockIdx.x, last = gridDim.x - 1;
  const auto at = [=](int dx, int dy) {
    return static_cast<float>(in[min(max(y + dy, 0), last) * threads + min(max(x + dx, 0), threads - 1)]);
  };
  const float across = at(1, -1) + 2 * at(1, 0) + at(1, 1) - at(-1, -1) - 2 * at(-1, 0) - at(-1, 1);
  const float down = at(-1, 1) + 2 * at(0, 1) + at(1, 1) - at(-1, -1) - 2 * at(0, -1) - at(1, -1);
  out[thread_number()] = static_cast<unsigned char>(__float2int_rn(fminf(sqrtf(across * across + down * down), 255)));
}

extern "C" __global__ void tone_map(uchar4* out, const float4* in, float gamma) {
  const float4 light = in[thread_number()];
  const auto level = [=](float x) { return static_cast<unsigned char>(255 * __saturatef(powf(x / (1 + x), gamma))); };
  out[thread_number()] = make_uchar4(level(light.x), level(light.y), level(light.z), 255);
}

extern "C" __global__ void texture_stencil(float* out, Image image) {
  const int x = threadIdx.x, y = blockIdx.x;
  out[thread_number()] =
      image.at(x - 1, y) + image.at(x + 1, y) + image.at(x, y - 1) + image.at(x, y + 1) - 4 * image.at(x, y);
}

inline void run_images(const Harness& harness) {
  const unsigned blocks = harness.blocks();
  const size_t size = size_t{blocks} * threads;
  const Array<unsigned char> bytes(size * 16, 0, 256), out(size * 4);
  const Array<unsigned> bins(threads);
  const Array<float> light(size * 4, 0.1f, 4), edges(size);
  const Image image = make_image(light.get(), threads, static_cast<int>(blocks));
  harness.run("histogram", bins, [&] { histogram<<<blocks, threads>>>(bins.get(), bytes.as<uchar4>()); });
  harness.run("sobel", out, [&] { sobel<<<blocks, threads>>>(out.get(), bytes.get()); });
  harness.run("tone_map", out, [&] { tone_map<<<blocks, threads>>>(out.as<uchar4>(), light.as<float4>(), 0.45f); });
  harness.run("texture_stencil", edges, [&] { texture_stencil<<<blocks, threads>>>(edges.get(), image); });
}
