// The 6-bit and 4-bit floats, on the host and the device, against a search through their few values.
#include <cuda_fp4.h>
#include <cuda_fp6.h>
#include <cuda_fp16.hpp>

#include <array>
#include <cmath>

#include "support/device_buffer.h"

static_assert(sizeof(__nv_fp4x2_e2m1) == 1 && sizeof(__nv_fp4x4_e2m1) == 2 && sizeof(__nv_fp6x4_e3m2) == 4);

namespace {

struct Format {
  int exponent_bits, fraction_bits;

  unsigned sign() const { return 1u << (exponent_bits + fraction_bits); }

  float value(unsigned code) const {
    const int exponent = static_cast<int>(code % sign() >> fraction_bits), bias = (1 << (exponent_bits - 1)) - 1;
    const unsigned fraction = code % (1u << fraction_bits) + (exponent > 0 ? 1u << fraction_bits : 0);
    const float magnitude = std::ldexp(static_cast<float>(fraction), std::max(exponent, 1) - bias - fraction_bits);
    return code >= sign() ? -magnitude : magnitude;
  }

  unsigned code(double x, cudaRoundMode mode) const {
    if (std::isnan(x)) return sign() - 1;
    unsigned below = 0;
    while (below + 1 < sign() && value(below + 1) <= std::fabs(x)) ++below;
    const double middle = below + 1 < sign() ? (value(below) + value(below + 1)) / 2 : NAN;
    const bool up = mode == cudaRoundNearest && (std::fabs(x) > middle || (std::fabs(x) == middle && below % 2 == 1));
    return (std::signbit(x) ? sign() : 0) + below + up;
  }
};
constexpr Format e2m1{2, 1}, e2m3{2, 3}, e3m2{3, 2};

struct Results {
  unsigned codes[12];
  float values[6];
};

__host__ __device__ Results convert(double x) {
  const auto f = static_cast<float>(x);
  const __half2_raw halves = __floats2half2_rn(f, 1);
  const __nv_bfloat162_raw brains = __floats2bfloat162_rn(f, 1);
  const __nv_fp4x4_e2m1 four(make_float4(1, f, -2, 6));
  const __nv_fp6x2_e3m2 two(make_double2(1, x));
  return {{__nv_cvt_double_to_fp4(x, __NV_E2M1, cudaRoundNearest), __nv_cvt_double_to_fp4(x, __NV_E2M1, cudaRoundZero),
           __nv_cvt_float_to_fp6(f, __NV_E2M3, cudaRoundNearest), __nv_cvt_double_to_fp6(x, __NV_E3M2, cudaRoundZero),
           __nv_cvt_float2_to_fp4x2(make_float2(1, f), __NV_E2M1, cudaRoundNearest),
           __nv_cvt_halfraw2_to_fp4x2(halves, __NV_E2M1, cudaRoundNearest),
           __nv_cvt_bfloat16raw2_to_fp6x2(brains, __NV_E2M3, cudaRoundZero),
           __nv_cvt_halfraw_to_fp6(__half_raw{halves.x}, __NV_E3M2, cudaRoundNearest),
           __nv_cvt_bfloat16raw_to_fp4(__nv_bfloat16_raw{brains.x}, __NV_E2M1, cudaRoundNearest), four.__x, two.__x,
           static_cast<unsigned>(static_cast<int>(__nv_fp6_e3m2(x)))},
          {static_cast<float>(__nv_fp4_e2m1(x)), static_cast<float4>(four).y, static_cast<float2>(two).y,
           __half2float(__nv_cvt_fp6_to_halfraw(__nv_fp6_e2m3(x).__x, __NV_E2M3)),
           __high2float(__nv_cvt_fp4x2_to_halfraw2(four.__x & 0xff, __NV_E2M1)),
           __high2float(__nv_cvt_fp6x2_to_halfraw2(two.__x, __NV_E3M2))}};
}

Results model(double x) {
  const auto f = static_cast<float>(x);
  const double half = __half2float(__float2half(f)), brain = __bfloat162float(__float2bfloat16(f));
  const unsigned small = e2m1.code(f, cudaRoundNearest), wide = e3m2.code(x, cudaRoundNearest);
  return {
      {e2m1.code(x, cudaRoundNearest), e2m1.code(x, cudaRoundZero), e2m3.code(f, cudaRoundNearest),
       e3m2.code(x, cudaRoundZero), 2 | small << 4, e2m1.code(half, cudaRoundNearest) | 0x20,
       e2m3.code(brain, cudaRoundZero) | 0x800, e3m2.code(half, cudaRoundNearest), e2m1.code(brain, cudaRoundNearest),
       0x7c02 | small << 4, 12 | wide << 8, static_cast<unsigned>(static_cast<int>(e3m2.value(wide)))},
      {e2m1.value(e2m1.code(x, cudaRoundNearest)), e2m1.value(small), e3m2.value(wide),
       e2m3.value(e2m3.code(x, cudaRoundNearest)), e2m1.value(small), e3m2.value(wide)}};
}

__global__ void convert_each(const double* numbers, Results* results) {
  results[blockIdx.x] = convert(numbers[blockIdx.x]);
}

std::array<unsigned, 18> bits(const Results& results) {
  std::array<unsigned, 18> words{};
  memcpy(words.data(), &results, sizeof results);
  return words;
}

}  // namespace

TEST_CASE("The 6-bit and 4-bit floats round, saturate and pack as CUDA's do") {
  std::vector<double> numbers = {NAN, INFINITY, -INFINITY, -0.0, 1e-300, -1e300};
  for (int i = 1; i < 1024; i += i < 256 ? 1 : 16) {
    for (const double nudge : {-1e-12, 0.0, 1e-12}) numbers.push_back((i / 32.0 + nudge) * (i % 3 == 0 ? -1 : 1));
  }
  for (int i = 8; i <= 32; ++i) numbers.push_back(i);
  const DeviceBuffer<double> in(numbers);
  const DeviceBuffer<Results> out(numbers.size());
  convert_each<<<numbers.size(), 1>>>(in.data(), out.data());
  const auto results = out.read();
  for (size_t i = 0; i < numbers.size(); ++i) {
    CAPTURE(numbers[i]);
    REQUIRE(bits(convert(numbers[i])) == bits(model(numbers[i])));
    REQUIRE(bits(results[i]) == bits(model(numbers[i])));
  }
}
