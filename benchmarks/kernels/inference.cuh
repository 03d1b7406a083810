// Kernels of a language model's forward pass.
#pragma once

#include "common.cuh"

// A warp for each row.
extern "C" __global__ void half_gemv(__half* out, const __half2* matrix, const __half2* vector) {
  const int row = thread_number() / 32, lane = threadIdx.x % 32;
  float sum = 0;
  for (int i = lane; i < row_length / 2; i += 32) {
    const float2 a = __half22float2(matrix[row * (row_length / 2) + i]), b = __half22float2(vector[i]);
    sum += a.x * b.x + a.y * b.y;
  }
  sum = over_warp(sum, Sum());
  if (lane == 0) out[row] = __float2half(sum);
}

extern "C" __global__ void softmax(float* out, const float* in) {
  constexpr int each = row_length / threads;
  const int first = blockIdx.x * row_length + threadIdx.x;
  float values[each], greatest = -INFINITY, sum = 0;
  for (int i = 0; i < each; ++i) greatest = fmaxf(greatest, values[i] = in[first + i * threads]);
  greatest = over_block(greatest, -INFINITY, Greatest());
  for (float& value : values) sum += value = expf(value - greatest);
  sum = over_block(sum, 0, Sum());
  for (int i = 0; i < each; ++i) out[first + i * threads] = values[i] / sum;
}

extern "C" __global__ void rms_norm(__half2* out, const __half2* in, const __half2* weights) {
  const int first = blockIdx.x * (row_length / 2);
  float squares = 0;
  for (int i = threadIdx.x; i < row_length / 2; i += threads) {
    const float2 x = __half22float2(in[first + i]);
    squares += x.x * x.x + x.y * x.y;
  }
  const float scale = rsqrtf(over_block(squares, 0, Sum()) / row_length + 1e-5f);
  for (int i = threadIdx.x; i < row_length / 2; i += threads) {
    const float2 x = __half22float2(in[first + i]), weight = __half22float2(weights[i]);
    out[first + i] = __floats2half2_rn(x.x * scale * weight.x, x.y * scale * weight.y);
  }
}

extern "C" __global__ void bfloat16_axpy(__nv_bfloat162* y, const __nv_bfloat162* x, float factor, int pairs) {
  const __nv_bfloat162 a = __bfloat162bfloat162(__float2bfloat16(factor));
  for (int i = thread_number(); i < pairs; i += gridDim.x * threads) y[i] = __hfma2(a, x[i], y[i]);
}

// Adds each row of gradients to its token's row of the table.
extern "C" __global__ void half2_scatter(__half2* table, const __half2* gradients, const int* tokens) {
  __half2* const row = table + tokens[blockIdx.x] * (row_length / 2);
  for (int i = threadIdx.x; i < row_length / 2; i += threads)
    add_atomically(row + i, gradients[blockIdx.x * (row_length / 2) + i]);
}

extern "C" __global__ void rotary(__half2* out, const __half2* in, float base) {
  for (int i = threadIdx.x; i < row_length / 2; i += threads) {
    const float angle = static_cast<float>(blockIdx.x % 64) * powf(base, static_cast<float>(i % 64) / -64);
    const float sine = sinf(angle), cosine = cosf(angle);
    const float2 x = __half22float2(in[blockIdx.x * (row_length / 2) + i]);
    out[blockIdx.x * (row_length / 2) + i] = __floats2half2_rn(x.x * cosine - x.y * sine, x.x * sine + x.y * cosine);
  }
}

extern "C" __global__ void swiglu(__nv_bfloat16* out, const __nv_bfloat16* gate, const __nv_bfloat16* up) {
  for (int i = blockIdx.x * row_length + threadIdx.x; static_cast<unsigned>(i) < (blockIdx.x + 1) * row_length;
       i += threads) {
    const float x = __bfloat162float(gate[i]);
    out[i] = __float2bfloat16(x / (1 + __expf(-x)) * __bfloat162float(up[i]));
  }
}

inline void run_inference(const Harness& harness) {
  const unsigned blocks = harness.blocks();
  const size_t size = size_t{blocks} * row_length;
  const Array<__half> matrix(size * (threads / 32), -1, 2), halves(size, -1, 2), out(size);
  const Array<float> logits(size, -8, 16), shares(size);
  const Array<__nv_bfloat16> x(size, -4, 8), y(size, 1, 2);
  const Array<int> tokens(blocks, 0, static_cast<float>(blocks));
  auto *const in2 = halves.as<__half2>(), *const out2 = out.as<__half2>();
  harness.run("half_gemv", out, [&] { half_gemv<<<blocks, threads>>>(out.get(), matrix.as<__half2>(), in2); });
  harness.run("softmax", shares, [&] { softmax<<<blocks, threads>>>(shares.get(), logits.get()); });
  harness.run("rms_norm", out, [&] { rms_norm<<<blocks, threads>>>(out2, in2, matrix.as<__half2>()); });
  harness.run("rotary", out, [&] { rotary<<<blocks, threads>>>(out2, in2, 10000); });
  harness.run("half2_scatter", out, [&] { half2_scatter<<<blocks, threads>>>(out2, in2, tokens.get()); });
  harness.run("bfloat16_axpy", y, [&] {
    bfloat16_axpy<<<blocks, threads>>>(y.as<__nv_bfloat162>(), x.as<__nv_bfloat162>(), 0.3f,
                                       static_cast<int>(size / 2));
  });
  harness.run("swiglu", y, [&] { swiglu<<<blocks, threads>>>(y.get(), x.get(), x.get()); });
}
