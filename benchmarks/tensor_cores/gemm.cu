// One tiled product of halves, C = A * B, written with nvcuda::wmma, with mma.sync, and with AMD's builtins.
//
// A is row-major and B column-major. A block copies a slab of each into shared memory, and then each warp multiplies
// its tile of C. In the hand port a warp is a wavefront, so on CDNA the same block has twice the threads.
#ifdef HAND_PORT
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

#include "builtins.cuh"
#else
#include "cuda.cuh"
#endif

#include "../harness.h"

constexpr unsigned kDepth = 1024, kSlab = 32, kPitch = kSlab + 8;

// A warp has Down by Across squares of 16 by 16, and two warps side by side span the block's square tile.
template <class Method, unsigned Down, unsigned Across>
__device__ __forceinline__ void multiply(const __half* a, const __half* b, float* c) {
  constexpr unsigned size = 32 * Across, threads = 4 * Across / Down * Method::lanes;
  // The rows of A, and then the columns of B.
  __shared__ __align__(32) __half slab[2 * size][kPitch];
  const unsigned warp = threadIdx.x / Method::lanes, top = warp / 2 * 16 * Down, left = warp % 2 * 16 * Across;
  a += blockIdx.x * size * kDepth;

  typename Method::Sums sums[Down][Across];
  for (auto& row : sums) {
    for (auto& square : row) Method::clear(square);
  }
#pragma unroll 1
  for (unsigned k = 0; k < kDepth; k += kSlab) {
#pragma unroll
    for (unsigned first = 0; first < 2 * size; first += threads / 4) {
      const unsigned line = first + threadIdx.x / 4, at = threadIdx.x % 4 * 8;
      const __half* const from = (line < size ? a : b) + line % size * kDepth + at;
      *reinterpret_cast<uint4*>(&slab[line][at]) = *reinterpret_cast<const uint4*>(from + k);
    }
    __syncthreads();
#pragma unroll
    for (unsigned step = 0; step < kSlab; step += 16) {
      typename Method::Rows rows[Down];
      typename Method::Columns columns[Across];
#pragma unroll
      for (unsigned i = 0; i < Down; ++i) Method::load_rows(rows[i], &slab[top + 16 * i][step], kPitch);
#pragma unroll
      for (unsigned j = 0; j < Across; ++j) Method::load_columns(columns[j], &slab[size + left + 16 * j][step], kPitch);
#pragma unroll
      for (unsigned i = 0; i < Down * Across; ++i) {
        Method::add(sums[i / Across][i % Across], rows[i / Across], columns[i % Across]);
      }
    }
    __syncthreads();
  }
#pragma unroll
  for (unsigned i = 0; i < Down * Across; ++i) {
    const unsigned row = blockIdx.x * size + top + i / Across * 16, column = left + i % Across * 16;
    Method::store(c + row * size + column, sums[i / Across][i % Across], size);
  }
}

// Each is named after the tile of one warp.
#define KERNEL(name, ...) \
  extern "C" __global__ void name(const __half* a, const __half* b, float* c) { multiply<__VA_ARGS__>(a, b, c); }
#define KERNELS(name, Method)        \
  KERNEL(name##_16x16, Method, 1, 1) \
  KERNEL(name##_32x32, Method, 2, 2) \
  KERNEL(name##_32x64, Method, 2, 4)
#define RUN(name)                           \
  run(#name "_16x16", name##_16x16, 32, 4); \
  run(#name "_32x32", name##_32x32, 64, 4); \
  run(#name "_32x64", name##_32x64, 128, 8)

#ifdef HAND_PORT
KERNELS(builtins, Builtins)
#else
KERNELS(wmma, Fragments)
KERNELS(mma_sync, Instructions)
#endif

int main(int count, char** arguments) {
  const Harness harness(count, arguments);
  const unsigned blocks = harness.blocks() / 4;
  const auto whole = [](float x) { return __float2half(std::floor(x * 9) - 4); };
  const Array<__half> a(blocks * 128 * kDepth, whole), b(128 * kDepth, whole);
  int lanes = 32;
#ifdef HAND_PORT
  check(hipDeviceGetAttribute(&lanes, hipDeviceAttributeWarpSize, 0));
#endif
  const auto run = [&](const char* name, auto kernel, unsigned size, unsigned warps) {
    const Array<float> c(blocks * size * size);
    harness.run(name, c, [&] { kernel<<<blocks, warps * lanes>>>(a.get(), b.get(), c.get()); });
  };
#ifdef HAND_PORT
  RUN(builtins);
#else
  RUN(wmma);
  RUN(mma_sync);
#endif
}
