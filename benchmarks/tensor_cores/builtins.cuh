// A wavefront's product of 16 by 16 by 16, as a hand port writes it: one instruction, and loads in its own layout.
#pragma once

struct Builtins {
#if defined(__GFX11__)
  static constexpr unsigned lanes = 32, held = 16;
#elif defined(__GFX12__)
  static constexpr unsigned lanes = 32, held = 8;
#else
  static constexpr unsigned lanes = 64, held = 4;
#endif
  static constexpr unsigned summed = 256 / lanes;
  using Rows __attribute__((ext_vector_type(held), aligned(held < 8 ? 8 : 16))) = _Float16;
  using Columns = Rows;
  using Sums __attribute__((ext_vector_type(summed))) = float;

  __device__ static void clear(Sums& sums) { sums = 0; }
  __device__ static void load_rows(Rows& a, const __half* from, unsigned pitch) {
    a = *reinterpret_cast<const Rows*>(from + threadIdx.x % 16 * pitch + threadIdx.x / 16 * held % 16);
  }
  __device__ static void load_columns(Columns& b, const __half* from, unsigned pitch) { load_rows(b, from, pitch); }
  __device__ static void add([[maybe_unused]] Sums& sums, [[maybe_unused]] const Rows& a,
                             [[maybe_unused]] const Columns& b) {
#if defined(__GFX11__)
    sums = __builtin_amdgcn_wmma_f32_16x16x16_f16_w32(a, b, sums);
#elif defined(__GFX12__)
    sums = __builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12(a, b, sums);
#elif defined(__HIP_DEVICE_COMPILE__)
    sums = __builtin_amdgcn_mfma_f32_16x16x16f16(a, b, sums, 0, 0, 0);
#endif
  }
  __device__ static void store(float* to, const Sums& sums, unsigned pitch) {
    const unsigned group = threadIdx.x % lanes / 16;
#pragma unroll
    for (unsigned i = 0; i < summed; ++i) {
      to[(held == 16 ? 2 * i + group : group * summed + i) * pitch + threadIdx.x % 16] = sums[i];
    }
  }
};
